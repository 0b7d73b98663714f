import { z } from 'zod'
import { FONT_SIZE } from '../elements/text/rich-text.ts'
import { LIMITS } from '../plans/limits.ts'
import { cleanText } from '../text.ts'
import { aiLanguage, prompt, spending } from './ai-fields.ts'
import { type Contract, fails } from './contract.ts'

export const TEXT_FORMS = ['paragraph', 'list', 'heading'] as const
export const TONES = ['neutral', 'simple', 'formal', 'lively'] as const
const LENGTHS = ['shorten', 'lengthen'] as const

const orFirst = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  z
    .enum(values)
    .catch(values[0] as never)
    .optional()
    .describe('Any other value, or none, counts as the first')

const side = (unset: number) =>
  z.coerce.number<number>().positive().max(10_000).default(unset).describe('On a slide of 1280 by 720')

const box = z.object({
  content_width: side(1000),
  content_height: side(400),
  font_size: z.coerce.number<number>().min(FONT_SIZE.min).max(FONT_SIZE.max).default(32),
})
export type TextBoxSize = z.output<typeof box>

const existing = box.extend({
  content: z
    .string(fails('ai_text_empty'))
    .overwrite((text) => cleanText(text).trim())
    .min(1, fails('ai_text_empty'))
    .max(LIMITS.aiTextLength, fails('ai_text_long'))
    .describe('Plain text, one paragraph a line'),
})

const textCall = {
  method: 'POST',
  slow: true,
  reply: spending.extend({ content: z.string().describe('Plain text, one paragraph a line') }),
} as const

export const createText = {
  ...textCall,
  path: '/presentation/ai/create',
  summary: 'Write a text that fits a box',
  body: box.extend({
    topic: prompt,
    lang: aiLanguage.default('ru'),
    additional: z
      .string()
      .max(LIMITS.promptLength, fails('prompt_length'))
      .nullish()
      .describe('Further wishes'),
    type_text: orFirst(TEXT_FORMS),
  }),
} as const satisfies Contract

export const resizeText = {
  ...textCall,
  path: '/presentation/ai/makeit',
  summary: 'Shorten a text, or lengthen it to fill its box',
  body: existing.extend({ type: z.enum(LENGTHS).default('shorten') }),
} as const satisfies Contract

export const rewriteText = {
  ...textCall,
  path: '/presentation/ai/rewrite',
  summary: 'Say the same in other words, within its box',
  body: existing.extend({ type_text: orFirst(TONES) }),
} as const satisfies Contract

export const translateText = {
  ...textCall,
  path: '/presentation/ai/translate',
  summary: 'Translate a text, line for line',
  body: existing.extend({ lang_code: aiLanguage }),
} as const satisfies Contract
