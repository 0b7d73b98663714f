import { ApiError } from '#schema/api/errors.ts'
import type { Format } from '../reading.ts'

const HEAD_BYTES = 2048
/** Something may stand before the header, such as a mail's fields. A text that only mentions it is no PDF. */
const HEADER = /^%PDF-|^.{1,1024}%PDF-\d\.\d\s+(%[^\r\n]*[\r\n]\s*)*\d+\s+\d+\s+obj/s

/** PDFium would mend a file that is cut off, and give blank pages for what is gone. */
function isWhole(file: Buffer): boolean {
  const end = Math.max(file.lastIndexOf('%%EOF'), file.lastIndexOf('startxref'))
  return end >= 0 && !file.includes(' obj', end)
}

/** One that is cut off is refused. */
export function isPdf(content: Uint8Array): boolean {
  const file = Buffer.from(content.buffer, content.byteOffset, content.length)
  if (!HEADER.test(file.toString('latin1', 0, HEAD_BYTES))) return false
  if (!isWhole(file)) throw new ApiError('archive_damaged')
  return true
}

export const readPdf: Format = async (source) => {
  if (source.archive || !isPdf(source.file)) return undefined
  const { readPages } = await import('./read-pages.ts')
  return readPages(source)
}
