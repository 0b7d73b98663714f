import { Group, Text, TextInput } from '@mantine/core'
import { IconSend, IconTrash } from '@tabler/icons-react'
import { type FormEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ChatLine } from '#schema/live/views/stage.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { IconButton } from '../../../ui/IconButton.tsx'
import { toast } from '../../../ui/toast.ts'
import { useLastLine } from '../../../ui/use-last-line.ts'
import { usePresenting, useRoom } from '../presenting.ts'
import { MuteButton } from './PersonRow.tsx'
import classes from './panel.module.css'

function Line({ id, seat, name, text }: ChatLine) {
  const { t } = useTranslation(['app', 'live'])
  const { presenter } = usePresenting()
  const muted = useRoom(({ seats }) => seats[seat]?.muted)
  return (
    <div className={classes.line}>
      <div className={classes.who}>
        <Text size="xs" fw={650} c={name === null ? 'var(--mantine-color-anchor)' : 'dimmed'} truncate>
          {name ?? t('live:chat.presenter')}
        </Text>
        <Text size="sm">{text}</Text>
      </div>
      {name !== null && <MuteButton {...{ seat, name, muted }} />}
      <IconButton
        size="md"
        icon={IconTrash}
        label={t('panel.deleteMessage')}
        onClick={() => presenter.unsay(id)}
      />
    </div>
  )
}

export function ChatTab() {
  const { t } = useTranslation('live')
  const { presenter, online } = usePresenting()
  const [lines, isOver] = useRoom(({ chat, finished }) => [chat, finished] as const)
  const [text, setText] = useState('')
  const list = useLastLine<HTMLDivElement>()
  async function send(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (text.trim() === '') return
    setText('')
    const refusal = await presenter.announce(text)
    if (refusal) setText((now) => now || text)
    if (refusal === 'limit_reached') toast('warning', t('refusals.limit_reached'))
  }
  return (
    <>
      <div className={classes.scroller} role="log" aria-label={t('chat.title')} {...list}>
        {lines.length === 0 && (
          <Text size="sm" c="dimmed" ta="center" mt="lg">
            {t('chat.empty')}
          </Text>
        )}
        {lines.map((line) => (
          <Line key={line.id} {...line} />
        ))}
      </div>
      <form onSubmit={send}>
        <Group gap="xs" wrap="nowrap">
          <TextInput
            flex={1}
            aria-label={t('chat.message')}
            placeholder={t('chat.message')}
            maxLength={LIMITS.chatLength}
            disabled={isOver}
            value={text}
            onChange={({ currentTarget }) => setText(currentTarget.value)}
          />
          <IconButton type="submit" icon={IconSend} label={t('chat.send')} disabled={!online || isOver} />
        </Group>
      </form>
    </>
  )
}
