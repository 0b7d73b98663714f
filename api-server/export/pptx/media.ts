// The file's pictures. Each is read and stored once, however often it is shown.
import { createHash } from 'node:crypto'
import type { Size } from '#schema/elements/frame.ts'
import type { DeckSource } from '../sources.ts'
import type { Package, Part } from './package.ts'

export interface PlacedPicture extends Size {
  part: Part
  /** It may have transparent parts. */
  isPng: boolean
}

export interface Media {
  /** Nothing for a picture that has not reached the server. */
  uploaded(fileId: string | null): Promise<PlacedPicture | undefined>
  painted(png: Uint8Array): Part
}

export function createMedia(parts: Package, readPicture: DeckSource['readPicture']): Media {
  const byFile = new Map<string, PlacedPicture | undefined>()
  const byContent = new Map<string, Part>()

  function store(format: 'png' | 'jpeg', content: Uint8Array): Part {
    const hash = createHash('sha256').update(content).digest('hex')
    const part = byContent.get(hash) ?? parts.add(format).write(content)
    byContent.set(hash, part)
    return part
  }

  async function read(fileId: string): Promise<PlacedPicture | undefined> {
    const picture = await readPicture(fileId)
    if (!picture) return undefined
    const { format, content, width, height } = picture
    return { width, height, part: store(format, content), isPng: format === 'png' }
  }

  return {
    async uploaded(fileId) {
      if (fileId === null) return undefined
      if (!byFile.has(fileId)) byFile.set(fileId, await read(fileId))
      return byFile.get(fileId)
    },
    painted: (png) => store('png', png),
  }
}
