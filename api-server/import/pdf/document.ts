import { ApiError } from '#schema/api/errors.ts'
import type { Point, Size } from '#schema/elements/frame.ts'
import { lendFonts } from './lend-fonts.ts'
import { type Pdfium, startPdfium } from './pdfium.ts'

/** A wrong password, and a scheme that needs a certificate or a server. */
const LOCKED = [4, 5]

export interface Page extends Pdfium {
  document: number
  page: number
  /** The handle of its characters. */
  text: number
  /** In points, as it is shown: cropped and turned. */
  size: Size
}

async function openDocument(file: Uint8Array) {
  const pdfium = await startPdfium()
  const { call, memory, malloc } = pdfium
  const replacedFonts = lendFonts(pdfium)
  const address = malloc(file.length)
  memory(address).set(file)
  const document = call('FPDF_LoadMemDocument', address, file.length, 0)
  if (!document)
    throw new ApiError(LOCKED.includes(call('FPDF_GetLastError')) ? 'archive_locked' : 'archive_damaged')

  return {
    count: call('FPDF_GetPageCount', document),
    replacedFonts,
    /** Nothing, for a page that cannot be opened. */
    async withPage<Result>(
      number: number,
      use: (page: Page) => Promise<Result>,
    ): Promise<Result | undefined> {
      const page = call('FPDF_LoadPage', document, number - 1)
      if (!page) return undefined
      const text = call('FPDFText_LoadPage', page)
      const size = { width: call('FPDF_GetPageWidthF', page), height: call('FPDF_GetPageHeightF', page) }
      const hasArea = size.width * size.height > 0 && Number.isFinite(size.width * size.height)
      const result = hasArea ? await use({ ...pdfium, document, page, text, size }) : undefined
      call('FPDFText_ClosePage', text)
      call('FPDF_ClosePage', page)
      return result
    },
  }
}

/** How PDFium ends when it runs out of memory or of stack, or fails one of its own checks. */
const isCrash = (error: unknown) =>
  error instanceof WebAssembly.RuntimeError || (error instanceof RangeError && /stack/.test(error.message))

/** A page that brings PDFium down costs only itself: the document is opened again for the next one. */
export async function openPdf(file: Uint8Array) {
  const open = () =>
    openDocument(file).catch((error: unknown) => {
      throw isCrash(error) ? new ApiError('archive_damaged') : error
    })
  let document = await open()
  return {
    count: document.count,
    replacedFonts: () => document.replacedFonts,
    withPage: <Result>(number: number, use: (page: Page) => Promise<Result>): Promise<Result | undefined> =>
      document.withPage(number, use).catch(async (error: unknown) => {
        if (!isCrash(error)) throw error
        document = await open()
        return undefined
      }),
  }
}

/** PDFium gives whole numbers. */
const FINE = 100_000

/** Where a point of the page's own coordinates is shown, when the page is shown at this size. */
export function shownAt(
  { call, memory, scratch, page }: Page,
  { x, y }: Point,
  { width, height }: Size,
): Point {
  call('FPDF_PageToDevice', page, 0, 0, FINE, FINE, 0, x, y, scratch, scratch + 4)
  const [across, down] = [memory(scratch).readInt32LE(0), memory(scratch).readInt32LE(4)]
  return { x: (across / FINE) * width, y: (down / FINE) * height }
}
