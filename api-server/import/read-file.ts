import { ApiError } from '#schema/api/errors.ts'
import { isArchive } from '#schema/archive.ts'
import { readDeckFile } from '../deck-file/read-deck-file.ts'
import { openArchive } from './archive.ts'
import { readQuestions } from './read-questions.ts'
import type { Format, ImportSource, Reading } from './reading.ts'

/** Asked in this order. Each knows its files by their content: a name says nothing. */
const FORMATS: Format[] = [readDeckFile, readQuestions]

export async function readFile(source: Omit<ImportSource, 'archive'>): Promise<Reading> {
  const archive = isArchive(source.file) ? await openArchive(source.file) : undefined
  for (const read of FORMATS) {
    const reading = await read({ ...source, archive })
    if (reading) return reading
  }
  throw new ApiError('wrong_file_type')
}
