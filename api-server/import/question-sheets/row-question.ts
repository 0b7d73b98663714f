import type { SkipCode } from '#schema/import/reasons.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { bareKey, keyedChoice } from '../questions/key.ts'
import { pictureAt } from '../questions/markup.ts'
import { writtenNumbers } from '../questions/numbers.ts'
import type { Answers, Question, Wording } from '../questions/question.ts'
import type { SheetRow } from '../sheets/sheet.ts'
import type { Columns } from './columns.ts'
import { kindOf, type RowKind } from './kinds.ts'
import { cellAt, optionTexts, type ReadKey } from './row-keys.ts'

/** 20, "20 sec", "1,5 мин", 1:30 or 0:01:30. Not a number, if it is none of these. */
function secondsOf(text: string): number {
  if (/^\d{1,2}(:\d\d){1,2}$/.test(text))
    return text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0)
  const [, number = '', unit = ''] =
    /^(\d{1,9}(?:[.,]\d{1,9})?(?:e[-+]?\d{1,2})?) ?(s|sec\w*|с|сек\S*|m|min\w*|м|мин\S*)?\.?$/i.exec(text) ??
    []
  return Number.parseFloat(number.replace(',', '.')) * (/^[mм]/i.test(unit) ? 60 : 1)
}

function pairOf(text: string): [Wording, Wording] {
  const sign = / (?:=|->|→) /.exec(text) ?? /=|->|→| [-–—] /.exec(text)
  return [{ text: text.slice(0, sign?.index) }, { text: sign ? text.slice(sign.index + sign[0].length) : '' }]
}

function answersOf(
  cells: string[],
  columns: Columns,
  kind: RowKind | undefined,
  readKey: ReadKey,
): Answers | SkipCode {
  const texts = optionTexts(cells, columns)
  const filled = texts.filter(Boolean)
  const key = cellAt(cells, columns.key)
  const wrong = columns.wrong.map((column) => cellAt(cells, column)).filter(Boolean)
  const poll = { ...keyedChoice(texts, []), kind: 'poll', multiple: kind === 'several' } as const

  if (kind === 'draw') return 'question_drawing'
  if (kind === 'essay' || kind === 'cloud') return { kind, notes: [...filled, key] }
  if (kind === 'poll') return poll
  if (kind === 'number') return key ? (writtenNumbers(key) ?? 'not_a_number') : 'no_key'
  if (kind === 'match') return { kind, pairs: filled.map(pairOf) }
  // The right answer always comes first here, so the options are shuffled.
  if (wrong.length > 0) return key ? { ...keyedChoice([key, ...wrong], [0]), shuffle: true } : 'no_key'
  if (filled.length === 0)
    return key ? bareKey(key) : kind ? 'few_options' : { kind: 'essay', changes: ['no_options'] }
  const found = readKey(cells)
  if (kind === 'typed') return { kind, accepted: found || /^\d?$/.test(key) ? filled : [...filled, key] }
  if (kind === 'order') {
    if (key && found?.places.length !== filled.length) return 'key_unknown'
    return { kind, items: (found?.places.map((at) => texts[at] ?? '') ?? filled).map((text) => ({ text })) }
  }
  if (!key) return kind ? 'no_key' : { ...poll, changes: ['made_poll'] }
  if (!found) return 'key_unknown'
  const multiple = kind === 'several' || found.places.length > 1
  return {
    ...keyedChoice(texts, found.places),
    multiple,
    changes: found.doubts,
  }
}

export function rowQuestion(
  { cells, links }: SheetRow,
  columns: Columns,
  readKey: ReadKey,
): Question[] | SkipCode {
  if (cells.some(({ length }) => length > LIMITS.textLength)) return 'question_long'
  const [text, type, time, points] = [columns.question, columns.type, columns.time, columns.points].map(
    (column) => cellAt(cells, column),
  )
  if (!text) return 'no_question'
  // Blooket marks a typed answer in a column after the key, which may have no heading.
  const isTyped =
    columns.typing === undefined
      ? cells.slice(1 + (columns.key ?? cells.length)).includes('typing')
      : /^(typing|true|yes|1)$/i.test(cellAt(cells, columns.typing))
  const kind = isTyped ? 'typed' : kindOf(type ?? '')
  const answers = answersOf(cells, columns, kind, readKey)
  if (typeof answers === 'string') return answers
  // A type that we do not know may still have options and a key.
  if (type && !kind && (answers.kind === 'essay' || answers.kind === 'poll')) return 'question_type'

  const address = links?.[columns.picture ?? -1] ?? cellAt(cells, columns.picture)
  const seconds = secondsOf(time?.normalize('NFKC') ?? '')
  const worth = Number.parseFloat(points?.normalize('NFKC').replace(',', '.') ?? '')
  return [
    {
      stem: { text, pictures: address ? [pictureAt(address)] : [] },
      answers,
      explanation: cellAt(cells, columns.explanation),
      notes: [cellAt(cells, columns.notes)],
      seconds: seconds > 0 ? seconds : undefined,
      points: worth >= 0 ? worth : undefined,
      changes: time && Number.isNaN(seconds) ? ['time_unknown'] : [],
    },
  ]
}
