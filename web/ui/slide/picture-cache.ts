import type { Picture } from '#render/painter.ts'
import { type PictureVariant, pictureUrl } from '#schema/picture.ts'

/** More than one slide can show, or its pictures would push each other out. */
const PICTURES_KEPT = 1200
const RETRY_MS = { first: 1000, longest: 15_000 }

type LocalCopies = (fileId: string) => Promise<Blob | undefined>

/** Pictures for canvases. `onChange` is called when painting again would show more, or should ask again. */
export function createPictureCache(onChange: () => void) {
  /** By URL. Null while one is on its way. */
  const pictures = new Map<string, Picture | null>()
  const delays = new Map<string, number>()
  const sources = new Set<LocalCopies>()

  async function load(fileId: string, url: string): Promise<void> {
    const copy = (await Promise.all([...sources].map((source) => source(fileId)))).find(Boolean)
    const source = new Image()
    try {
      await new Promise((resolve, reject) => {
        source.onload = resolve
        source.onerror = reject
        source.src = copy ? URL.createObjectURL(copy) : url
      })
      pictures.set(url, { source, width: source.naturalWidth, height: source.naturalHeight })
    } catch {
      // A colleague's picture can reach the deck before it reaches the server.
      const delay = delays.get(url) ?? RETRY_MS.first
      delays.set(url, Math.min(RETRY_MS.longest, delay * 1.5))
      await new Promise((resolve) => setTimeout(resolve, delay))
      pictures.delete(url)
    }
    if (copy) URL.revokeObjectURL(source.src)
    onChange()
  }

  return {
    get(fileId: string, variant: PictureVariant): Picture | undefined {
      const url = pictureUrl(fileId, variant)
      const known = pictures.get(url) ?? pictures.get(pictureUrl(fileId))
      if (known || pictures.has(url)) return known ?? undefined
      if (pictures.size >= PICTURES_KEPT) pictures.delete(pictures.keys().next().value ?? '')
      pictures.set(url, null)
      void load(fileId, url)
      return undefined
    },
    /** Looks among these copies before it asks the server, until the result is called. */
    prefer(source: LocalCopies): () => void {
      sources.add(source)
      return () => sources.delete(source)
    },
  }
}
