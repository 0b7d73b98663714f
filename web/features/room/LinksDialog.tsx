import { Box, Divider, Group, Stack, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Session } from '#schema/api/sessions.ts'
import { isUnattended } from '#schema/live/plan.ts'
import { CopyField } from '../../ui/CopyField.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import { Qr } from '../../ui/stage/JoinCard.tsx'
import { usePresenting } from './presenting.ts'

const FRAME_SIDE = { min: 320, max: 4000 }

/** The browser writes the tag, so that a deck's name stays text on the page that it is pasted into. */
function snippetOf(attributes: Record<string, string | number>): string {
  const frame = document.createElement('iframe')
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, String(value))
  return frame.outerHTML
}

function Snippet({ src, title }: { src: string; title: string }) {
  const { t } = useTranslation()
  const [size, setSize] = useState({ width: 800, height: 600 })
  const snippet = snippetOf({
    src,
    ...size,
    title,
    style: 'border: 0; max-width: 100%',
    allow: 'fullscreen; autoplay',
  })
  return (
    <>
      <Group grow align="flex-end">
        {(['width', 'height'] as const).map((side) => (
          <NumberField
            key={side}
            label={t(`links.${side}`)}
            value={size[side]}
            range={FRAME_SIDE}
            step={20}
            onChange={(pixels) => setSize({ ...size, [side]: pixels })}
          />
        ))}
      </Group>
      <CopyField multiline label={t('links.snippet')} description={t('links.snippetAbout')} value={snippet} />
    </>
  )
}

/** The dialog has one code, since a camera would catch either of two: the participants' where nobody presents. */
function WithQr({ link, children }: { link: string | false; children: ReactNode }) {
  return (
    <Group align="flex-start" wrap="nowrap">
      <Stack gap="xs" flex={1} miw={0}>
        {children}
      </Stack>
      {link && (
        <Box fz={11} display="flex" visibleFrom="xs">
          <Qr link={link} />
        </Box>
      )}
    </Group>
  )
}

export function LinksDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { t } = useTranslation(['app', 'live'])
  const { opensAt, closesAt, name } = usePresenting().stage
  const room = new URL(`/room/${session.code}`, session.link).href
  const dates = [
    opensAt && t('room.opensAt', { value: new Date(opensAt) }),
    closesAt && t('live:openUntil', { value: new Date(closesAt) }),
  ]
  return (
    <Dialog onClose={onClose} title={t('links.title')} size="lg">
      <Stack>
        {session.embed_link && <Snippet src={session.embed_link} title={name} />}
        <WithQr link={isUnattended(session) && session.link}>
          <CopyField
            label={t('links.participants')}
            description={dates.filter(Boolean).join('. ')}
            value={session.link}
          />
        </WithQr>
        <Divider />
        <WithQr link={!isUnattended(session) && room}>
          <CopyField label={t('links.presenters')} value={room} />
          <Text size="xs" c="dimmed">
            {t('links.presentersAbout')}
          </Text>
        </WithQr>
      </Stack>
    </Dialog>
  )
}
