import { type FormEvent, useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Refusal } from '#schema/live/messages.ts'
import type { QaItem } from '#schema/live/views/qa.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Participant } from '../../live-client/participant.ts'
import { Glyph } from '../../ui/stage/Glyph.tsx'
import chat from './Chat.module.css'
import classes from './Qa.module.css'
import type { SeatedProps } from './seated.ts'

const PAGE = 20
const RETRY_MS = 3000
const ORDERS = ['top', 'new'] as const
const FAULTS = ['profane', 'muted', 'too_fast', 'limit_reached', 'ended'] as const

/** It outlives the screen, which a new question of the quiz takes away. */
export interface QaDraft {
  text: string
  named: boolean
}

/** Reads the list while it is shown: at once when `turn` moves, and otherwise as often as the server says. */
function useQaPage(participant: Participant, order: (typeof ORDERS)[number], count: number, turn: number) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new turn is a reason to read
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    let isShown = true
    async function read(): Promise<void> {
      const refusal = document.hidden || (await participant.readQa(order, count))
      const againMs = (!refusal && participant.store.getState().qa?.againMs) || RETRY_MS
      // A hall that opened the list at one word of the presenter should not go on reading in step.
      if (isShown) timer = setTimeout(read, againMs * (0.8 + 0.4 * Math.random()))
    }
    void read()
    return () => {
      isShown = false
      clearTimeout(timer)
    }
  }, [participant, order, count, turn])
  return useStore(participant.store, ({ qa }) => qa)
}

function Item({ item, onVote }: { item: QaItem; onVote(): void }) {
  const { t } = useTranslation('live')
  const { text, name, votes, status, pinned, mine, upvoted = false } = item
  const note = pinned ? t('qa.pinned') : status !== 'open' && t(`qa.statuses.${status}`)
  return (
    <li className={classes.item} data-pinned={pinned} data-status={status}>
      <p>
        {text}
        <small>
          {mine ? t(name === null ? 'qa.youUnnamed' : 'qa.you') : (name ?? t('qa.unnamed'))}
          {note && <b> · {note}</b>}
        </small>
      </p>
      {(status === 'open' || status === 'answered') && (
        <button
          type="button"
          aria-label={t('qa.upvote', { text, votes })}
          aria-pressed={upvoted}
          onClick={onVote}
        >
          <Glyph name="up" />
          {t('number', { value: votes })}
        </button>
      )}
    </li>
  )
}

interface QaProps extends SeatedProps {
  draft: QaDraft
  onDraft(change: (draft: QaDraft) => QaDraft): void
  onClose(): void
}

export function Qa({ participant, me, draft, onDraft, onClose }: QaProps) {
  const { t } = useTranslation('live')
  const [order, setOrder] = useState<(typeof ORDERS)[number]>('top')
  const [count, setCount] = useState(PAGE)
  const [turn, setTurn] = useState(0)
  const [state, setState] = useState<Refusal | 'sending' | 'sent' | null>(null)
  const page = useQaPage(participant, order, count, turn)
  const items = page
    ? [
        ...page.own.filter(({ status }) => status !== 'hidden'),
        ...page.items,
        ...page.own.filter(({ status }) => status === 'hidden'),
      ]
    : []

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault()
    const { text, named } = draft
    if (state === 'sending' || text.trim() === '') return
    setState('sending')
    const refusal = await participant.ask(text, named)
    setState(refusal ?? 'sent')
    setTurn((before) => before + 1)
    if (!refusal)
      onDraft((now) => (now.text.startsWith(text) ? { ...now, text: now.text.slice(text.length) } : now))
  }
  async function vote({ id, upvoted }: QaItem): Promise<void> {
    setState(await participant.upvote(id, !upvoted))
    setTurn((before) => before + 1)
  }

  const fault = me.muted ? 'muted' : FAULTS.find((each) => each === state)
  return (
    <>
      <div className={chat.head}>
        <h1>{t('qa.title')}</h1>
        <button type="button" className={chat.round} onClick={onClose}>
          <Glyph name="cross" label={t('qa.close')} />
        </button>
      </div>
      <form className={classes.ask} onSubmit={send}>
        <div className={chat.form}>
          <input
            aria-label={t('qa.yours')}
            placeholder={t('qa.yours')}
            enterKeyHint="send"
            autoComplete="off"
            maxLength={LIMITS.qaLength}
            disabled={me.muted}
            value={draft.text}
            onChange={({ currentTarget: { value } }) => onDraft((now) => ({ ...now, text: value }))}
          />
          <button type="submit" className={chat.round} disabled={me.muted}>
            <Glyph name="send" label={t('qa.send')} />
          </button>
        </div>
        <div className={classes.under}>
          <label>
            <input
              type="checkbox"
              checked={!draft.named}
              onChange={() => onDraft((now) => ({ ...now, named: !now.named }))}
            />
            {t('qa.withoutName')}
          </label>
          <span role="status">{state === 'sent' && t('qa.sent')}</span>
        </div>
      </form>
      {fault && (
        <p className={chat.fault} role="alert">
          {t(fault === 'profane' || fault === 'too_fast' ? `refusals.${fault}` : `qa.faults.${fault}`)}
        </p>
      )}
      {page && page.total > 1 && (
        <div className={classes.orders}>
          {ORDERS.map((each) => (
            <button key={each} type="button" aria-pressed={each === order} onClick={() => setOrder(each)}>
              {t(`qa.orders.${each}`)}
            </button>
          ))}
          <span>{t('qa.total', { count: page.total })}</span>
        </div>
      )}
      {items.length === 0 ? (
        <p className={chat.empty}>{t(page ? 'qa.empty' : 'connecting')}</p>
      ) : (
        <ul className={classes.items} aria-label={t('qa.title')}>
          {items.map((item) => (
            <Item key={item.id} item={item} onVote={() => vote(item)} />
          ))}
        </ul>
      )}
      {page && page.total > count && count < LIMITS.qaListed && (
        <button type="button" className={classes.more} onClick={() => setCount(count + PAGE)}>
          {t('qa.more')}
        </button>
      )}
    </>
  )
}
