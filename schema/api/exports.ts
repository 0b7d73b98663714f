import { z } from 'zod'
import { LANGUAGES } from '../language.ts'
import { byGeneration, type Contract, download, errorReply, id } from './contract.ts'
import { ofGroup } from './groups.ts'
import { ofRun } from './reports.ts'

/** `ROSTRA` is our own deck file. */
export const DECK_FORMATS = ['PDF', 'PPTX', 'ROSTRA'] as const
export const REPORT_FORMATS = ['XLSX', 'PDF'] as const
export type DeckFormat = (typeof DECK_FORMATS)[number]
export type ReportFormat = (typeof REPORT_FORMATS)[number]
export type ExportFormat = DeckFormat | ReportFormat

/** As people know them, in any language. */
export const FORMAT_NAMES = {
  PDF: 'PDF',
  PPTX: 'PPTX',
  XLSX: 'Excel',
  ROSTRA: '.rostra',
  DOCX: 'DOCX',
} satisfies Record<ExportFormat | 'DOCX', string>

const inAnyCase = <const Formats extends readonly string[]>(formats: Formats) =>
  z
    .string()
    .toUpperCase()
    .pipe(z.enum(formats))
    .describe(`${formats.join(', ')}, in any case`)

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

const language = z.enum(LANGUAGES).optional().describe("The account's by default")
const started = z.object({ generationUuid: z.uuid() })

const reportOptions = {
  type: inAnyCase(REPORT_FORMATS),
  language,
  time_zone: z
    .string()
    .max(64)
    .refine(isTimeZone, 'No such time zone')
    .default('UTC')
    .describe('An IANA name'),
}

export const exportDeck = {
  method: 'POST',
  path: '/presentation/export',
  summary: 'Start making a file of a presentation. There is one export of a presentation at a time',
  body: z.object({
    presentation_id: id,
    type: inAnyCase(DECK_FORMATS),
    export_data: z.unknown().optional().describe('Ignored: the server draws the slides'),
    with_answers: z.boolean().default(false).describe('Mark the right answers. A deck file always has them'),
    with_notes: z.boolean().optional().describe('By default a PPTX has them and a PDF has not'),
    language,
  }),
  reply: started,
} as const satisfies Contract

export const exportSessionReport = {
  method: 'POST',
  path: '/session/report/export',
  summary: "Start making a file of a run's report",
  body: ofRun.extend(reportOptions),
  reply: started,
} as const satisfies Contract

export const exportGroupReport = {
  method: 'POST',
  path: '/group/:id/report/export',
  summary: "Start making a file of a group's gradebook",
  params: ofGroup,
  body: z.object(reportOptions),
  reply: started,
} as const satisfies Contract

export const getExport = {
  method: 'GET',
  path: '/presentation/export',
  summary: 'How my export of a presentation or a report stands',
  query: byGeneration,
  reply: z.object({
    status: z.enum(['pending', 'ok', 'error']),
    result: z.string().nullable().describe("The file's URL, which takes the same access token"),
    type: z.enum([...new Set([...DECK_FORMATS, ...REPORT_FORMATS])]),
    presentationId: z.int().nullable(),
    presentationTitle: z.string().describe("Or the group's name"),
    error: errorReply.nullable(),
  }),
} as const satisfies Contract

export const getExportFile = {
  method: 'GET',
  path: '/presentation/export/file',
  summary: 'The file of an export, for whoever started it, while they may still read what it holds',
  query: byGeneration,
  slow: true,
  ...download,
} as const satisfies Contract
