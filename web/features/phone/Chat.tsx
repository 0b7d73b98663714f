import { type FormEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Refusal } from '#schema/live/messages.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import { useLastLine } from '../../ui/use-last-line.ts'
import classes from './Chat.module.css'
import type { SeatedProps } from './seated.ts'

const FAULTS = ['too_fast', 'limit_reached', 'profane'] as const

export function Chat({ participant, me, onClose }: SeatedProps & { onClose(): void }) {
  const { t } = useTranslation('live')
  const lines = useStore(participant.store, ({ chat }) => chat)
  const [text, setText] = useState('')
  const [state, setState] = useState<Refusal | 'sending' | null>(null)
  const list = useLastLine<HTMLDivElement>()

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (state === 'sending' || text.trim() === '') return
    setState('sending')
    const refusal = await participant.say(text)
    setState(refusal)
    if (!refusal) setText((now) => (now.startsWith(text) ? now.slice(text.length) : now))
  }

  const fault = me.muted ? 'muted' : FAULTS.find((each) => each === state)
  return (
    <>
      <div className={classes.head}>
        <h1>{t('chat.title')}</h1>
        <button type="button" className={classes.round} onClick={onClose}>
          <Glyph name="cross" label={t('chat.close')} />
        </button>
      </div>
      <div className={classes.lines} role="log" aria-label={t('chat.title')} {...list}>
        {lines.length === 0 && <p className={classes.empty}>{t('chat.empty')}</p>}
        {lines.map(({ id, name, text: said }) => (
          <p
            key={id}
            className={classes.line}
            data-from={name === null ? 'presenter' : name === me.name ? 'me' : undefined}
          >
            <b>{name ?? t('chat.presenter')}</b>
            {said}
          </p>
        ))}
      </div>
      {fault && (
        <p className={classes.fault} role="alert">
          {t(`refusals.${fault}`)}
        </p>
      )}
      <form className={classes.form} onSubmit={send}>
        <input
          aria-label={t('chat.message')}
          placeholder={t('chat.message')}
          enterKeyHint="send"
          autoComplete="off"
          maxLength={LIMITS.chatLength}
          disabled={me.muted}
          value={text}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" className={classes.round} disabled={me.muted}>
          <Glyph name="send" label={t('chat.send')} />
        </button>
      </form>
    </>
  )
}
