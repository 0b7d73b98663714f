import { decodeText } from '../decode-text.ts'
import { readDelimited } from './read-delimited.ts'
import { readHtmlTables } from './read-html-tables.ts'
import { readXls, readXmlWorkbook, readZippedWorkbook } from './read-workbook.ts'
import { MAX_ROWS, type ReadFault, Refusal, type Sheet } from './sheet.ts'

const ZIP = /^504b0304/
/** An OLE container, or the bare records that some accounting programs still write. */
const XLS = /^(d0cf11e0|090[248]..00)/
const MARKUP = /^<(\?xml|!doctype|!--|[a-z][a-z\d]*[\s>])/i

function readText(file: Uint8Array): Sheet[] {
  const text = decodeText(file)
  if (text === null) throw new Refusal('sheet_type')
  const trimmed = text.trim()
  if (!MARKUP.test(trimmed)) return [{ name: '', rows: readDelimited(text) }]
  if (/<(\w+:)?Workbook[\s>]|<office:spreadsheet[\s>]/.test(trimmed)) return readXmlWorkbook(trimmed)
  if (/<table[\s>]/i.test(trimmed)) return [{ name: '', rows: readHtmlTables(trimmed) }]
  throw new Refusal('sheet_type')
}

/** The visible sheets of a workbook or a text table, less empty rows and sheets. The bytes tell the format. */
export function readSheets(file: Uint8Array): { sheets: Sheet[] } | { fault: ReadFault } {
  const start = Buffer.from(file.subarray(0, 4)).toString('hex')
  const read = ZIP.test(start) ? readZippedWorkbook : XLS.test(start) ? readXls : readText
  try {
    const sheets = read(file).filter(({ rows }) => rows.length > 0)
    if (sheets.reduce((sum, { rows }) => sum + rows.length, 0) > MAX_ROWS) return { fault: 'sheet_too_large' }
    return sheets.length > 0 ? { sheets } : { fault: 'file_empty' }
  } catch (error) {
    return { fault: error instanceof Refusal ? error.fault : 'sheet_damaged' }
  }
}
