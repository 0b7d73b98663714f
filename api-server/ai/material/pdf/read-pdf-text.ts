import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { openPdf } from '../../../import/pdf/document.ts'
import { type Material, materialOf } from '../plain-lines.ts'
import { type PageLines, pageLines } from './page-lines.ts'
import { paragraphsOf } from './paragraphs.ts'
import { withoutRunningHeads } from './running-heads.ts'

export interface PageOrder {
  fromPage: number
  /** Pages that are not begun by then are left for the next reading. */
  pagesMs: number
}

/** Read before the first page, only to learn the running heads. */
const EARLIER_PAGES = 2
const DAMAGED: PageLines = { height: 0, lines: [] }

/** A scanner may stamp a few words on a page. A picture's dictionary is never compressed. */
function isScan(file: Uint8Array, text: string): boolean {
  if (!/\p{L}/u.test(text)) return true
  return text.length < LIMITS.materialMin && /\/Subtype\s*\/Image/.test(Buffer.from(file).toString('latin1'))
}

export async function readPdfText(file: Uint8Array, { fromPage, pagesMs }: PageOrder): Promise<Material> {
  const lateAt = performance.now() + pagesMs
  const document = await openPdf(file)
  if (fromPage > document.count) throw new ApiError(document.count > 0 ? 'from_past_end' : 'archive_damaged')
  const first = Math.max(1, fromPage - EARLIER_PAGES)
  const pages: PageLines[] = []
  let [number, length] = [first, 0]
  for (; number <= document.count; number++) {
    if (number > fromPage && performance.now() >= lateAt) break
    const page = (await document.withPage(number, async (open) => pageLines(open))) ?? DAMAGED
    const hasText = length > 0
    if (number >= fromPage) length += page.lines.reduce((sum, { text }) => sum + text.length + 1, 0)
    if (hasText && length > LIMITS.materialLength) break
    pages.push(page)
  }
  if (pages.every((page) => page === DAMAGED)) throw new ApiError('archive_damaged')
  const { text, isCut } = materialOf(paragraphsOf(withoutRunningHeads(pages).slice(fromPage - first)))
  if (isScan(file, text)) throw new ApiError('material_scanned')
  const nextPage = number <= document.count ? number : null
  return { text, isCut: isCut || nextPage !== null, nextPage }
}
