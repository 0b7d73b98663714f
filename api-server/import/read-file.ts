import * as Y from 'yjs'
import { ApiError } from '#schema/api/errors.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import { isArchive } from '#schema/import/file-head.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { readDeckFile } from '../deck-file/read-deck-file.ts'
import { openArchive } from './archive.ts'
import { foreignKindOf, unreadKindOf } from './foreign-files.ts'
import { readOffice } from './office/read-office.ts'
import { readPdf } from './pdf/read-pdf.ts'
import { readPptx } from './pptx/read-pptx.ts'
import { readQuestionWorkbook } from './question-sheets/read-question-sheets.ts'
import { readQuestionText } from './read-question-text.ts'
import type { Format, ImportSource, Reading } from './reading.ts'

/** Asked in this order, after the deck file's reader. Each knows its files by their content: a name says nothing. */
const FORMATS: Format[] = [readPptx, readPdf, readOffice, readQuestionWorkbook, readQuestionText]

/**
 * A small file can make a huge document: each line break and each cell of a table is a record of its own. So
 * the slides are first built here, under the worker's limits, where that cannot bring the server down.
 */
function checkSize({ found }: Reading): void {
  const doc = new Y.Doc()
  addSlides(
    doc,
    found.map(({ draft }) => draft),
  )
  if (Y.encodeStateAsUpdate(doc).length > LIMITS.deckBytes) throw new ApiError('deck_too_large')
}

/** Only a deck file may pass these. */
function checkLimits({ file, archive }: ImportSource): void {
  if (file.length > LIMITS.importBytes) throw new ApiError('file_too_large')
  const unpacked = [...(archive?.values() ?? [])].reduce((sum, { size }) => sum + size, 0)
  if (unpacked > LIMITS.importUnpackedBytes) throw new ApiError('archive_overfull')
}

async function readOther(source: ImportSource): Promise<Reading> {
  const foreign = foreignKindOf(source)
  if (foreign) throw new ApiError(foreign)
  checkLimits(source)
  for (const read of FORMATS) {
    const reading = await read(source)
    if (reading) return reading
  }
  throw new ApiError(unreadKindOf(source))
}

export async function readFile(order: Omit<ImportSource, 'archive'>): Promise<Reading> {
  const { file } = order
  if (file.length === 0) throw new ApiError('file_empty')
  const archive = isArchive(file) ? await openArchive(file, LIMITS.archiveUnpackedBytes) : undefined
  const source = { ...order, archive }
  const reading = (await readDeckFile(source)) ?? (await readOther(source))
  checkSize(reading)
  return reading
}
