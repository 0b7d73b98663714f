// Noto Sans for the scripts that the editor's fonts lack. Fontsource cuts each font into slices of a few hundred
// characters, so a slice is read only when a text needs it.
import { createRequire } from 'node:module'
import { GlobalFonts } from '@napi-rs/canvas'
import { hasGlyph } from './last-resort.ts'

const require = createRequire(import.meta.url)

/** A character comes from the first that has it. */
const SCRIPTS = ['arabic', 'armenian', 'georgian', 'devanagari', 'thai', 'sc', 'jp', 'tc', 'kr']
/** These have one weight, and no index that says just what is in them. */
const SYMBOLS = [
  '@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2',
  '@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff2',
]

interface Slice {
  file: string
  ranges: { from: number; to: number }[]
}

function slicesOf(script: string): Slice[] {
  const folder = `@fontsource-variable/noto-sans-${script}`
  const index: Record<string, string> = require(`${folder}/unicode.json`)
  return Object.entries(index)
    .filter(([name]) => name === script || name.startsWith('['))
    .map(([name, ranges]) => ({
      file: `${folder}/files/noto-sans-${script}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`,
      ranges: Array.from(ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g), ([, from = '', to = from]) => ({
        from: Number.parseInt(from, 16),
        to: Number.parseInt(to, 16),
      })),
    }))
}

let slices: Slice[] | undefined

/** The slices that list a character. Some list more than they have. */
function filesListing(character: string): string[] {
  slices ??= SCRIPTS.flatMap(slicesOf)
  const code = character.codePointAt(0) ?? 0
  return slices
    .filter(({ ranges }) => ranges.some(({ from, to }) => from <= code && code <= to))
    .map(({ file }) => file)
}

const families = new Map<string, string>()

function familyOf(file: string): string {
  const family = families.get(file) ?? file.replace(/^.*\/|\.woff2$/g, '')
  if (!families.has(file))
    GlobalFonts.registerFromPath(require.resolve(file), family, {
      weight: SYMBOLS.includes(file) ? 400 : '100 900',
    })
  families.set(file, family)
  return family
}

function findSlice(character: string): string | undefined {
  if (/[\p{Emoji}\p{Emoji_Component}]/u.test(character)) return undefined
  const files = [...(/[\p{Math}\p{Symbol}]/u.test(character) ? SYMBOLS : []), ...filesListing(character)]
  const file = files.find((each) => hasGlyph(familyOf(each), character))
  return file && familyOf(file)
}

const found = new Map<string, string | undefined>()

/** The family, registered by now, that has this character. */
export function sliceFor(character: string): string | undefined {
  if (!found.has(character)) found.set(character, findSlice(character))
  return found.get(character)
}
