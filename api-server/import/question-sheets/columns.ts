// Which column holds what, by the headings of Kahoot, Quizizz, Blooket, our template and tables like them.
import { foldText } from '#schema/text.ts'
import type { SheetRow } from '../sheets/sheet.ts'

/** Matched against a heading without the advice that follows it. Folding turns № into "no". */
const HEADINGS = {
  question:
    /^(questions?( text| title| stem)?|text of the question|вопросы?|(текст|формулировка) (вопроса|задания)|задание)$/,
  key: /^((correct|right)( (answer|option|choice)s?)?( number| letter| index| ?#)?|(answer )?key|(номера? |буква |no ?)?(правильн|верн)[а-я]+( (ответ|вариант)[а-я]*)?( ответа)?|ключ)$/,
  answer: /^(answers?|ответы?)$/,
  time: /^(time( limit)?( in)?( sec(ond)?s?)?|timer|seconds|время( на (ответ|вопрос))?( в)?( сек(унд(ы|ах)?)?)?|таймер)$/,
  type: /^((question )?type|тип( вопроса| задания)?)$/,
  picture:
    /^((question )?(image|picture)( link| url)?|картинка|изображение|ссылка на (картинку|изображение))$/,
  explanation: /^((answer )?explanation|feedback|пояснение|объяснение)$/,
  notes: /^(notes?|comments?|комментарий|заметки)$/,
  points: /^(points?|score|marks?|баллы?|очки)$/,
  typing: /^typing answer$/,
}
const OPTION =
  /^(?:(?:answer|option|choice|ответ|вариант(?: ответа)?) ?(?:no|#)? ?(\d{1,2}|\p{L})|(\d{1,2}) (?:ответ|вариант)|([a-hа-з]))\)?$/u
const WRONG =
  /^((incorrect|wrong) (answer|option)|distractor|не(правильный|верный) (ответ|вариант))( ?(no|#)? ?\d)?$/

export interface Columns extends Partial<Record<keyof typeof HEADINGS, number>> {
  question: number
  options: { column: number; label: string }[]
  /** In a table that gives the right answer in one column and the wrong ones in others. */
  wrong: number[]
}

function normalised(heading: string): string {
  const [start = ''] = foldText(heading.slice(0, 300).replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ')).split(
    /[(,]| ?[–—] ?| - | (?:max|макс|up to|до \d|не более)/,
  )
  return start.replace(/[:*. ]+$/, '')
}

/** Nothing, if this row is no header. */
export function columnsOf({ cells }: SheetRow): Columns | undefined {
  const headings = cells.map(normalised)
  const question = headings.findLastIndex((heading) => HEADINGS.question.test(heading))
  if (question < 0) return undefined
  const columns: Columns = { question, options: [], wrong: [] }
  for (const [column, heading] of headings.entries()) {
    const name = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).find((each) =>
      HEADINGS[each].test(heading),
    )
    const label = OPTION.exec(heading)?.slice(1).find(Boolean)
    if (name) columns[name] ??= column
    else if (label) columns.options.push({ column, label })
    else if (WRONG.test(heading)) columns.wrong.push(column)
  }
  columns.key ??= columns.answer
  if (columns.options.every(({ label }) => /^\d+$/.test(label)))
    columns.options.sort((a, b) => Number(a.label) - Number(b.label))
  // "Correct answer, Option 2, Option 3": the right one is the first.
  const [first] = columns.options
  if (first?.label === '2' && first.column - 1 === columns.key)
    columns.wrong.push(...columns.options.splice(0).map(({ column }) => column))
  return columns.options.length > 0 || columns.key !== undefined ? columns : undefined
}

/** It heads answers and their key, whether or not it names the question's column. */
export const headsAnswers = ({ cells }: SheetRow): boolean =>
  cells.map(normalised).filter((heading) => OPTION.test(heading) || HEADINGS.key.test(heading)).length > 2

/** The row under Quizizz's header, which says how to fill each column in. */
export const isAdvice = ({ cells }: SheetRow, { question }: Columns): boolean =>
  normalised(cells[question] ?? '') === 'text of the question'
