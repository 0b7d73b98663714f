import type { ReactNode } from 'react'
import type { EditorProps, QuizKind } from '../views.ts'
import { ShowingFields } from './AskingFields.tsx'
import { ExplanationField } from './ExplanationField.tsx'
import { ScoringFields } from './ScoringFields.tsx'

/** A quiz slide's settings, with its type's own in the middle. */
export function QuizFields({ children, ...props }: EditorProps<QuizKind> & { children?: ReactNode }) {
  return (
    <>
      <ScoringFields {...props} />
      {children}
      <ExplanationField {...props} />
      <ShowingFields {...props} />
    </>
  )
}
