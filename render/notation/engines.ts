// MathJax and the highlighter are large, so each is loaded only once a text needs it.
import { type CodeLanguage, languageNamed } from '#schema/notation/languages.ts'
import { type Part, splitNotation } from '#schema/notation/split.ts'
import type { Token } from './code-colors.ts'
import type { Formula } from './formula.ts'

/** Each gives nothing while its engine is not at hand. */
export interface Engines {
  typeset?(tex: string, display: boolean): Formula | undefined
  highlight?(code: string, language: CodeLanguage): Token[] | undefined
}

export type Engine = keyof Engines

export const LOADERS: Record<Engine, () => Promise<Engines>> = {
  typeset: () => import('./mathjax.ts').then(({ typeset }) => ({ typeset })),
  highlight: () => import('./highlighter.ts').then(({ highlight }) => ({ highlight })),
}

export const enginesFor = (text: string): Engine[] =>
  splitNotation(text).flatMap((part): Engine[] => {
    if (part.kind === 'formula') return ['typeset']
    return part.kind === 'listing' && languageNamed(part.language) ? ['highlight'] : []
  })

const STACKED = /\\(frac|sum|prod|int|lim)(?![a-z])/

/** A fraction that is a whole text has no line to keep low for, and would be too small to read from the back row. */
export function typesetPart(engines: Engines, part: Part, parts: readonly Part[]): Formula | undefined {
  if (part.kind !== 'formula') return undefined
  const isLarge = parts.length === 1 && !part.display && STACKED.test(part.text)
  return engines.typeset?.(isLarge ? `\\displaystyle ${part.text}` : part.text, part.display)
}

/** Some grammars take quadratic time, and no slide can show this much. */
const LONGEST_HIGHLIGHTED = 5000

/** Line by line. Without a language, or until the highlighter is at hand, it is all plain. */
export function linesOfCode(engines: Engines, code: string, language: CodeLanguage | undefined): Token[][] {
  const isColored = language && code !== '' && code.length <= LONGEST_HIGHLIGHTED
  const tokens = (isColored && engines.highlight?.(code, language)) || [
    { text: code, role: 'plain' as const },
  ]
  const lines: Token[][] = [[]]
  for (const { text: whole, role } of tokens) {
    for (const [at, text] of whole.split('\n').entries()) {
      if (at > 0) lines.push([])
      if (text) lines.at(-1)?.push({ text, role })
    }
  }
  return lines
}
