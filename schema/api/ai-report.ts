import { z } from 'zod'
import { generationStatus, progress } from './ai-fields.ts'
import { byGeneration, type Contract, download, id } from './contract.ts'

const reportStatus = generationStatus.extend({
  result: z.string().nullable().describe("The file's URL, which takes the same access token"),
  type: z.literal('DOCX'),
  presentationId: z.int().nullable(),
  presentationTitle: z.string(),
  progress: progress.nullable(),
})

export const getAiReportCost = {
  method: 'GET',
  path: '/presentation/ai/report/cost',
  summary: 'The most that a DOCX report of a presentation would cost, and my latest one',
  query: z.object({ id_presentation: id }),
  reply: z.object({
    cost: z.int(),
    slides: z.int().describe('The content slides that it would cover'),
    latest: z.object({ generationUuid: z.uuid(), date_creation: z.iso.datetime() }).nullable(),
  }),
} as const satisfies Contract

export const startAiReport = {
  method: 'POST',
  path: '/presentation/ai/report',
  summary: "Start writing a DOCX report from a presentation's content slides",
  body: z.object({
    id_presentation: id,
    type: z.string().toUpperCase().pipe(z.literal('DOCX')).default('DOCX'),
  }),
  reply: reportStatus,
} as const satisfies Contract

export const getAiReport = {
  method: 'GET',
  path: '/presentation/ai/report',
  summary: 'How my DOCX report stands',
  query: byGeneration,
  reply: reportStatus,
} as const satisfies Contract

export const getAiReportFile = {
  method: 'GET',
  path: '/presentation/ai/report/file',
  summary: 'A DOCX report, for whoever paid for it, while they may still read the presentation',
  query: byGeneration,
  slow: true,
  ...download,
} as const satisfies Contract
