// What a screen reader is told as a session goes on. Only a change is news, so nothing is said twice.

import type { TFunction } from 'i18next'
import type { Seated } from '#schema/live/views/personal.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import { entriesIn } from '../../live-client/participant.ts'
import { promptIn } from '../../slide-types/views.ts'
import { verdictKey } from './verdict.tsx'

export interface Moment {
  stage: Stage
  me: Seated
}

/** `now` is the server's time. */
export interface Speaker {
  t: TFunction<['live', 'spoken']>
  language: string
  now: number
}

/** A phone learns of a deadline's passing a little early or late. */
const CLOCK_SLACK_MS = 1000

export const slideKey = ({ run, position, round, phase, vote }: Stage): string =>
  [run, position, round, vote, phase === 'countdown', phase === 'finished'].join(' ')

const entryCount = ({ stage, me }: Moment) => entriesIn(me, stage.round).length
const entryLimit = ({ slide }: Stage) => (slide && promptIn(slide.view).entries) ?? 1
const isPaused = ({ timer }: Stage) => timer?.pausedAt !== undefined

export const awaitsAnswer = (moment: Moment): boolean =>
  moment.stage.phase === 'question' && entryCount(moment) < entryLimit(moment.stage)

/** How long before the deadline the one warning comes. A very short question has none: its text is still being read. */
export const warningLeadMs = (limitMs: number): number | null =>
  limitMs >= 120_000 ? 30_000 : limitMs > 20_000 ? 10_000 : limitMs >= 10_000 ? 5000 : null

export function timeLeft({ timer }: Stage, { t, language, now }: Speaker): string {
  if (!timer) return ''
  const ms = Math.min(timer.limitMs, timer.deadline - (timer.pausedAt ?? now))
  const seconds = Math.max(1, Math.ceil(ms / 1000))
  const time = Object.entries({ minute: Math.floor(seconds / 60), second: seconds % 60 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' }))
    .join(' ')
  return t('spoken:timeLeft', { time })
}

function gradedAnswer({ stage, me: { answer } }: Moment) {
  return stage.results && answer?.round === stage.round && answer.grade !== undefined ? answer : null
}

const total = ({ score }: Seated, { t }: Speaker) =>
  score === null ? '' : t('spoken:total', { points: t('points', { count: score }) })
const rank = (me: Seated, { t }: Speaker) => (me.score && me.rank ? t('yourRank', { rank: me.rank }) : '')

function result(moment: Moment, speaker: Speaker): string[] {
  const [answer, { t }, { me }] = [gradedAnswer(moment), speaker, moment]
  if (!answer) return []
  const points = answer.points ? `+${t('points', { count: answer.points })}` : ''
  return [t(verdictKey(answer, moment.stage.slide?.type)), points, total(me, speaker), rank(me, speaker)]
}

function arrival(moment: Moment, speaker: Speaker): string[] {
  const [{ stage, me }, { t }] = [moment, speaker]
  // The last screen's heading takes the focus, and says the rest.
  if (stage.phase === 'finished') return [total(me, speaker)]
  if (stage.phase === 'countdown') return [t('getReady')]
  if (!stage.slide) return []
  const place = { number: stage.position + 1, total: stage.slideCount }
  const { title } = promptIn(stage.slide.view)
  if (stage.round === null) return [t('spoken:slide', place), title, stage.leaders ? rank(me, speaker) : '']
  if (stage.vote === 'discuss') return [t('vote.discuss'), t('vote.discussAbout')]
  const asked = [stage.vote === 'second' ? t('vote.second') : t('spoken:question', place), title]
  if (awaitsAnswer(moment)) return [...asked, timeLeft(stage, speaker), isPaused(stage) ? t('paused') : '']
  return [
    ...asked,
    t(entryCount(moment) > 0 ? 'answer.already' : 'answer.missed'),
    ...result(moment, speaker),
  ]
}

function answerNews(before: Moment, after: Moment, { t, now }: Speaker): string[] {
  const [sent, entries, { timer }] = [entryCount(after), entryLimit(after.stage), before.stage]
  if (sent > entryCount(before))
    return [t('answer.accepted'), entries > 1 ? t('entriesSent', { sent, entries }) : '']
  if (!awaitsAnswer(before) || after.stage.phase === 'question') return []
  const ranOut = timer && !isPaused(before.stage) && now > timer.deadline - CLOCK_SLACK_MS
  return [t(ranOut ? 'spoken:timeUp' : 'answer.missed')]
}

function clockNews({ stage: was }: Moment, after: Moment, speaker: Speaker): string[] {
  const [{ stage }, { t }] = [after, speaker]
  if (!awaitsAnswer(after) || !stage.timer) return []
  if (isPaused(stage) && !isPaused(was)) return [t('paused')]
  if (isPaused(was) && !isPaused(stage)) return [t('spoken:resumed'), timeLeft(stage, speaker)]
  return stage.timer.limitMs > (was.timer?.limitMs ?? 0)
    ? [t('spoken:timeAdded'), timeLeft(stage, speaker)]
    : []
}

function resultNews(before: Moment, after: Moment, speaker: Speaker): string[] {
  const [was, is] = [gradedAnswer(before), gradedAnswer(after)]
  if (is) return is.grade === was?.grade && is.points === was?.points ? [] : result(after, speaker)
  const isShown = ({ stage }: Moment) =>
    stage.phase === 'reveal' && Boolean(stage.results?.key ?? stage.results?.tally)
  // Whoever answered a quiz question is about to get a grade, which says more.
  const awaitsGrade = entryCount(after) > 0 && after.stage.results?.key
  return isShown(after) && !isShown(before) && !awaitsGrade ? [speaker.t('spoken:revealed')] : []
}

function remarkNews(before: Moment | null, { stage: { results } }: Moment, { t }: Speaker): string[] {
  const was = before?.stage.results
  return [
    results?.voided && !was?.voided ? t('voided') : '',
    results?.explanation && results.explanation !== was?.explanation
      ? `${t('explanation')}: ${results.explanation}`
      : '',
  ]
}

/** The lines to say about what has changed. `before` is null when the screen has just opened. */
export function newsBetween(before: Moment | null, after: Moment, speaker: Speaker): string[] {
  const lines =
    before && slideKey(before.stage) === slideKey(after.stage)
      ? [answerNews, clockNews, resultNews, remarkNews].flatMap((news) => news(before, after, speaker))
      : [...arrival(after, speaker), ...remarkNews(null, after, speaker)]
  return lines.filter(Boolean)
}
