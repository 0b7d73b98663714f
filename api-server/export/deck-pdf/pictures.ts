import { LRUCache } from 'lru-cache'
import sharp from 'sharp'
import { shownPart } from '#render/elements/image.ts'
import type { Picture } from '#render/painter.ts'
import { ApiError } from '#schema/api/errors.ts'
import { clamp } from '#schema/design/fields.ts'
import { fitted, type Size } from '#schema/elements/frame.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { decodePicture } from '../canvas/picture.ts'
import type { DeckSource, StoredPicture } from '../sources.ts'
import type { Cut, CutScene } from './cuts.ts'

/** Pixels to a unit of the slide: 192 to the inch, and all that a stored picture has for a whole slide. */
const FINEST = 2

const areaOf = ({ width, height }: Size) => width * height

/** How finely these cuts can be kept in so many pixels. */
function densityOf(cuts: Iterable<Cut>, pixels: number): number {
  const area = [...cuts].reduce((sum, cut) => sum + Math.min(areaOf(cut), LIMITS.pictureSide ** 2), 0)
  return Math.min(FINEST, Math.sqrt(pixels / area))
}

/** Along one side: the picture's length once it is scaled, and where the shown part starts and how long it is. */
function span(whole: number, start: number, length: number, wanted: number) {
  const scale = Math.min(1, wanted / length)
  const scaled = Math.max(1, Math.round(whole * scale))
  const from = clamp(Math.round(start * scale), { min: 0, max: scaled - 1 })
  return [scaled, from, clamp(Math.round(length * scale), { min: 1, max: scaled - from })] as const
}

async function cutOut(stored: StoredPicture, cut: Cut, density: number): Promise<Picture | undefined> {
  const part = shownPart(stored, cut, cut)
  const shown = cut.scaling === 'contain' ? fitted(part, cut) : cut
  const wanted = (side: number) => Math.min(side, LIMITS.pictureSide) * density
  const [across, left, width] = span(stored.width, part.x, part.width, wanted(shown.width))
  const [down, top, height] = span(stored.height, part.y, part.height, wanted(shown.height))
  const content = await sharp(stored.content)
    .resize(across, down, { fit: 'fill' })
    .extract({ left, top, width, height })
    .png({ compressionLevel: 0 })
    .toBuffer()
    .catch(() => undefined)
  return content && decodePicture({ format: 'png', width, height, content })
}

/** Gives one scene's pictures at a time, without those that are missing or damaged. The more a deck has, the coarser they are. */
export function pictureLoader(scenes: readonly CutScene[], readPicture: DeckSource['readPicture']) {
  const inDeck = densityOf(new Map(scenes.flatMap(({ cuts }) => [...cuts])).values(), LIMITS.pdfPixels)
  // A picture that is drawn again is in the file once.
  const recent = new LRUCache<string, Picture>({ maxSize: LIMITS.pdfPixelsPerSlide, sizeCalculation: areaOf })
  let bytes = 0
  return async ({ cuts }: CutScene): Promise<Map<string, Picture>> => {
    const density = Math.min(inDeck, densityOf(cuts.values(), LIMITS.pdfPixelsPerSlide))
    const pictures = new Map<string, Picture>()
    for (const [key, cut] of cuts) {
      const name = `${density} ${key}`
      const stored = recent.has(name) ? undefined : await readPicture(cut.file)
      const picture = stored ? await cutOut(stored, cut, density) : recent.get(name)
      if (!picture) continue
      // About what it adds to the file, which is held in memory and cannot be asked for its size.
      if (stored) bytes += (stored.content.length * areaOf(picture)) / areaOf(stored)
      if (bytes > LIMITS.pdfPictureBytes) throw new ApiError('export_too_large')
      recent.set(name, picture)
      pictures.set(key, picture)
    }
    return pictures
  }
}
