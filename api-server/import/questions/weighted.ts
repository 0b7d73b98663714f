// Moodle's way of keying, in GIFT and XML alike: each answer earns a share of the credit.

import type { SkipCode } from '#schema/import/reasons.ts'
import { hits } from '#schema/slide-types/number/target.ts'
import { parseNumberKey } from './numbers.ts'
import type { Answers, Wording } from './question.ts'

export interface Weighted extends Wording {
  /** In per cent. */
  weight: number
  feedback: string
}

const FULL = 99.9
const isPartial = ({ weight }: Weighted) => weight > 0 && weight < FULL

export const feedbackOf = (answers: readonly Weighted[]): string[] =>
  answers.flatMap(({ text, feedback }) =>
    !feedback ? [] : text && text !== '*' ? `${text}: ${feedback}` : feedback,
  )

/** The answers that earn the most. The others that earn something count as wrong, and go to the notes. */
function best(answers: readonly Weighted[]) {
  const top = answers.reduce((most, { weight }) => Math.max(most, Math.min(FULL, weight)), 0)
  const lesser = answers.filter(({ weight }) => weight > 0 && weight < top)
  const changes: SkipCode[] = lesser.length > 0 ? ['partial_credit'] : []
  return {
    right: answers.filter(({ weight }) => weight > 0 && weight >= top),
    notes: [...lesser.map(({ text, weight }) => `${text} (${Math.round(weight)}%)`), ...feedbackOf(answers)],
    changes,
  }
}

/** Where the file does not say whether several are to be picked, shares with no full credit mean that they are. */
export function weightedChoice(
  answers: readonly Weighted[],
  multiple?: boolean,
): Answers & { kind: 'choice' } {
  const isShared = answers.filter(isPartial).length > 1 && !answers.some(({ weight }) => weight >= FULL)
  if (multiple ?? isShared) {
    const choices = answers.map((answer) => ({ ...answer, correct: answer.weight > 0 }))
    return { kind: 'choice', choices, multiple: true, notes: feedbackOf(answers) }
  }
  const { right, ...rest } = best(answers)
  const keys = new Set(right)
  return {
    kind: 'choice',
    choices: answers.map((answer) => ({ ...answer, correct: keys.has(answer) })),
    ...rest,
  }
}

/** `*` stands for any text, and `\*` for itself. Between two words or numbers it is left as it is typed. */
export function weightedTexts(answers: readonly Weighted[]): Answers {
  const { right, notes, changes } = best(answers)
  if (right.length > 0 && right.every(({ text }) => text === '*')) return { kind: 'essay', notes }
  if (right.some(({ text }) => /(?<!\\)\*/.test(text))) changes.push('wildcard')
  const accepted = right.map(({ text }) =>
    text
      .replace(/^\*|(?<!\\)\*$/g, '')
      .replaceAll('\\*', '*')
      .trim(),
  )
  return { kind: 'typed', accepted, notes, changes }
}

export function weightedNumbers(answers: readonly Weighted[], unit?: string): Answers | SkipCode {
  const { right, ...rest } = best(answers)
  const keys = right.filter(({ text }) => text !== '*').map(({ text }) => parseNumberKey(text))
  if (!keys.every((key) => key !== null)) return 'not_a_number'
  // Moodle goes by the first answer that fits, so one that earns nothing can cut a hole in a later one.
  const ahead = answers.slice(
    0,
    answers.findLastIndex((answer) => right.includes(answer)),
  )
  const holes = ahead.flatMap(({ text, weight }) => (weight > 0 ? [] : (parseNumberKey(text) ?? [])))
  if (holes.some(({ value }) => keys.some((key) => hits(key, value)))) rest.changes.push('number_exception')
  return { kind: 'number', keys, unit, ...rest }
}
