import { Button, Group, Text } from '@mantine/core'
import { IconDownload } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { Link } from 'react-router-dom'
import type { generateDeck } from '#schema/api/ai-decks.ts'
import type { User } from '#schema/api/auth.ts'
import type { Reply } from '#schema/api/contract.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { getPresentation } from '#schema/api/presentations.ts'
import { call, useCall } from '../../../app/api.ts'
import { currentLanguage } from '../../../locales/i18n.ts'
import { SlidePicture } from '../../../ui/slide/SlidePicture.tsx'
import { awaitExport, pendingOf, useExports } from '../../export/exports.ts'
import classes from './deck.module.css'

const FORMATS = ['PDF', 'PPTX'] as const

interface DeckReadyProps {
  user: User
  id: number
  generated: Reply<typeof generateDeck>
  withCover: boolean
  onOpen(): void
}

export function DeckReady({ user, id, generated, withCover, onOpen }: DeckReadyProps) {
  const { t } = useTranslation()
  const { cost, aiTokens, missing, presentationName: title } = generated
  const cover = useCall(getPresentation, { query: { presentation_id: id } }).data?.cover
  const subject = `deck ${id}`
  const start = useMutation({
    async mutationFn(type: (typeof FORMATS)[number]) {
      const body = { presentation_id: id, type, language: currentLanguage() }
      awaitExport(user, { token: (await call(exportDeck, { body })).generationUuid, type, subject, title })
    },
  })
  const [exporting] = pendingOf(useExports(), subject)
  const busy = start.isPending ? start.variables : exporting?.type
  return (
    <>
      {withCover && cover && (
        <div className={classes.cover}>
          <SlidePicture scene={cover} />
        </div>
      )}
      <div>
        <Text size="sm">{t('ai.spent', { count: cost, left: aiTokens })}</Text>
        <Text size="sm" c="dimmed">
          {missing.slides > 0 && `${t('ai.deck.missingSlides', { count: missing.slides })} `}
          {missing.pictures > 0 && `${t('ai.deck.missingPictures', { count: missing.pictures })} `}
          {t('ai.checkIt')}
        </Text>
      </div>
      <Button component={Link} to={`/editor/${id}`} onClick={onOpen}>
        {t('ai.deck.open')}
      </Button>
      <Group grow gap="xs">
        {FORMATS.map((format) => (
          <Button
            key={format}
            variant="default"
            leftSection={<IconDownload size={18} />}
            loading={busy === format}
            disabled={busy !== undefined && busy !== format}
            onClick={() => start.mutate(format)}
          >
            {format}
          </Button>
        ))}
      </Group>
    </>
  )
}
