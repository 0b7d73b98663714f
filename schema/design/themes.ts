import type { Color, Colors, Fill } from './color.ts'
import type { ThemeFonts } from './fonts.ts'

/** A patch of colour behind the slide's content. */
type Ornament = readonly [
  shape: 'circle' | 'rectangle',
  x: number,
  y: number,
  width: number,
  height: number,
  color: Color,
  opacity: number,
]

export interface Theme {
  colors: Colors
  fonts: ThemeFonts
  fill: Fill
  ornaments: readonly Ornament[]
}

/** `base` lists the background, surface, text, muted and highlight colours; `accents` lists six more. */
function theme(base: string, accents: string, rest: Partial<Omit<Theme, 'colors'>>): Theme {
  const names = 'background surface text muted highlight accent1 accent2 accent3 accent4 accent5 accent6'
  const values = `${base} ${accents}`.split(' ')
  const colors = Object.fromEntries(names.split(' ').map((name, at) => [name, values[at]])) as Colors
  return { colors, fonts: { heading: 'inter', body: 'inter' }, fill: 'background', ornaments: [], ...rest }
}

const fade = (angle: number, from: Color, to: Color): Fill => ({
  type: 'linear',
  angle,
  stops: [
    { at: 0, color: from },
    { at: 1, color: to },
  ],
})

// The second accent is a red in every theme: as an answer's colour it falls on "False".
// biome-ignore format: one ornament a line
/** The ids are stored: never rename one. */
export const THEMES = {
  indigo: theme('#1a1744 #2e2a66 #ffffff #c3c0ea #ffc53d', '#2468e5 #d62f55 #ffc53d #0f8554 #9146e0 #5fd6e3', {
    fill: fade(180, '#241f5c', 'background'),
  }),
  daylight: theme('#ffffff #f0f1f8 #1b1b29 #55566b #5145e0', '#5145e0 #d62f55 #f7b928 #0f8554 #0b72b5 #f08a4b', {
    ornaments: [['rectangle', 0, 708, 1280, 12, 'highlight', 1]],
  }),
  paper: theme('#faf5ea #efe5d0 #2f2619 #65573f #9c3d12', '#2f5d7c #a83a32 #dba63c #4f6f3a #7a4a72 #c98f6b', {
    fonts: { heading: 'pt-serif', body: 'pt-serif' },
    ornaments: [
      ['rectangle', 0, 0, 1280, 10, 'text', 0.9],
      ['rectangle', 0, 15, 1280, 2, 'text', 0.9],
    ],
  }),
  chalkboard: theme('#1f3b32 #2d4f44 #f7f7ef #c5d6cc #ffe28a', '#9fd4f5 #ffa8b5 #ffe28a #aee5b0 #d3b8f5 #ffc59a', {
    fonts: { heading: 'caveat', body: 'roboto' },
    ornaments: [
      ['rectangle', 0, 702, 1280, 18, '#9a6b3c', 1],
      ['rectangle', 1090, 692, 64, 10, 'text', 0.9],
    ],
  }),
  ocean: theme('#06304a #0f4767 #ffffff #b5d8ea #5fe0d2', '#1673c4 #cc3a55 #ffd166 #5fe0d2 #7158d6 #ff9f6b', {
    fonts: { heading: 'montserrat', body: 'roboto' },
    fill: fade(160, '#0a4668', '#04233a'),
    ornaments: [
      ['circle', -300, 640, 1200, 420, 'highlight', 0.08],
      ['circle', 420, 610, 1300, 480, 'highlight', 0.06],
    ],
  }),
  mint: theme('#f0faf5 #d9f0e4 #12332a #41635a #09704f', '#0b7a57 #c8384f #f5c451 #2569b8 #7c4dbe #7fd6c2', {
    fonts: { heading: 'montserrat', body: 'inter' },
    ornaments: [
      ['circle', 1090, -170, 360, 360, 'accent6', 0.3],
      ['circle', -110, 590, 240, 240, 'accent6', 0.3],
    ],
  }),
  sunset: theme('#47153f #642456 #ffffff #f3c9dc #ffc27a', '#6651d9 #cf2f4e #ffc27a #0e7f74 #ff9db8 #8fd3f4', {
    fonts: { heading: 'montserrat', body: 'montserrat' },
    fill: fade(150, '#2b1250', '#741f3c'),
    ornaments: [['circle', 1000, 540, 400, 400, 'highlight', 0.12]],
  }),
  business: theme('#f8fafc #e6edf5 #0f2742 #485c73 #0b5cad', '#0b5cad #b93445 #e8b23a #1d7a62 #5a6b82 #7db8ea', {
    fonts: { heading: 'roboto', body: 'roboto' },
    ornaments: [
      ['rectangle', 0, 0, 20, 720, 'text', 1],
      ['rectangle', 0, 64, 20, 96, 'accent3', 1],
    ],
  }),
  graphite: theme('#161719 #292b2f #f5f5f4 #b4b6bb #ff9447', '#ff9447 #cf3550 #e9e9e6 #2b7d6c #4a68d9 #d9c36a', {
    ornaments: [['rectangle', 0, 0, 240, 10, 'highlight', 1]],
  }),
  candy: theme('#fff4f7 #ffe1ea #3d1730 #744a63 #b81a63', '#7048d6 #cc2266 #ffcf4d #63d9bd #7cc7ff #ffa172', {
    fonts: { heading: 'montserrat', body: 'montserrat' },
    fill: fade(135, '#fff4f7', '#f3efff'),
    ornaments: [
      ['circle', -70, -70, 150, 150, 'accent3', 0.55],
      ['circle', 1170, 610, 200, 200, 'accent5', 0.4],
      ['circle', 1112, 664, 34, 34, 'accent2', 0.4],
    ],
  }),
  terminal: theme('#0b1210 #17261f #e4f7ec #9dbfac #4be38f', '#4be38f #ff7b8a #f5d565 #62c4ff #c49bff #ffab70', {
    fonts: { heading: 'jetbrains-mono', body: 'jetbrains-mono' },
    ornaments: [['rectangle', 0, 716, 1280, 4, 'highlight', 1]],
  }),
  sunny: theme('#ffdf5e #ffefad #241c04 #54440f #8f1d3c', '#1f4fd1 #c2264b #ffffff #0c7249 #6f35c2 #2b2410', {
    fonts: { heading: 'montserrat', body: 'inter' },
    ornaments: [['circle', 960, -260, 560, 560, '#ffffff', 0.28]],
  }),
}

export type ThemeId = keyof typeof THEMES
export const THEME_IDS = Object.keys(THEMES) as ThemeId[]
export const DEFAULT_THEME: ThemeId = 'indigo'
