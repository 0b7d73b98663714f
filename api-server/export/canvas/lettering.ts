import type { Context } from '#render/painter.ts'
import { bundled, covered } from './fonts.ts'

/** Makes a context of the server's set every text in bundled fonts, whatever font it is given. */
export function withBundledFonts(native: object): Context {
  const context = native as Context
  const own: Context = Object.getPrototypeOf(context)
  const setFont = (font: string) => Reflect.set(own, 'font', font, context)

  function covering<Rest extends unknown[], Result>(use: (text: string, ...rest: Rest) => Result) {
    return (wanted: string, ...rest: Rest): Result => {
      const { text, families } = covered(String(wanted))
      if (families.length === 0) return use.call(context, text, ...rest)
      const { font } = context
      setFont([font, ...families].join(', '))
      const result = use.call(context, text, ...rest)
      setFont(font)
      return result
    }
  }

  Object.defineProperty(context, 'font', {
    get: () => Reflect.get(own, 'font', context),
    set: (font: string) => setFont(bundled(font)),
  })
  return Object.assign(context, {
    font: '10px sans-serif',
    // Otherwise the machine's language picks among a font's glyphs.
    lang: 'en',
    textRendering: 'geometricPrecision',
    fillText: covering(own.fillText),
    strokeText: covering(own.strokeText),
    measureText: covering(own.measureText),
  })
}
