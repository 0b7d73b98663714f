// Rows are compressed as they come, so a workbook takes little more memory than its file. No library came near: for
// 200,000 rows of answers write-excel-file took 520 MB, and the streaming writer of ExcelJS 11 s of CPU.
import { constants, deflateRawSync } from 'node:zlib'
import { Zip, ZipPassThrough } from 'fflate'
import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { packageParts, sheetPath, type Written } from './package-parts.ts'
import type { Sheet, Workbook } from './sheet.ts'
import { createStrings } from './strings.ts'
import { createStyles } from './styles.ts'
import { startWorksheet } from './worksheet.ts'

const CHUNK_LENGTH = 262_144

/** Node's zlib is several times as fast as fflate's own. Chunks that each end on a flush make one valid stream. */
class DeflatedEntry extends ZipPassThrough {
  override compression = 8
  protected override process(chunk: Uint8Array<ArrayBuffer>, last: boolean): void {
    const finishFlush = last ? constants.Z_FINISH : constants.Z_SYNC_FLUSH
    this.ondata(null, deflateRawSync(chunk, { level: 5, finishFlush }), last)
  }
}

function createArchive() {
  const chunks: Uint8Array[] = []
  let bytes = 0
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
    bytes += chunk.length
  })
  function open(path: string) {
    const entry = new DeflatedEntry(path)
    zip.add(entry)
    let pending = ''
    function flush(last: boolean): void {
      entry.push(Buffer.from(pending), last)
      pending = ''
      if (bytes > LIMITS.workbookBytes) throw new ApiError('report_too_large')
    }
    return {
      write(xml: string): void {
        pending += xml
        if (pending.length >= CHUNK_LENGTH) flush(false)
      },
      close: () => flush(true),
    }
  }
  return {
    open,
    add(path: string, pieces: Iterable<string>): void {
      const { write, close } = open(path)
      for (const piece of pieces) write(piece)
      close()
    },
    close(): Uint8Array {
      zip.end()
      return Buffer.concat(chunks)
    },
  }
}

/** Rows that do not fit a sheet continue on a further one. */
export function writeWorkbook({ title, language, sheets }: Workbook): Uint8Array {
  const archive = createArchive()
  const tables = { strings: createStrings(), styles: createStyles(language) }
  const written: Written[] = []

  function start(sheet: Sheet, name: string) {
    const entry = archive.open(`xl/${sheetPath(written.length)}`)
    const { add, rows, end } = startWorksheet(sheet, tables, written.length === 0, entry.write)
    function close(): void {
      end()
      entry.close()
      written.push({ ...sheet, name, rows: rows() })
    }
    return { add, rows, close }
  }

  for (const sheet of sheets) {
    let [part, count] = [start(sheet, sheet.name), 1]
    for (const row of sheet.rows) {
      if (part.rows() === LIMITS.sheetRows) {
        part.close()
        part = start(sheet, `${sheet.name} (${++count})`)
      }
      part.add(row)
    }
    part.close()
  }
  archive.add('xl/sharedStrings.xml', tables.strings.xml())
  archive.add('xl/styles.xml', tables.styles.xml())
  for (const [path, xml] of Object.entries(packageParts(title, written))) archive.add(path, [xml])
  return archive.close()
}
