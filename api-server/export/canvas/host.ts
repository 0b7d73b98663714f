// The server as a place to paint slides.
import { createRequire } from 'node:module'
import { createCanvas, GlobalFonts, Path2D as ServerPath } from '@napi-rs/canvas'
import type { Host, Picture } from '#render/painter.ts'
import type { Language } from '#schema/language.ts'

const { resolve } = createRequire(import.meta.url)
for (const face of ['400Regular', '700Bold'])
  GlobalFonts.registerFromPath(
    resolve(`@expo-google-fonts/inter/${face}/Inter_${face}.ttf`),
    'Inter Variable',
  )

export function createHost(language: Language, pictures: ReadonlyMap<string, Picture> = new Map()): Host {
  const ruler = createCanvas(1, 1).getContext('2d')
  return {
    language,
    layouts: new WeakMap(),
    path: (data) => new ServerPath(data) as unknown as Path2D,
    picture: (fileId) => pictures.get(fileId),
    measure(text, font) {
      ruler.font = font
      return ruler.measureText(text).width
    },
  }
}
