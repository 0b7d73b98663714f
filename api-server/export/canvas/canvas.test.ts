import { GlobalFonts } from '@napi-rs/canvas'
import { describe, expect, test, vi } from 'vitest'
import { hasPoppler, pdfTexts, poppler } from '#e2e/harness/readers.ts'
import { FONT_CHOICES, fontOf } from '#schema/design/fonts.ts'
import { createHost } from './host.ts'
import { createPdf } from './pdf.ts'
import { decodePicture } from './picture.ts'

const FAMILIES = FONT_CHOICES.slice(2).map((font) => fontOf(font, { heading: 'inter', body: 'inter' }).family)
const STYLES = ['400', '700', 'italic 400', 'italic 700']

/** A page for each text. */
function written(lines: [text: string, font?: string][]): Uint8Array {
  const pdf = createPdf('Test')
  for (const [text, font = '20px sans-serif'] of lines)
    Object.assign(pdf.addPage({ width: 900, height: 60 }), { font }).fillText(text, 10, 40)
  return pdf.close()
}

const readBack = async (pdf: Uint8Array) =>
  (await pdfTexts(pdf, '-layout')).map((text) => text.replace(/ +/g, ' ').trim())
const fontsIn = async (pdf: Uint8Array) =>
  new Set((await poppler(pdf, 'pdffonts')).match(/(?<=^[A-Z]{6}\+)\S+/gm))

describe.skipIf(!hasPoppler)('text in a PDF', () => {
  test('has its own embedded face for each font and style, and is copied as it was typed', async () => {
    const text = 'Съешь ещё: official nation, 12:30 -> fi'
    const fonts = FAMILIES.flatMap((family) => STYLES.map((style) => `${style} 20px ${family}`))
    const pdf = written(fonts.map((font) => [text, font]))
    expect(await readBack(pdf)).toEqual(fonts.map(() => text))
    // Caveat has no italics.
    expect((await fontsIn(pdf)).size).toBe(fonts.length - 2)
  })

  test('is copied whole in other scripts, and so are emoji of several characters', async () => {
    const texts = [
      '你好，世界！繁體龍長',
      'こんにちは、カタカナ働',
      '안녕하세요 세계 똠',
      'Բարեւ გამარჯობა Қазақ Việt',
      '∑√∈ ➤✓♔ 5₽',
      'a👍🏽b 😀 🇷🇺 👨‍👩‍👧 ❤️ 1️⃣ 🤷🏽‍♀️ end',
    ]
    expect(await readBack(written(texts.map((text) => [text])))).toEqual(texts)
  })

  test('never takes a font from the machine', async () => {
    const pdf = written([
      ['ᚠᚢᚦ ᐊᐃ ⵣ বাংলা', '20px serif'],
      ['Plain', '20px monospace'],
    ])
    expect(await fontsIn(pdf)).toEqual(new Set(['Inter-Regular', 'Missing']))
  })
})

test('an emoji of several characters is as wide as one', () => {
  const { measure } = createHost('en')
  const widths = ['😀', '👍🏽', '🇷🇺', '👨‍👩‍👧', '1️⃣'].map((emoji) => measure(emoji, '20px sans-serif'))
  expect(widths).toEqual([20, 20, 20, 20, 20])
})

test('loading the fonts again, as each worker does, adds none to the process', async () => {
  const faces = () => GlobalFonts.families.flatMap(({ styles }) => styles).length
  createHost('en').measure('你好 ∑', '20px serif')
  const before = faces()
  vi.resetModules()
  const again = await import('./host.ts')
  again.createHost('en').measure('你好 ∑', '20px serif')
  expect(faces()).toBe(before)
})

test('a damaged picture decodes to nothing', async () => {
  const content = Uint8Array.of(0xff, 0xd8, 0xff, 1, 2, 3)
  expect(await decodePicture({ format: 'jpeg', width: 1, height: 1, content })).toBeUndefined()
})
