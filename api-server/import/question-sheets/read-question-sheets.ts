import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import type { Entry } from '../questions/question.ts'
import { takeQuestions } from '../questions/take-questions.ts'
import type { Format, ImportSource } from '../reading.ts'
import { readDelimited } from '../sheets/read-delimited.ts'
import { MAX_ROWS, mayBeXls, type ReadFault, type Sheet } from '../sheets/sheet.ts'
import { headsAnswers } from './columns.ts'
import { headedTable, sheetEntries } from './sheet-entries.ts'

/** Too short to hold more rows than a table may have. */
const SAMPLE_LENGTH = 2 * MAX_ROWS
/** A locked or damaged Office file does not show whether it is a table or slides. */
const ERRORS: Partial<Record<ReadFault, ErrorCode>> = {
  sheet_locked: 'archive_locked',
  sheet_damaged: 'archive_damaged',
}

/** Nothing for a file that is no table at all. */
export async function tableEntries(
  file: Uint8Array | string,
  dateFormat?: string,
): Promise<Entry[] | undefined> {
  // SheetJS takes longer to load than most other files take to read.
  const { readSheets } = await import('../sheets/read-sheets.ts')
  const read = readSheets(file, dateFormat)
  if ('fault' in read) {
    if (read.fault === 'sheet_type') return undefined
    throw new ApiError(ERRORS[read.fault] ?? read.fault)
  }
  const entries = sheetEntries(read.sheets)
  if (!entries) throw new ApiError('no_question_columns')
  return entries
}

function isRegular({ rows }: Sheet): boolean {
  const isProse = (cells: string[]) => cells.length < 2 || /[.!?…]$/.test(cells.at(-1) ?? '')
  const widths = rows.filter(({ cells }) => !isProse(cells)).map(({ cells }) => cells.length)
  const median = widths.toSorted((a, b) => a - b)[widths.length >> 1]
  return widths.length > 1 && widths.filter((width) => width === median).length >= rows.length * 0.7
}

/** What the start of a text shows: a table of questions with a header or without one, some other table, or none. */
export function tableSigns(text: string): 'headed' | 'bare' | 'other' | undefined {
  const sheet = { name: '', rows: readDelimited(text.slice(0, SAMPLE_LENGTH)) }
  if (headedTable(sheet)) return 'headed'
  if (sheetEntries([sheet])) return 'bare'
  return sheet.rows.some(headsAnswers) ||
    isRegular(sheet) ||
    text.slice(0, 1000).split('\t').length > 2 * sheet.rows.length
    ? 'other'
    : undefined
}

async function mayBeWorkbook({ file, archive }: ImportSource): Promise<boolean> {
  if (!archive) return mayBeXls(file)
  if ([...archive.keys()].some((path) => /^\/?xl\//i.test(path))) return true
  return Buffer.from((await archive.get('mimetype')?.read()) ?? []).includes('opendocument.spreadsheet')
}

/** xlsx, xls and ods. A table in a text file is told from the other texts in `read-question-text.ts`. */
export const readQuestionWorkbook: Format = async (source) => {
  // A cell in the default date format is displayed as the reader's country writes dates.
  const dateFormat = source.language === 'ru' ? 'dd"."mm"."yyyy' : 'm/d/yyyy'
  const entries = (await mayBeWorkbook(source)) ? await tableEntries(source.file, dateFormat) : undefined
  return entries && takeQuestions(source, entries)
}
