import { ACCENTS, type Colors, inkOn, mix } from './color.ts'

// Letters are Latin in every language: a projector and a phone need not speak the same one.
const MARKS = [
  { letter: 'A', outline: 'triangle' },
  { letter: 'B', outline: 'diamond' },
  { letter: 'C', outline: 'circle' },
  { letter: 'D', outline: 'square' },
  { letter: 'E', outline: 'star' },
  { letter: 'F', outline: 'hexagon' },
  { letter: 'G', outline: 'cross' },
  { letter: 'H', outline: 'wedge' },
] as const

/** An option's letter and shape, which tell it apart whatever its colour. */
export const answerMark = (index: number) => MARKS[index % MARKS.length] ?? MARKS[0]

/** Eight colours each. `default` takes the theme's accents. The ids are stored: never rename one. */
const PROFILES = {
  default: null,
  rostra: '#5145e0 #c72c7e #ffc53d #0d7d85 #aaa3f5 #f58b57 #382ea6 #e2e0fc',
  grey: '#4b4f58 #d5d7dc #666b76 #b4b8c0 #33363d #eceef1 #585c66 #9ea3ad',
  white: '#ffffff #ffffff #ffffff #ffffff #ffffff #ffffff #ffffff #ffffff',
  red: '#c62828 #ffb4ab #8e1b1b #f28b82 #d63a2f #ffdad5 #6b1414 #ee7468',
  blueGrey: '#455a64 #b0bec5 #586f7c #cfd8dc #2f3e46 #90a4ae #3d5467 #e3eaee',
  blue: '#1565c0 #90caf9 #0d47a1 #5eb1f5 #1f6fd6 #cfe7fd #0a3577 #7fd4f7',
  pink: '#c2185b #f8bbd0 #8c1150 #f48fb1 #d12771 #fde0ea #a3238e #f2a0dc',
  green: '#2e7d32 #a5d6a7 #1b5e20 #72c877 #0b7a62 #d5efd6 #4d7318 #c0e37f',
  yellow: '#ffd43b #fff0a8 #f5b400 #ffe27a #e09b00 #fff8d6 #ffc266 #d9c53a',
  light: '#bcd9ff #ffc6cf #fff0b0 #c3eed2 #dfcdfb #c2f0f2 #ffd8b8 #e7e7ef',
  bright: '#0057ff #e0004d #ffd600 #00d47b #8a1fff #00e0ff #ff8a00 #ff7ad9',
  gameShow: '#d91a3a #1368ce #e0a500 #23800b #7c3fb3 #19b5b5 #f5821f #46178f',
}

export type AnswerProfile = keyof typeof PROFILES
export const ANSWER_PROFILES = Object.keys(PROFILES) as AnswerProfile[]

export interface AnswerColor {
  fill: string
  /** Has a contrast of at least 4.5 with `fill`. */
  ink: string
}

export function answerColorsOf(profile: AnswerProfile, colors: Colors): AnswerColor[] {
  const fills = PROFILES[profile]?.split(' ') ?? [
    ...ACCENTS.map((accent) => colors[accent]),
    mix(colors.accent2, '#ff9a3d', 0.75),
    mix(colors.accent1, '#ffffff', 0.8),
  ]
  return fills.map((fill) => ({ fill, ink: inkOn(fill) }))
}
