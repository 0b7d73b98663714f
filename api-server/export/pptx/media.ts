// The file's pictures. Each is stored once, however often it is shown.
import { createHash } from 'node:crypto'
import sharp from 'sharp'
import { fitted, type Size, SLIDE_SIZE } from '#schema/elements/frame.ts'
import type { PictureFormat } from '#schema/picture.ts'
import type { DeckSource, StoredPicture } from '../sources.ts'
import type { Package, Part } from './package.ts'

type Placed = Size & { part: Part }

/** There is nothing for a picture that has not reached the server. */
export interface Media {
  uploaded(fileId: string | null): Promise<Placed | undefined>
  /** Cut to the slide's proportions, with this colour behind it. */
  background(fileId: string | null, ground: string): Promise<Placed | undefined>
  painted(png: Uint8Array): Part
}

/** LibreOffice ignores a background's crop, and no background has a fill to show through it. */
async function asBackground(picture: StoredPicture, ground: string): Promise<StoredPicture> {
  const { format, content } = picture
  const cut = fitted(SLIDE_SIZE, picture)
  const [width, height] = [Math.ceil(cut.width), Math.ceil(cut.height)]
  if (format === 'jpeg' && width === picture.width && height === picture.height) return picture
  const covering = sharp(content)
    .resize(width, height)
    .flatten({ background: ground })
    .toFormat(format, format === 'jpeg' ? { quality: 90 } : {})
  // A damaged file is not worth the whole export.
  return { format, width, height, content: await covering.toBuffer().catch(() => content) }
}

export function createMedia(parts: Package, readPicture: DeckSource['readPicture']): Media {
  const byUse = new Map<string, Placed | undefined>()
  const byContent = new Map<string, Part>()

  function store(format: PictureFormat, content: Uint8Array): Part {
    const hash = createHash('sha256').update(content).digest('hex')
    const part = byContent.get(hash) ?? parts.add(format).write(content)
    byContent.set(hash, part)
    return part
  }

  async function place(fileId: string | null, ground?: string): Promise<Placed | undefined> {
    const use = `${fileId} ${ground}`
    if (fileId === null || byUse.has(use)) return byUse.get(use)
    const stored = await readPicture(fileId)
    const picture = stored && ground ? await asBackground(stored, ground) : stored
    const placed = picture && {
      width: picture.width,
      height: picture.height,
      part: store(picture.format, picture.content),
    }
    byUse.set(use, placed)
    return placed
  }

  return { uploaded: place, background: place, painted: (png) => store('png', png) }
}
