import { splitNotation } from '#schema/notation/split.ts'

/** An author's text with its formulas and code. It is inline, and takes the type and the colour around it. */
export function Worded({ text }: { text: string }) {
  return splitNotation(text)
    .map((part) => (part.kind === 'text' ? part.text : part.source))
    .join('')
}
