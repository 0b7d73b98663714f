import { z } from 'zod'
import { SKIP_REASONS, type SkipCode } from '../import/reasons.ts'
import { byGeneration, type Contract, errorReply, id, VISIBLE } from './contract.ts'

const skipped = z.object({
  where: z.string().describe('`line 3`, `row 3`, `slide 3`, `slides 16–19` or `file`'),
  reason: z.string(),
  code: z.enum(Object.keys(SKIP_REASONS) as SkipCode[]),
  line: z.int().optional().describe('In a text file'),
  row: z.int().optional().describe('In a spreadsheet'),
  slide: z.int().optional().describe('In a presentation, counted from 1'),
  lastSlide: z.int().optional().describe('If it is about several slides'),
  excerpt: z.string().describe('How the question or the slide begins'),
})

export type Skipped = z.output<typeof skipped>

const progress = z.object({
  stage: z.enum(['waiting', 'converting', 'reading', 'saving']),
  done: z.int(),
  total: z.int().describe('The slides or questions to read. 0 until they are counted'),
})

export type ImportProgress = z.output<typeof progress>

const kind = z.enum(['questions', 'slides', 'deck'])

export type ImportKind = z.output<typeof kind>

export const startImport = {
  method: 'POST',
  path: '/presentation/import',
  summary: 'Import a file of slides or questions into a new presentation, or append it to one',
  upload: true,
  query: z.object({
    presentation_id: id.optional(),
    folder_id: id.optional().describe('Where to keep the new presentation'),
    visible: z.stringbool().optional().describe(VISIBLE),
    from: id.default(1).describe('The first slide or question to take, counted from 1'),
  }),
  reply: z.object({ generationUuid: z.uuid() }),
} as const satisfies Contract

export const getImport = {
  method: 'GET',
  path: '/presentation/import',
  summary: 'How an import stands',
  query: byGeneration,
  reply: z.object({
    status: z.enum(['pending', 'ok', 'error']),
    fileName: z.string(),
    kind: kind.describe('What the file seems to hold'),
    progress: progress.nullable().describe('While it is pending'),
    presentationId: z.int().nullable(),
    imported: z.int(),
    firstSlideId: z.string().nullable().describe('The first new slide, if they were appended'),
    skipped: z.array(skipped).describe('What was left out'),
    simplified: z.array(skipped).describe('What was imported in a simpler form'),
    nextFrom: z.int().nullable().describe('The `from` that takes what is left'),
    error: errorReply.nullable(),
  }),
} as const satisfies Contract
