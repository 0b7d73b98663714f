// Makes one file. Each writer is loaded only when it is needed: a workbook has no use for fonts.
import type { DeckFormat, ReportFormat } from '#schema/api/exports.ts'
import type { Orders } from '#schema/db/exports.ts'
import { sessionReport } from '#schema/reports/session-report.ts'
import { serveCalls } from '../platform/worker-channel.ts'
import { type GroupRef, type RunRef, readGradebook, readRun } from '../reports/fold-run.ts'
import type { RunReader } from '../reports/run-reader.ts'
import type { WrittenReport } from './docx/report-docx.ts'
import type { DeckSource, GroupSource, Reader, SessionSource } from './sources.ts'

type Writers<Format extends string, Source> = Record<
  Format,
  () => Promise<(source: Source) => Promise<Uint8Array>>
>

const DECK_WRITERS: Writers<DeckFormat, DeckSource> = {
  PDF: async () => (await import('./deck-pdf/deck-pdf.ts')).deckPdf,
  PPTX: async () => (await import('./pptx/deck-pptx.ts')).deckPptx,
  ROSTRA: async () => (await import('../deck-file/write-deck-file.ts')).deckFile,
}

const SESSION_WRITERS: Writers<ReportFormat, SessionSource> = {
  XLSX: async () => (await import('./report-files/session-workbook.ts')).sessionWorkbook,
  PDF: async () => (await import('./report-files/session-pdf.ts')).sessionPdf,
}

const GROUP_WRITERS: Writers<ReportFormat, GroupSource> = {
  XLSX: async () => (await import('./report-files/group-workbook.ts')).groupWorkbook,
  PDF: async () => (await import('./report-files/group-pdf.ts')).groupPdf,
}

type ReportOrder = Reader & { format: ReportFormat }

const calls = {
  async deck({ format, ...order }: Orders['deck'], updates: Uint8Array[]): Promise<Uint8Array> {
    const deck = (await import('./stored-deck.ts')).deckOf(updates)
    const write = await DECK_WRITERS[format]()
    return write({ ...order, deck, readPicture: (fileId) => server.readPicture(fileId) })
  },
  async session(
    { format, ...source }: ReportOrder & Omit<SessionSource, 'report' | 'readPicture'>,
    ref: RunRef,
  ): Promise<Uint8Array> {
    const { record } = await readRun(server, ref)
    const write = await SESSION_WRITERS[format]()
    return write({
      ...source,
      report: sessionReport(record),
      readPicture: (fileId) => server.readPicture(fileId),
    })
  },
  async group({ format, ...reader }: ReportOrder, ref: GroupRef): Promise<Uint8Array> {
    const write = await GROUP_WRITERS[format]()
    return write({ ...reader, gradebook: await readGradebook(server, ref) })
  },
  async report(report: WrittenReport): Promise<Uint8Array> {
    const { reportDocx } = await import('./docx/report-docx.ts')
    return reportDocx(report, (fileId) => server.readPicture(fileId))
  },
}

export type ExportCalls = typeof calls

const server = serveCalls<RunReader & Pick<DeckSource, 'readPicture'>>(calls)
