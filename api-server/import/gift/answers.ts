import { plainText } from './plain-text.ts'

const WEIGHT = /^\s*%\s*(-?\d+(?:[.,]\d+)?)\s*%/

export interface Answer {
  mark: string
  /** The share of the credit, in per cent. */
  weight: number
  text: string
}

/**
 * By the format every unescaped `=` starts an answer, but people write `=x=2` and `~x = 3`. So an `=` counts
 * where it starts a line or a word. Any other counts only if it is the question's one possible key.
 */
function splitAnswers(block: string): string[] {
  const marked = block.split(/(?=~)|\n(?==)|\s(?==\S)/)
  const hasKey = marked.some((answer) => answer.startsWith('=') || /^~\s*%\s*\d/.test(answer))
  return !hasKey && block.split('=').length === 2 ? block.split(/(?=[~=])/) : marked
}

/** `#` starts feedback, except in the name of a note or a language, such as `C#`, with nothing after it. */
function withoutFeedback(answer: string): string {
  return /^[^#]*\b[A-G]#$/.test(answer.trim()) ? answer : (answer.split('#')[0] ?? '')
}

/** The answers between a question's braces. */
export function parseAnswers(block: string, format: string): Answer[] {
  return splitAnswers(block).map((source) => {
    const mark = /^[~=]/.test(source) ? source.charAt(0) : ''
    const body = withoutFeedback(source.slice(mark.length))
    const weight = WEIGHT.exec(body)?.[1]?.replace(',', '.') ?? (mark === '=' ? '100' : '0')
    return { mark, weight: Number(weight), text: plainText(body.replace(WEIGHT, ''), format) }
  })
}
