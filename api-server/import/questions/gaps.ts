import type { SkipCode } from '#schema/import/reasons.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { type Answers, BLANK, type Question, type Wording } from './question.ts'

/** Stands in a text for a gap while its markup is removed. It is a noncharacter, which no text has. */
export const GAP = '\ufdef'

/** The text with a blank for each gap. Several are numbered, but for those that `filling` fills. */
export function withBlanks(
  stem: Wording,
  filling: (gap: number) => string = (gap) => `(${gap + 1}) ${BLANK}`,
): Wording {
  const [start = '', ...rest] = stem.text.split(GAP)
  if (rest.length === 1) return { ...stem, text: stem.text.replace(GAP, BLANK) }
  return { ...stem, text: start + rest.map((piece, gap) => filling(gap) + piece).join('') }
}

/** A slide asks for one answer, so each gap gets a slide, on which the other gaps are dots. */
export function gapQuestions(
  base: Omit<Question, 'answers'>,
  gaps: (Answers | SkipCode)[],
): Question[] | SkipCode {
  if (gaps.length === 0) return 'no_key'
  if (gaps.length > LIMITS.gapsPerQuestion) return 'many_gaps'
  const questions: Question[] = []
  for (const [at, answers] of gaps.entries()) {
    if (typeof answers === 'string') return answers
    const stem = withBlanks(base.stem, (gap) => (gap === at ? BLANK : '…'))
    // After an earlier gap, it would give the later ones away.
    const explanation = at === gaps.length - 1 ? base.explanation : undefined
    questions.push({ ...base, explanation, stem, answers, changes: gaps.length > 1 ? ['gaps_split'] : [] })
  }
  return questions
}
