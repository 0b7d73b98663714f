// Rich text is a flat list of paragraphs, as in PPTX: a list item is a paragraph with a marker and a level.
// So making a list, or nesting it, changes attributes only, and a colleague's typing in it is never lost.
import { equalFlat } from 'lib0/object'
import { z } from 'zod'
import { color, shortText, within } from '../../design/fields.ts'
import { FONT_CHOICES } from '../../design/fonts.ts'
import { LIMITS } from '../../plans/limits.ts'
import { cleanText } from '../../text.ts'
import { url } from '../element-props.ts'

export const FONT_SIZE = { min: 6, max: 400 } as const
export const LINE_HEIGHT = { min: 0.7, max: 3 } as const
export const LIST_LEVEL = { min: 0, max: 5 } as const
export const ALIGNMENTS = ['left', 'center', 'right', 'justify'] as const
/** Each shows how its first item is marked. */
export const NUMBERINGS = [
  '1',
  '1.',
  '1)',
  '(1)',
  'a.',
  'a)',
  '(a)',
  'A.',
  'A)',
  '(A)',
  'i.',
  'i)',
  '(i)',
  'I.',
  'I)',
  '(I)',
] as const
const GAP = { min: 0, max: 1000 } as const
export const TEXT_FLAGS = ['bold', 'italic', 'underline', 'strike'] as const

export const font = z.enum(FONT_CHOICES)
const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined).optional()
const on = maybe(z.literal(true))

/** What a run leaves out, it takes from its element. */
export const run = z.object({
  /** A line break within the paragraph is `\n`. */
  text: shortText(LIMITS.textLength),
  bold: on,
  italic: on,
  underline: on,
  strike: on,
  font: maybe(font),
  size: maybe(within(FONT_SIZE)),
  color: maybe(color),
  link: maybe(url),
  script: maybe(z.enum(['super', 'sub'])),
  highlight: maybe(color),
})

const paragraph = z.object({
  runs: z.array(run.catch({ text: '' })).catch([]),
  align: maybe(z.enum(ALIGNMENTS)),
  lineHeight: maybe(within(LINE_HEIGHT)),
  list: maybe(z.enum(['bullet', 'number'])),
  level: maybe(within(LIST_LEVEL).overwrite(Math.round)),
  // What follows comes with imported slides, and takes the place of what the level and the element would give.
  /** The type's size while the paragraph is empty. */
  size: maybe(within(FONT_SIZE)),
  spaceBefore: maybe(within(GAP)),
  /** From the text's left edge to its wrapped lines. */
  indent: maybe(within(GAP)),
  /** From `indent` to the marker, or to the first line if there is none. Below 0 it hangs. */
  firstLine: maybe(within({ min: -GAP.max, max: GAP.max })),
  bullet: maybe(shortText(4)),
  numbering: maybe(z.enum(NUMBERINGS)),
  /** The number of its list's first item. */
  start: maybe(within({ min: 1, max: 32_767 }).overwrite(Math.round)),
  markerColor: maybe(color),
})

export type Run = z.output<typeof run>
export type Paragraph = z.output<typeof paragraph>
export type RichText = Paragraph[]

const defined = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields

/** Neighbours in one style become one run. */
function merged(runs: Run[]): Run[] {
  const joined: Run[] = []
  for (const each of runs) {
    const last = joined.at(-1)
    if (last && equalFlat({ ...last, text: '' }, { ...each, text: '' })) last.text += each.text
    else joined.push(each)
  }
  return joined
}

/** At least one paragraph, no empty run, and no more than the limits. */
function tidy(paragraphs: RichText): RichText {
  let room: number = LIMITS.textLength
  const kept = paragraphs.slice(0, LIMITS.paragraphsPerText).map(({ runs, ...style }) => ({
    ...defined(style),
    runs: merged(
      runs.flatMap((each) => {
        const text = cleanText(each.text, room)
        room -= text.length
        return text ? [defined({ ...each, text })] : []
      }),
    ),
  }))
  return kept.length > 0 ? kept : [{ runs: [] }]
}

export const richText = z
  .array(paragraph.catch({ runs: [] }))
  .overwrite(tidy)
  .catch([{ runs: [] }])

export const fromPlainText = (text: string): RichText =>
  text.split(/\r\n?|\n/).map((line) => ({ runs: line ? [{ text: line }] : [] }))
