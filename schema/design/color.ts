export const ACCENTS = ['accent1', 'accent2', 'accent3', 'accent4', 'accent5', 'accent6'] as const
export const COLOR_TOKENS = ['text', 'muted', 'background', 'surface', 'highlight', ...ACCENTS] as const
export type ColorToken = (typeof COLOR_TOKENS)[number]
export type Colors = Record<ColorToken, string>

/** A token, which follows the deck's theme, or `#rrggbb` with an optional alpha. */
export type Color = string

export type Gradient = {
  type: 'linear' | 'radial'
  /** In degrees, as in CSS: 0 runs upwards and 90 to the right. */
  angle: number
  stops: { at: number; color: Color }[]
}

export type Fill = Color | Gradient

/** WCAG AA for body text. */
export const READABLE = 4.5

export const isToken = (color: string): color is ColorToken => COLOR_TOKENS.some((token) => token === color)
export const isColor = (color: string): boolean => isToken(color) || /^#([\da-f]{2}){3,4}$/i.test(color)
export const hexOf = (color: Color, colors: Colors): string => (isToken(color) ? colors[color] : color)

const channels = (hex: string) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16))
export const alphaOf = (hex: string) => (hex.length > 7 ? Number.parseInt(hex.slice(7), 16) / 255 : 1)
const byte = (value: number) => Math.round(value).toString(16).padStart(2, '0')

export const withAlpha = (hex: string, alpha: number): string => hex.slice(0, 7) + byte(alpha * 255)

/** The opaque colour that lies `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const ends = channels(to)
  const mixed = channels(from).map((start, at) => start + ((ends[at] ?? 0) - start) * share)
  return `#${mixed.map(byte).join('')}`
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channels(hex).map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  )
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
  return Math.max(ratio, 1 / ratio)
}

export const isDark = (hex: string): boolean => contrast(hex, '#ffffff') >= READABLE
/** White or black: on any colour, one of the two reaches `READABLE`. */
export const inkOn = (hex: string): string => (isDark(hex) ? '#ffffff' : '#000000')

/** The colour itself if it can be read on `ground`, or else the nearest lighter or darker one that can. */
export function readableOn(ground: string, hex: string): string {
  const steps = [0, 0.2, 0.4, 0.6, 0.8].map((share) => mix(hex, inkOn(ground), share))
  return steps.find((step) => contrast(step, ground) >= READABLE) ?? inkOn(ground)
}

/** The one colour that a fill amounts to, over the slide's background. */
export function averageOf(fill: Fill, colors: Colors): string {
  const parts = typeof fill === 'string' ? [fill] : fill.stops.map(({ color }) => color)
  return parts
    .map((color) => hexOf(color, colors))
    .map((hex) => mix(colors.background, hex, alphaOf(hex)))
    .reduce((sum, hex, at) => mix(sum, hex, 1 / (at + 1)))
}
