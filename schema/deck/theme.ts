import type { Outline } from '../elements/shape/outlines.ts'

/** A slide's colours, the same in a thumbnail, in the editor, on the projector and on a phone. */
export const THEME = {
  background: '#1a1744',
  surface: '#2e2a66',
  text: '#ffffff',
  muted: '#c3c0ea',
  highlight: '#ffc53d',
} as const

export interface AnswerStyle {
  letter: string
  outline: Outline
  fill: string
  /** Has a contrast of at least 4.5 with `fill`. */
  ink: string
}

// Letters are Latin in every language: a projector and a phone need not speak the same one.
// Red is second, so that it falls on "False" rather than on "True".
const ANSWER_STYLES = [
  { letter: 'A', outline: 'triangle', fill: '#2468e5', ink: '#ffffff' },
  { letter: 'B', outline: 'diamond', fill: '#d62f55', ink: '#ffffff' },
  { letter: 'C', outline: 'circle', fill: '#ffc53d', ink: '#1a1744' },
  { letter: 'D', outline: 'square', fill: '#0f8554', ink: '#ffffff' },
  { letter: 'E', outline: 'star', fill: '#9146e0', ink: '#ffffff' },
  { letter: 'F', outline: 'hexagon', fill: '#5fd6e3', ink: '#1a1744' },
  { letter: 'G', outline: 'cross', fill: '#c4500d', ink: '#ffffff' },
  { letter: 'H', outline: 'wedge', fill: '#e3e1f7', ink: '#1a1744' },
] as const satisfies AnswerStyle[]

export function answerStyle(index: number): AnswerStyle {
  return ANSWER_STYLES[index % ANSWER_STYLES.length] ?? ANSWER_STYLES[0]
}
