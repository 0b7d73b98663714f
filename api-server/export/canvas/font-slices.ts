// Noto Sans for the scripts that the editor's fonts lack. Fontsource cuts each font into slices of a few hundred
// characters, so a slice is read only when a text needs it.
import { createRequire } from 'node:module'
import { GlobalFonts } from '@napi-rs/canvas'

const require = createRequire(import.meta.url)

/** A character comes from the first that has it. */
const SCRIPTS = ['sc', 'jp', 'tc', 'kr', 'arabic', 'armenian', 'georgian', 'devanagari', 'thai']
const MATH = '@fontsource/noto-sans-math/files/noto-sans-math-latin-400-normal.woff2'

interface Slice {
  file: string
  ranges: number[][]
}

function slicesOf(script: string): Slice[] {
  const folder = `@fontsource-variable/noto-sans-${script}`
  const index: Record<string, string> = require(`${folder}/unicode.json`)
  return Object.entries(index)
    .filter(([name]) => name === script || name.startsWith('['))
    .map(([name, ranges]) => ({
      file: `${folder}/files/noto-sans-${script}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`,
      ranges: ranges
        .split(',')
        .map((range) => range.split('-').map((end) => Number(`0x${end.replace('U+', '')}`))),
    }))
}

let files: Map<number, string> | undefined

function fileOf(character: string): string | undefined {
  if (!files) {
    files = new Map()
    for (const { file, ranges } of SCRIPTS.flatMap(slicesOf).reverse())
      for (const [from = 0, to = from] of ranges) for (let at = from; at <= to; at++) files.set(at, file)
  }
  return files.get(character.codePointAt(0) ?? 0)
}

const families = new Map<string, string>()

function familyOf(file: string): string {
  const family = families.get(file) ?? file.replace(/^.*\/|\.woff2$/g, '')
  if (!families.has(file))
    GlobalFonts.registerFromPath(require.resolve(file), family, { weight: file === MATH ? 400 : '100 900' })
  families.set(file, family)
  return family
}

/** The families, registered by now, that may have this character. */
export function slicesFor(character: string): string[] {
  if (/[\p{Extended_Pictographic}\p{Emoji_Component}]/u.test(character)) return []
  const candidates = [/\p{Math}/u.test(character) ? MATH : undefined, fileOf(character)]
  return candidates.filter((file) => file !== undefined).map(familyOf)
}
