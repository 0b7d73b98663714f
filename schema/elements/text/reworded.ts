import { paragraphText } from './plain-text.ts'
import type { Paragraph, RichText, Run } from './rich-text.ts'

const isWritten = (paragraph: Paragraph) => paragraphText(paragraph).trim() !== ''

const linesIn = (paragraph: Paragraph) =>
  paragraphText(paragraph)
    .split('\n')
    .filter((line) => line.trim())

/** A text for a model: its paragraphs and the lines that are broken within them, and no empty ones. */
export const linesOf = (body: RichText): string[] => body.flatMap(linesIn)

/** What all of a paragraph's words share. The style of a single word cannot follow it into another wording. */
function sharedStyle({ runs }: Paragraph): Omit<Run, 'text'> {
  const [first, ...rest] = runs.filter(({ text }) => text.trim())
  const isShared = ([name, value]: [string, unknown]) => rest.every((run) => run[name as keyof Run] === value)
  return Object.fromEntries(Object.entries(first ?? {}).filter(isShared))
}

/** Whether it has a link on only some of a paragraph's words. */
export const losesLinks = (body: RichText): boolean =>
  body.some((paragraph) => paragraph.runs.some(({ link }) => link) && !sharedStyle(paragraph).link)

/** Other lines in a text's styles. As many as it had keep its shape; otherwise each is a paragraph. */
export function reworded(body: RichText, lines: readonly string[]): RichText {
  const dressed = (model: Paragraph = { runs: [] }, text = '') => ({
    ...model,
    runs: [{ ...sharedStyle(model), text }],
  })
  const left = [...lines]
  if (lines.length === linesOf(body).length)
    return body.map((paragraph) =>
      isWritten(paragraph)
        ? dressed(paragraph, left.splice(0, linesIn(paragraph).length).join('\n'))
        : paragraph,
    )
  const models = body.some(isWritten) ? body.filter(isWritten) : body
  return lines.map((line, at) => dressed(models[at] ?? models.at(-1), line))
}
