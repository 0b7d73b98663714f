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

export function Labelled({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset className={classes.labelled}>
      <legend>{label}</legend>
      {children}
    </fieldset>
  )
}
