import type { ReactNode } from 'react'
import type { MyAnswer } from '#schema/live/views/personal.ts'
import classes from './QuestionView.module.css'

export const VERDICTS = {
  right: { glyph: 'check', tone: 'right' },
  partly: { glyph: 'half', tone: 'highlight' },
  wrong: { glyph: 'cross', tone: 'wrong' },
  ungraded: { glyph: 'check', tone: undefined },
  missed: { glyph: 'clock', tone: undefined },
} as const

export function verdictOf(answer: MyAnswer | null): keyof typeof VERDICTS {
  const grade = answer?.grade
  if (grade === undefined) return answer ? 'ungraded' : 'missed'
  return grade === 1 ? 'right' : grade > 0 ? 'partly' : 'wrong'
}

/** "Wrong" over the options "True" and "False" would read as one of them, so there the verdict is on the person. */
export function verdictKey(answer: MyAnswer | null, kind: string | undefined) {
  const verdict = verdictOf(answer)
  const isPersonal = kind === 'binary' && (verdict === 'right' || verdict === 'wrong')
  return isPersonal ? (`personalVerdict.${verdict}` as const) : (`verdict.${verdict}` as const)
}

export function Labelled({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset className={classes.labelled}>
      <legend>{label}</legend>
      {children}
    </fieldset>
  )
}
