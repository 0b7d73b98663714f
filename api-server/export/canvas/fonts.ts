// The editor's fonts, from their files. Fonts belong to the process, not to a thread: a file that is registered
// again under the same name is kept once, and none is ever removed, as another export may be drawing with it.
import { createRequire } from 'node:module'
import { GlobalFonts } from '@napi-rs/canvas'
import { fontOf, type ThemeFonts } from '#schema/design/fonts.ts'
import { slicesFor } from './font-slices.ts'

type FontId = ThemeFonts['body']

/** How each font's files are named. Their package is named as its id. */
const FILES = {
  inter: 'Inter',
  roboto: 'Roboto',
  montserrat: 'Montserrat',
  arimo: 'Arimo',
  carlito: 'Carlito',
  tinos: 'Tinos',
  'pt-serif': 'PTSerif',
  caveat: 'Caveat',
  'jetbrains-mono': 'JetBrainsMono',
} satisfies Record<FontId, string>

const FACES = [
  { face: '400Regular', weight: 400, style: 'normal' },
  { face: '700Bold', weight: 700, style: 'normal' },
  { face: '400Regular_Italic', weight: 400, style: 'italic' },
  { face: '700Bold_Italic', weight: 700, style: 'italic' },
] as const

const { resolve } = createRequire(import.meta.url)

const familyOf = (id: FontId) =>
  fontOf(id, { heading: id, body: id }).family.replace(/,.*/, '').replaceAll('"', '')

for (const [id, file] of Object.entries(FILES) as [FontId, string][]) {
  for (const { face, ...descriptors } of FACES) {
    // It has no italic, and is slanted here as it is in a browser.
    if (id === 'caveat' && descriptors.style === 'italic') continue
    const path = resolve(`@expo-google-fonts/${id}/${face}/${file}_${face}.ttf`)
    GlobalFonts.registerFromPath(path, familyOf(id), descriptors)
  }
}
GlobalFonts.registerFromPath(resolve('twemoji-colr-font/twemoji.woff2'), 'Emoji')

/** Inter has Greek, arrows and ticks; Arimo has Hebrew and box drawing. */
const FALLBACKS = `"${familyOf('inter')}", Emoji, "${familyOf('arimo')}"`
const GENERIC = /(?<=[ ,])(sans-serif|serif|cursive|monospace|system-ui)$/

/** A CSS font with bundled fonts in place of its generic family, which would be one of the machine's. */
export function bundled(font: string): string {
  if (font.endsWith(FALLBACKS)) return font
  return GENERIC.test(font) ? font.replace(GENERIC, FALLBACKS) : `${font}, ${FALLBACKS}`
}

/** Latin, Greek, Cyrillic and punctuation need nothing more. */
const BEYOND = /[^\0-\u052f\u1e00-\u206f№]/gu
const IN_FALLBACKS = /[\p{sc=Common}\p{sc=Inherited}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hebrew}]/u

/**
 * The further families that a text needs. A letter that no bundled font has is replaced, or the machine's own
 * fonts would decide what the file shows.
 */
export function covered(text: string): { text: string; families: string[] } {
  const families = new Set<string>()
  const known = text.replace(BEYOND, (character) => {
    const slices = slicesFor(character)
    for (const family of slices) families.add(family)
    return slices.length > 0 || IN_FALLBACKS.test(character) ? character : '□'
  })
  return { text: known, families: [...families] }
}
