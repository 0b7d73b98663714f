import { paintSlide } from '#render/paint-slide.ts'
import type { Picture } from '#render/painter.ts'
import { ApiError } from '#schema/api/errors.ts'
import { deckFiles } from '#schema/deck/deck.ts'
import { designOf, sceneOf } from '#schema/deck/scene.ts'
import { createHost } from '../canvas/host.ts'
import { createPdf } from '../canvas/pdf.ts'
import { decodePicture } from '../canvas/picture.ts'
import type { DeckSource } from '../sources.ts'

const PAGE = { width: 960, height: 540 }

export async function deckPdf({ deck, language, answers, readPicture }: DeckSource): Promise<Uint8Array> {
  const slides = deck.slides.filter(({ hidden }) => !hidden)
  if (slides.length === 0) throw new ApiError('deck_hidden')
  const pictures = new Map<string, Picture>()
  for (const id of deckFiles({ ...deck, slides })) {
    const stored = await readPicture(id)
    const picture = stored && (await decodePicture(stored))
    if (picture) pictures.set(id, picture)
  }
  const [pdf, host] = [createPdf(deck.name), createHost(language, pictures)]
  for (const slide of slides)
    paintSlide(pdf.addPage(PAGE), host, sceneOf(designOf(deck), slide, answers), PAGE.width)
  return pdf.close()
}
