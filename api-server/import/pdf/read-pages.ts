import { around, centreOf, fitted, SLIDE_BOX, upright } from '#schema/elements/frame.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { encodePixels } from '../pictures/pixels.ts'
import { type ImportSource, type Reading, skippedAt } from '../reading.ts'
import { type ContentSlide, type Note, SlideDamaged, takeSlides } from '../slides/take-slides.ts'
import { openPdf, type Page } from './document.ts'
import { pageLinks } from './page-links.ts'
import { pagePicture, surroundOf } from './page-picture.ts'
import { pageText } from './page-text.ts'

const idOf = (number: number) => `page-${number}`

/** Unseen shapes over the picture. */
function linkShapes(links: ReturnType<typeof pageLinks>, number: number, source: ImportSource, note: Note) {
  const shapes = links.flatMap(({ box, target }) => {
    if (box.width * box.height === 0 || (target && 'page' in target && target.page === number)) return []
    const isTaken = (page: number) => page >= source.from && page < source.from + source.slideLimit
    const link = target && 'page' in target ? isTaken(target.page) && { slide: idOf(target.page) } : target
    if (!link) note('page_link')
    return link ? [{ kind: 'shape' as const, frame: upright(box), link }] : []
  })
  if (shapes.length > LIMITS.pdfLinksPerPage) note('page_links_cut')
  return shapes.slice(0, LIMITS.pdfLinksPerPage)
}

async function slideOf(page: Page, number: number, source: ImportSource, note: Note): Promise<ContentSlide> {
  const pixels = await pagePicture(page)
  const kept = await source.keepPicture(idOf(number), await encodePixels(pixels))
  if ('fault' in kept) note(kept.fault)
  const { heading, transcript, isCut } = pageText(page)
  if (isCut) note('page_text_long')
  const frame = around(centreOf(SLIDE_BOX), fitted(pixels, SLIDE_BOX))
  const file = 'id' in kept ? kept.id : null
  return {
    id: idOf(number),
    background: { fill: surroundOf(pixels), picture: null, veil: 0 },
    elements: [
      { kind: 'image', frame, file, scaling: 'contain', alt: heading, transcript },
      ...linkShapes(pageLinks(page, frame), number, source, note),
    ],
  }
}

export async function readPages(source: ImportSource): Promise<Reading> {
  const document = await openPdf(source.file)
  const reading = await takeSlides(source, document.count, async (number, note) => {
    const slide = await document.withPage(number, (page) => slideOf(page, number, source, note))
    if (!slide) throw new SlideDamaged()
    return slide
  })
  if (document.replacedFonts().size > 0) reading.skipped.unshift(skippedAt({ excerpt: '' }, 'pdf_fonts'))
  return reading
}
