import { type AnswerColor, type AnswerProfile, answerColorsOf } from './answers.ts'
import { averageOf, type Colors, contrast, type Fill, inkOn, mix, READABLE, readableOn } from './color.ts'
import type { ThemeFonts } from './fonts.ts'
import { DEFAULT_THEME, THEMES, type ThemeId } from './themes.ts'

/** What a slide has in place of its theme's background. */
export type Background = {
  fill: Fill
  picture: string | null
  /** How strongly `fill` covers the picture, from 0 to 1, so that text can be read on it. */
  veil: number
}

/** All that decides a slide's colours, fonts and backdrop. */
export interface Look {
  theme: ThemeId
  logo: string | null
  background: Background | null
  answers: AnswerProfile
}

export const DEFAULT_LOOK: Look = { theme: DEFAULT_THEME, logo: null, background: null, answers: 'default' }

/** A look's tokens, resolved. The same on a canvas, on the projector and on a phone. */
export interface Palette {
  colors: Colors
  fonts: ThemeFonts
  answers: readonly AnswerColor[]
  /** For bars, slices and words, which have only their colour to be seen by. */
  series: readonly AnswerColor[]
}

/** A theme's colours on another background, changed as far as it takes to read them there. */
function adapt(colors: Colors, background: string): Colors {
  if (background === colors.background) return colors
  const text = contrast(colors.text, background) >= READABLE ? colors.text : inkOn(background)
  const tinted = mix(background, text, 0.1)
  // On a middling background any step towards the text costs too much contrast.
  const surface = contrast(tinted, text) >= READABLE ? tinted : mix(background, inkOn(text), 0.2)
  const readable = (hex: string) => readableOn(background, readableOn(surface, hex))
  const [muted, highlight] = [readable(mix(text, background, 0.25)), readable(colors.highlight)]
  return { ...colors, background, surface, text, muted, highlight }
}

export function paletteOf({ theme, background, answers }: Look): Palette {
  const { colors, fonts } = THEMES[theme]
  return {
    colors: background ? adapt(colors, averageOf(background.fill, colors)) : colors,
    fonts,
    answers: answerColorsOf(answers, colors),
    series: answerColorsOf(answers === 'white' ? 'default' : answers, colors),
  }
}
