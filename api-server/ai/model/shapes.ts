// The shapes of models' replies. A shape is strict as it is sent, within what every provider takes: objects whose
// fields are all required, lists, strings, booleans and enums. It is lenient as it is read.

import { z } from 'zod'
import { cleanLine } from '#schema/text.ts'

/** A longer text is a model that has lost its way. */
const LONGEST = 8000
const MOST_ITEMS = 200

/** Slides have no Markdown, and models cannot always help it. Anything else, HTML too, is left as text. */
const withoutMarkdown = (text: string) =>
  text
    .replace(/^(?:#{1,6}|•) +/, '')
    .replace(/(?<![\p{L}\p{N}*])\*\*([^\s*][^*]{0,300})\*\*(?![\p{L}\p{N}*])/gu, '$1')

const asText = (value: unknown) => (typeof value === 'number' ? String(value) : value)

/** One line, as the model wrote it. */
export const verbatim = (description: string) =>
  z
    .preprocess(asText, z.string())
    .overwrite((text) => cleanLine(text, LONGEST))
    .describe(description)

export const text = (description: string) =>
  verbatim(description).overwrite(withoutMarkdown).describe(description)

/** A list's item, without its marker. In an answer the same dash would be a minus. */
export const point = (description: string) =>
  text(description)
    .overwrite((item) => item.replace(/^(?:\*|-(?! \d)) +/, ''))
    .describe(description)

export const filled = (description: string) =>
  text(description).refine(Boolean, 'is empty').describe(description)

/** Worth asking for, and not worth asking again for. */
export const extra = (description: string) => text(description).catch('').describe(description)

export const flag = (description: string) =>
  z
    .preprocess((value) => (value === 'true' ? true : value === 'false' ? false : value), z.boolean())
    .describe(description)

/** The bounds are a wish: whoever reads the list decides what to do with fewer items, or more. */
export const list = <Item extends z.ZodType>(item: Item, minItems: number, maxItems: number) =>
  z
    .preprocess((value) => (Array.isArray(value) ? value.slice(0, MOST_ITEMS) : value), z.array(item))
    .meta({ minItems, maxItems })

const KEYWORDS = ['type', 'properties', 'required', 'additionalProperties', 'items', 'enum', 'description']
const BOUNDS = ['minItems', 'maxItems']

export function jsonSchemaOf(shape: z.ZodType, withBounds = true): object {
  const { $schema: _draft, ...schema } = z.toJSONSchema(shape, {
    io: 'output',
    override({ jsonSchema }) {
      for (const keyword of Object.keys(jsonSchema))
        if (!KEYWORDS.includes(keyword) && !(withBounds && BOUNDS.includes(keyword)))
          delete jsonSchema[keyword]
    },
  })
  return schema
}
