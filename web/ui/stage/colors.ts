import type { CSSProperties } from 'react'
import { answerStyle, THEME } from '#schema/deck/theme.ts'

export const variables = (values: Record<`--${string}`, string | number>): CSSProperties => values

/** The slide theme, for the style sheets under the element that has it. */
export const STAGE_COLORS = variables(
  Object.fromEntries(Object.entries(THEME).map(([name, color]) => [`--stage-${name}`, color])),
)

export function answerColors(index: number): CSSProperties {
  const { fill, ink } = answerStyle(index)
  return variables({ '--fill': fill, '--ink': ink })
}
