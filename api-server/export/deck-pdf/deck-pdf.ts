import { paintSlide } from '#render/paint-slide.ts'
import { ApiError } from '#schema/api/errors.ts'
import { designOf, printedScene } from '#schema/deck/scene.ts'
import { paletteOf } from '#schema/design/look.ts'
import { type Box, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { enginesOf, loadEngines } from '../canvas/engines.ts'
import { createHost } from '../canvas/host.ts'
import { createPdf, type Page } from '../canvas/pdf.ts'
import { notesOf } from '../notes.ts'
import type { DeckSource } from '../sources.ts'
import { cutScene } from './cuts.ts'
import { addHandout } from './handout.ts'
import { addLinks } from './links.ts'
import { pictureLoader } from './pictures.ts'
import { inReadingLayers } from './reading-layers.ts'

/** In points: PowerPoint's wide slide. */
const PAGE: Box = { x: 0, y: 0, width: 960, height: 540 }

export async function deckPdf({
  deck,
  language,
  answers,
  notes,
  readPicture,
}: DeckSource): Promise<Uint8Array> {
  const slides = deck.slides
    .filter(({ hidden }) => !hidden)
    .map((slide) => ({ slide, scene: cutScene(printedScene(designOf(deck), slide, answers)) }))
  if (slides.length === 0) throw new ApiError('deck_hidden')
  const printed = new Set(slides.map(({ slide }) => slide.id))
  const picturesOf = pictureLoader(
    slides.map(({ scene }) => scene),
    readPicture,
  )
  const pdf = createPdf(deck.name)

  for (const [at, { slide, scene }] of slides.entries()) {
    // One a slide, so that its layouts and pictures are let go.
    const engines = await loadEngines(scene.elements.flatMap(enginesOf))
    const host = { ...createHost(language, await picturesOf(scene)), ...engines }
    function drawSlide(page: Page, { x, y, width, height }: Box): void {
      page.annotateNamedDestination(0, 0, slide.id)
      page.save()
      page.beginPath()
      page.rect(x, y, width, height)
      page.clip()
      page.translate(x, y)
      page.scale(width / SLIDE_SIZE.width, width / SLIDE_SIZE.width)
      const setting = { host, palette: paletteOf(scene.look) }
      paintSlide(
        page,
        host,
        { ...scene, elements: inReadingLayers(setting, scene.elements) },
        SLIDE_SIZE.width,
      )
      addLinks(page, setting, scene.elements, printed)
      page.restore()
    }
    if (notes)
      addHandout(pdf, host, {
        title: deck.name,
        notes: notesOf(slide, answers),
        place: [at + 1, slides.length],
        drawSlide,
      })
    else drawSlide(pdf.addPage(PAGE), PAGE)
  }
  return pdf.close()
}
