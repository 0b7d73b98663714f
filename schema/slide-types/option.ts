import { z } from 'zod'
import { color, fileId, within } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'

export const WEIGHT = { min: 0.01, max: 1_000_000 } as const

/** What only some types' options have. One that is unset or broken is left out. */
export const optionProps = z.object({
  picture: fileId.optional().catch(undefined),
  /** A wheel's section. */
  weight: within(WEIGHT).optional().catch(undefined),
  color: color.optional().catch(undefined),
})

export const optionDraft = optionProps.extend({
  text: z.string().max(LIMITS.optionLength),
  correct: z.boolean(),
  pair: z.string().max(LIMITS.optionLength).optional().describe('What the text matches, in a match slide'),
})

export type Option = z.output<typeof optionDraft> & { id: string }

export function validOptionProps(fields: object): z.output<typeof optionProps> {
  return Object.fromEntries(
    Object.entries(optionProps.parse(fields)).filter(([, value]) => value !== undefined),
  )
}

export const hasText = ({ text }: { text: string }): boolean => text.trim() !== ''

export const blankOptions = (length: number): Omit<Option, 'id'>[] =>
  Array.from({ length }, () => ({ text: '', correct: false }))
