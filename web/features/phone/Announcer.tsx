import { useEffect, useEffectEvent, useRef } from 'react'
import { useSpoken } from '../../locales/use-spoken.ts'
import { Unseen } from '../../ui/Unseen.tsx'
import { useVoice } from '../../ui/use-voice.tsx'
import { awaitsAnswer, type Moment, newsBetween, slideKey, timeLeft, warningLeadMs } from './announcements.ts'
import { mayTakeFocus } from './use-kept-focus.ts'

/** The stage and `me` arrive apart. What comes within this time is told as one piece of news. */
const GATHER_MS = 200
/** The time has only just been said. */
const FRESH_MS = 2000

interface AnnouncerProps extends Moment {
  /** The server's time. */
  now(): number
  /** The chat or another cover is open, and its own heading is where the focus belongs. */
  covered: boolean
}

/** Tells a screen reader what happens in a session, and starts each slide's focus at its top. It shows nothing. */
export function Announcer({ stage, me, now, covered }: AnnouncerProps) {
  const { t, i18n } = useSpoken()
  const [news, tell] = useVoice()
  const [warning, warn] = useVoice('assertive')
  const speaker = () => ({ t, language: i18n.language, now: now() })

  const told = useRef<Moment>(null)
  const gathering = useRef<ReturnType<typeof setTimeout>>(undefined)
  const tellNews = useEffectEvent(() => {
    gathering.current = undefined
    tell(...newsBetween(told.current, { stage, me }, speaker()))
    told.current = { stage, me }
  })
  // Not put off by further changes: a survey's results never stop coming.
  useEffect(() => {
    gathering.current ??= setTimeout(() => tellNews(), GATHER_MS)
  })
  useEffect(
    () => () => {
      clearTimeout(gathering.current)
      gathering.current = undefined
    },
    [],
  )

  const { timer } = stage
  const lead =
    timer && timer.pausedAt === undefined && awaitsAnswer({ stage, me }) && warningLeadMs(timer.limitMs)
  const warnAt = timer && lead ? timer.deadline - lead : null
  const warnNow = useEffectEvent(() => warn(timeLeft(stage, speaker())))
  useEffect(() => {
    const wait = warnAt === null ? 0 : warnAt - now()
    if (wait < FRESH_MS) return
    // A timer may fire a moment early, and the seconds are rounded up.
    const timeout = setTimeout(() => warnNow(), wait + 50)
    return () => clearTimeout(timeout)
  }, [warnAt, now])

  // The focus goes to a mark and not to the question, which would then be read twice.
  const start = useRef<HTMLSpanElement>(null)
  const slide = slideKey(stage)
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new slide is the reason to move the focus
  useEffect(() => {
    const screen = start.current?.parentElement
    if (screen && mayTakeFocus(screen)) start.current?.focus({ preventScroll: true })
  }, [slide])

  return (
    <>
      {news}
      {warning}
      {(stage.slide || stage.phase === 'countdown') && !covered && (
        <Unseen ref={start} tabIndex={-1} data-start>
          {t('spoken:start')}
        </Unseen>
      )}
    </>
  )
}
