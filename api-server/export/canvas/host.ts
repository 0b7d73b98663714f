// The server as a place to paint slides.
import { Path2D as ServerPath } from '@napi-rs/canvas'
import type { Host, Picture } from '#render/painter.ts'
import type { Language } from '#schema/language.ts'
import { createBitmap } from './bitmap.ts'

/** `pictures` is read at each use, so it may change from slide to slide. */
export function createHost(language: Language, pictures: ReadonlyMap<string, Picture> = new Map()): Host {
  const ruler = createBitmap({ width: 1, height: 1 }).context
  let current = ''
  return {
    language,
    layouts: new WeakMap(),
    path: (data) => new ServerPath(data) as unknown as Path2D,
    picture: (fileId) => pictures.get(fileId),
    measure(text, font) {
      // Setting a font is slow even when it is the same.
      if (font !== current) ruler.font = current = font
      return ruler.measureText(text).width
    },
  }
}
