import { ImageRun } from 'docx'
import sharp from 'sharp'
import { fitted } from '#schema/elements/frame.ts'
import type { DeckSource } from '../sources.ts'
import { TEXT_WIDTH } from './styles.ts'
import { printable } from './writing.ts'

/** In pixels, of 15 twips each. A taller picture would leave large gaps at the feet of pages. */
const ROOM = { width: Math.floor(TEXT_WIDTH / 15), height: 260 }
/** 240 to the inch. */
const DENSITY = 2.5
/** Of all pictures, so that the paper can be mailed. Those that would pass it are left out. */
const MOST_BYTES = 15 * 1024 * 1024
/** A larger PNG is a photo. */
const DRAWING_BYTES = 300 * 1024

async function scaled(content: Uint8Array, isPhoto: boolean) {
  const picture = sharp(content)
    .resize(Math.round(ROOM.width * DENSITY), ROOM.height * DENSITY, {
      fit: 'inside',
      withoutEnlargement: true,
    })
    .flatten({ background: 'white' })
  const png = isPhoto ? undefined : await picture.clone().png().toBuffer()
  if (png && png.length <= DRAWING_BYTES) return { type: 'png' as const, data: png }
  return { type: 'jpg' as const, data: await picture.jpeg({ quality: 82 }).toBuffer() }
}

/** Gives nothing for a picture that is missing or damaged: it is not worth the whole paper. */
export function picturePlacer(readPicture: DeckSource['readPicture']) {
  let bytes = 0
  return async (file: string, alt: string): Promise<ImageRun | undefined> => {
    const stored = await readPicture(file)
    const picture = stored && (await scaled(stored.content, stored.format === 'jpeg').catch(() => undefined))
    if (!picture || bytes + picture.data.length > MOST_BYTES) return undefined
    bytes += picture.data.length
    const { width, height } =
      stored.width > ROOM.width || stored.height > ROOM.height ? fitted(stored, ROOM) : stored
    return new ImageRun({
      ...picture,
      transformation: { width, height },
      altText: { name: file, description: printable(alt) },
    })
  }
}
