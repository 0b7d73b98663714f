// MathJax's SVG output, made to work with no page to measure and no file to fetch.
import '@mathjax/mathjax-newcm-font/js/svg/dynamic/calligraphic.js'
import '@mathjax/mathjax-newcm-font/js/svg/dynamic/double-struck.js'
import '@mathjax/mathjax-newcm-font/js/svg/dynamic/variants.js'
import { MathJaxMhchemFontExtension } from '@mathjax/mathjax-mhchem-font-extension/js/svg.js'
import { MathJaxNewcmFont } from '@mathjax/mathjax-newcm-font/js/svg.js'
import type { LiteDocument } from '@mathjax/src/js/adaptors/lite/Document.js'
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js'
import type { LiteText } from '@mathjax/src/js/adaptors/lite/Text.js'
import { SVG } from '@mathjax/src/js/output/svg.js'

const RANGES = ['calligraphic', 'double-struck', 'variants']

/** Its other ranges weigh megabytes, and are never fetched: their letters are set as text. */
class Font extends MathJaxNewcmFont {
  protected static override dynamicFiles = {}

  constructor() {
    super()
    for (const range of RANGES) MathJaxNewcmFont.dynamicFiles[range]?.setup(this)
  }
}

// biome-ignore format: a table
/** From А to я in Tinos, in hundredths of its size. Fixed, so that no layout has to wait for the font. */
const CYRILLIC = [
  72, 57, 67, 58, 68, 61, 90, 50, 72, 72, 67, 68, 89, 72, 72, 72, 56, 67, 61, 71, 79, 72, 72, 65, 101, 101, 71, 87, 57, 66, 103, 67,
  44, 51, 47, 41, 51, 44, 69, 40, 54, 54, 49, 50, 63, 54, 50, 54, 50, 44, 44, 50, 65, 50, 54, 50, 77, 77, 52, 67, 46, 43, 75, 46,
]
const SQUARE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{ExtPict}№]/u

function widthOf(letter: string): number {
  const known = CYRILLIC[letter.normalize('NFD').charCodeAt(0) - 0x410]
  return 10 * (known ?? (SQUARE.test(letter) ? 100 : /\p{Ll}/u.test(letter) ? 50 : 72))
}

class Output extends SVG<LiteElement, LiteText, LiteDocument> {
  override unknownText(letters: string, variant: string): LiteElement {
    // Few fonts have the sans-serif and Gothic alphabets of mathematics.
    const text = letters.replace(/(?!№)[\u2100-\u214f\u{1d400}-\u{1d7ff}]/gu, (letter) =>
      letter.normalize('NFKC'),
    )
    const width = [...text].reduce((sum, letter) => sum + widthOf(letter), 0)
    const attributes = { 'data-variant': variant, 'data-width': String(width), transform: 'scale(1,-1)' }
    return this.svg('text', attributes, [this.text(text)])
  }

  override measureTextNode({ attributes }: LiteElement) {
    return { w: Number(attributes['data-width']) / 1000, h: 0.7, d: 0.2 }
  }

  protected override addInlineBreak(piece: LiteElement, gap: number): void {
    piece.attributes['data-gap'] = gap * 1000
  }
}

export const output = new Output({ fontData: new Font(), fontCache: 'none' })
output.addExtension(MathJaxMhchemFontExtension)
