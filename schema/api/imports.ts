import { z } from 'zod'
import { LIMITS } from '../plans/limits.ts'
import { type Contract, errorReply, id } from './contract.ts'

/** Why an import left something out, with the English `reason`. The interface translates by code. */
export const SKIP_REASONS = {
  short_answer: 'Short-answer questions are not supported',
  numerical: 'Numerical questions are not supported',
  matching: 'Matching questions are not supported',
  essay: 'Essay questions are not supported',
  no_answers: 'This text has no answers in braces',
  unclosed: 'The closing brace is missing',
  several_blocks: 'The question has more than one block of answers',
  no_question: 'The question has no text',
  no_key: 'No option is marked as right',
  picture: 'The question has a picture, which cannot be imported',
  same_options: 'Two options read the same. If they hold =, ~ or #, put a backslash before it',
  few_options: 'The question has fewer than two options',
  many_options: `The question has more than ${LIMITS.optionsPerSlide} options`,
  question_long: `The question is longer than ${LIMITS.titleLength} characters`,
  option_long: `An option is longer than ${LIMITS.optionLength} characters`,
  slide_unknown: 'This server does not know this type of slide. It may come from a newer version',
  slide_damaged: 'The slide is damaged and cannot be read',
  element_unknown: 'An element of a kind that this server does not know was left out of the slide',
  picture_missing: 'A picture was left out: it is not in the file',
  picture_damaged: 'A picture was left out: it is damaged, or is no JPEG or PNG',
  picture_large: `A picture was left out: it has more than ${LIMITS.picturePixels / 1e6} megapixels or ${LIMITS.archivePictureBytes / 1024 / 1024} MB`,
  deck_full: `This one and the later ones did not fit: a presentation has at most ${LIMITS.slidesPerDeck} slides`,
  many_skipped: 'This one and some later ones were skipped too, and are not listed',
} as const

export type SkipCode = keyof typeof SKIP_REASONS

const skipped = z.object({
  where: z.string(),
  reason: z.string(),
  code: z.enum(Object.keys(SKIP_REASONS) as SkipCode[]),
  line: z.int().optional().describe('In a text file'),
  slide: z.int().optional().describe('In a presentation, counted from 1'),
  excerpt: z.string().describe('How the question or the slide begins'),
})

export type Skipped = z.output<typeof skipped>

export const startImport = {
  method: 'POST',
  path: '/presentation/import',
  summary: 'Import a deck file (.rostra) or a GIFT file into a new presentation, or append it to one',
  upload: true,
  query: z.object({
    presentation_id: id.optional(),
    from: id.default(1).describe('The first slide or question to take, counted from 1'),
  }),
  reply: z.object({ generationUuid: z.uuid() }),
} as const satisfies Contract

export const getImport = {
  method: 'GET',
  path: '/presentation/import',
  summary: 'How an import stands',
  query: z.object({ generation_uuid: z.guid() }),
  reply: z.object({
    status: z.enum(['pending', 'ok', 'error']),
    presentationId: z.int().nullable(),
    imported: z.int(),
    skipped: z.array(skipped),
    nextFrom: z.int().nullable().describe('The `from` that takes what did not fit'),
    error: errorReply.nullable(),
  }),
} as const satisfies Contract
