// biome-ignore format: one font a line
/**
 * The bundled fonts. Their ids are stored: never rename one. Ascent and descent are shares of the size, from
 * the font files, so that lines sit alike on every canvas and in the DOM.
 */
const FONTS = {
  inter: { name: 'Inter', family: '"Inter Variable", sans-serif', ascent: 0.96875, descent: 0.2412 },
  roboto: { name: 'Roboto', family: '"Roboto Variable", sans-serif', ascent: 0.9277, descent: 0.2441 },
  montserrat: { name: 'Montserrat', family: '"Montserrat Variable", sans-serif', ascent: 0.968, descent: 0.251 },
  arimo: { name: 'Arimo (Arial)', family: '"Arimo Variable", sans-serif', ascent: 0.9053, descent: 0.2119 },
  carlito: { name: 'Carlito (Calibri)', family: 'Carlito, sans-serif', ascent: 0.9521, descent: 0.2686 },
  tinos: { name: 'Tinos (Times)', family: 'Tinos, serif', ascent: 0.8911, descent: 0.2163 },
  'pt-serif': { name: 'PT Serif', family: '"PT Serif", serif', ascent: 1.039, descent: 0.286 },
  caveat: { name: 'Caveat', family: '"Caveat Variable", cursive', ascent: 0.96, descent: 0.3 },
  'jetbrains-mono': { name: 'JetBrains Mono', family: '"JetBrains Mono Variable", monospace', ascent: 1.02, descent: 0.3 },
} as const

type FontId = keyof typeof FONTS
export type ThemeFonts = Record<'heading' | 'body', FontId>
/** `heading` and `body` follow the deck's theme. */
export type Font = FontId | keyof ThemeFonts

export const FONT_CHOICES = ['heading', 'body', ...Object.keys(FONTS)] as Font[]

export const fontOf = (font: Font, fonts: ThemeFonts) =>
  FONTS[font === 'heading' || font === 'body' ? fonts[font] : font]
