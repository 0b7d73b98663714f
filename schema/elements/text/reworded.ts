import { paragraphText } from './plain-text.ts'
import type { Paragraph, RichText, Run } from './rich-text.ts'

const isWritten = (paragraph: Paragraph) => paragraphText(paragraph).trim() !== ''

/** A text for a model: one paragraph a line, and no empty ones. */
export const linesOf = (body: RichText): string[] =>
  body.filter(isWritten).map((paragraph) => paragraphText(paragraph).replaceAll('\n', ' '))

/** What all of a paragraph's words share. The style of a single word cannot follow it into another wording. */
function sharedStyle({ runs }: Paragraph): Omit<Run, 'text'> {
  const [first, ...rest] = runs.filter(({ text }) => text.trim())
  const isShared = ([name, value]: [string, unknown]) => rest.every((run) => run[name as keyof Run] === value)
  return Object.fromEntries(Object.entries(first ?? {}).filter(isShared))
}

/** Other lines in a text's styles: each takes those of the paragraph in its place, or of the last. */
export function reworded(body: RichText, lines: readonly string[]): RichText {
  const models = body.some(isWritten) ? body.filter(isWritten) : body
  const dressed = (model: Paragraph = { runs: [] }, text = '') => ({
    ...model,
    runs: [{ ...sharedStyle(model), text }],
  })
  if (lines.length === models.length)
    return body.map((paragraph) =>
      models.includes(paragraph) ? dressed(paragraph, lines[models.indexOf(paragraph)]) : paragraph,
    )
  return lines.map((line, at) => dressed(models[at] ?? models.at(-1), line))
}
