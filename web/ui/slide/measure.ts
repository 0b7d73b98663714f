import type { Host } from '#render/painter.ts'

const WIDTHS_KEPT = 50_000

const context = document.createElement('canvas').getContext('2d')
if (context) context.textRendering = 'geometricPrecision'

let currentFont = ''
const requested = new Set<string>()

/** A canvas does not wait for a font, and Safari does not say when one that a canvas asked for has come. */
function request(font: string, onLoad: () => void): void {
  const face = font.replace(/[\d.]+px/, '16px')
  if (requested.has(face)) return
  requested.add(face)
  if (!document.fonts.check(face, 'AЯ'))
    document.fonts.load(face, 'AЯ').then(onLoad, () => requested.delete(face))
}

/** Measures with the fonts that are here now. `onFont` is called when one that it lacked arrives. */
export function createMeasure(onFont: () => void): Host['measure'] {
  const widths = new Map<string, number>()
  currentFont = ''
  return (text, font) => {
    const key = `${font}\n${text}`
    const known = widths.get(key)
    if (known !== undefined || !context) return known ?? 0
    if (font !== currentFont) {
      request(font, onFont)
      context.font = currentFont = font
    }
    if (widths.size >= WIDTHS_KEPT) widths.clear()
    const { width } = context.measureText(text)
    widths.set(key, width)
    return width
  }
}
