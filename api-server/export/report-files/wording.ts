// A report's words, numbers and dates, as its reader writes them.

import type { Language } from '#schema/language.ts'
import { PRESENTER } from '#schema/live/state.ts'
import type { GradeCell, GradeRow } from '#schema/reports/gradebook.ts'
import type { ChatLine, Participant, Question, Repair } from '#schema/reports/report.ts'
import { shortened } from '#schema/text.ts'
import type { Reader } from '../sources.ts'
import type { Format, Value } from '../xlsx/sheet.ts'
import { en, type Texts } from './texts/en.ts'
import { ru } from './texts/ru.ts'

const TEXTS = { ru, en } satisfies Record<Language, Texts>
/** Both with the day before the month, and a clock of 24 hours. */
const LOCALES = { ru: 'ru', en: 'en-GB' } satisfies Record<Language, string>
const BRIEF_TITLE = 120
const NOTHING = '—'

export type Wording = ReturnType<typeof wordingOf>

export function wordingOf({ language, timeZone }: Reader) {
  const t = TEXTS[language]
  const { hours, minutes, seconds, change } = t.units
  const digits = (most: number) => new Intl.NumberFormat(language, { maximumFractionDigits: most }).format
  const dates = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(LOCALES[language], { timeZone, ...options }).format
  const tenths = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 })
    .format

  function duration(ms: number): string {
    const whole = Math.round(ms / 1000)
    const [h, min, s] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60]
    const parts = [...onlyIf(h > 0, `${h} ${hours}`), ...onlyIf(min > 0, `${min} ${minutes}`)]
    return [...parts, ...onlyIf(h === 0 && (s > 0 || min === 0), `${s} ${seconds}`)].join(' ')
  }

  function signed(share: number): string {
    const points = Math.round(share * 100)
    return `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points)} ${change}`
  }

  const formats = {
    text: String,
    count: digits(0),
    points: digits(2),
    seconds: (value) => `${tenths(value)} ${seconds}`,
    percent: (share) => `${Math.round(share * 100)}%`,
    change: signed,
    date: dates({ dateStyle: language === 'ru' ? 'short' : 'medium', timeStyle: 'short' }),
    duration,
  } satisfies Record<Format, (value: number) => string>

  const nameOf = ({ name, erased }: Participant) => (erased ? `${name} (${t.erased})`.trim() : name)
  const titleOf = ({ title }: Question) => (title.trim() ? title : t.untitled)

  return {
    t,
    /** A date is in milliseconds since the epoch. */
    show: (format: Format, value: Value): string =>
      typeof value === 'number' ? formats[format](value) : (value ?? NOTHING),
    day: dates(language === 'ru' ? { day: '2-digit', month: '2-digit' } : { day: 'numeric', month: 'short' }),
    fullDay: dates({ dateStyle: language === 'ru' ? 'short' : 'medium' }),
    clock: dates({ timeStyle: 'short' }),
    nameOf,
    /** Who wrote a line of the chat. */
    authors(participants: readonly Participant[]) {
      const erased = new Map(participants.flatMap((each) => (each.erased ? [[each.seat, nameOf(each)]] : [])))
      return ({ seat, name }: ChatLine) => (seat === PRESENTER ? t.presenter : (erased.get(seat) ?? name))
    },
    titleOf,
    repairOf: ({ kind, before, after }: Repair) => t.repaired[kind](before ?? NOTHING, after ?? NOTHING),
    /** For where a question is only referred to. */
    briefTitleOf: (question: Question) => shortened(titleOf(question), BRIEF_TITLE),
    /** What a gradebook's cell reads when it has no result. */
    marks: { absent: t.absent, present: '✓', awaited: '…', unlisted: '–' } satisfies Record<
      GradeCell['status'],
      string
    >,
  }
}

/** For the columns, cells and notes that only some reports have. */
export const onlyIf = <Item>(wanted: boolean, ...items: Item[]): Item[] => (wanted ? items : [])

export const inSeconds = (ms: number | null): number | null => ms && Math.round(ms) / 1000

/** Which of `marks` stands in a cell that has no result. */
export function signOf(cell: GradeCell): GradeCell['status'] | null {
  if (cell.status !== 'present') return cell.status
  return cell.working ? 'awaited' : cell.result === null ? 'present' : null
}

/** Each mark that this gradebook has, and what it means. */
export function legendOf(
  { t, marks }: Wording,
  members: readonly GradeRow[],
): [mark: string, meaning: string][] {
  return (['absent', 'present', 'awaited', 'unlisted'] as const)
    .filter((status) => members.some(({ cells }) => cells.some((cell) => signOf(cell) === status)))
    .map((status) => [marks[status], t.marks[status]])
}

/** A question once, or once for each of its two votes, with the vote's name. */
export const votesOf = (question: Question, t: Texts): [Question, string | null][] =>
  question.first
    ? [
        [{ ...question, ...question.first }, t.firstVote],
        [question, t.secondVote],
      ]
    : [[question, null]]
