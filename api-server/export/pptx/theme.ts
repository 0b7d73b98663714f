// The deck's theme as PowerPoint's, so that its colours and fonts are offered there, and can be changed at once.
import { ACCENTS, type ColorToken, isDark } from '#schema/design/color.ts'
import type { Font, ThemeFonts } from '#schema/design/fonts.ts'
import { THEMES, type ThemeId } from '#schema/design/themes.ts'
import { DRAWING, type Xml, xml } from './xml.ts'

/** By these PowerPoint picks a like font where one is not installed. */
const FAMILIES = { sans: 34, serif: 18, mono: 49, script: 66 }

/** Three of ours are stand-ins, with the same widths, for fonts that every office has. */
const TYPEFACES = {
  inter: ['Inter', 'sans'],
  roboto: ['Roboto', 'sans'],
  montserrat: ['Montserrat', 'sans'],
  arimo: ['Arial', 'sans'],
  carlito: ['Calibri', 'sans'],
  tinos: ['Times New Roman', 'serif'],
  'pt-serif': ['PT Serif', 'serif'],
  caveat: ['Caveat', 'script'],
  'jetbrains-mono': ['JetBrains Mono', 'mono'],
} satisfies Record<ThemeFonts['body'], [string, keyof typeof FAMILIES]>

export function typeface(font: Font): Xml {
  if (font === 'heading' || font === 'body')
    return xml`<a:latin typeface="+${font === 'body' ? 'mn' : 'mj'}-lt"/>`
  const [name, family] = TYPEFACES[font]
  return xml`<a:latin typeface="${name}" pitchFamily="${FAMILIES[family]}" charset="0"/>`
}

const SLOTS: Partial<Record<ColorToken, string>> = {
  text: 'tx1',
  background: 'bg1',
  muted: 'tx2',
  surface: 'bg2',
  highlight: 'hlink',
}

export const slotOf = (token: ColorToken): string => SLOTS[token] ?? token

/** A theme names its colours dark and light. A master says which of them are the background's. */
export function colorMap(isOnDark: boolean): Xml {
  const [ground, ink] = isOnDark ? ['dk', 'lt'] : ['lt', 'dk']
  const same = [...ACCENTS, 'hlink', 'folHlink'].map((slot) => xml` ${slot}="${slot}"`)
  return xml`<p:clrMap bg1="${ground}1" tx1="${ink}1" bg2="${ground}2" tx2="${ink}2"${same}/>`
}

export function themeXml(id: ThemeId): Xml {
  const { colors, fonts } = THEMES[id]
  const { background, surface, text, muted, highlight } = colors
  const scheme = {
    ...(isDark(background)
      ? { dk1: background, lt1: text, dk2: surface, lt2: muted }
      : { dk1: text, lt1: background, dk2: muted, lt2: surface }),
    ...Object.fromEntries(ACCENTS.map((accent) => [accent, colors[accent]])),
    ...{ hlink: highlight, folHlink: highlight },
  }
  const slots = Object.entries(scheme).map(
    ([slot, hex]) => xml`<a:${slot}><a:srgbClr val="${hex.slice(1).toUpperCase()}"/></a:${slot}>`,
  )
  const scripts = xml`<a:ea typeface=""/><a:cs typeface=""/>`
  const plain = xml`<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>`
  const thrice = (style: Xml) => [style, style, style]
  return xml`
    <a:theme${DRAWING} name="Rostra ${id}">
      <a:themeElements>
        <a:clrScheme name="Rostra ${id}">${slots}</a:clrScheme>
        <a:fontScheme name="Rostra ${id}">
          <a:majorFont>${typeface(fonts.heading)}${scripts}</a:majorFont>
          <a:minorFont>${typeface(fonts.body)}${scripts}</a:minorFont>
        </a:fontScheme>
        <a:fmtScheme name="Rostra">
          <a:fillStyleLst>${thrice(plain)}</a:fillStyleLst>
          <a:lnStyleLst>${thrice(xml`<a:ln w="19050">${plain}</a:ln>`)}</a:lnStyleLst>
          <a:effectStyleLst>${thrice(xml`<a:effectStyle><a:effectLst/></a:effectStyle>`)}</a:effectStyleLst>
          <a:bgFillStyleLst>${thrice(plain)}</a:bgFillStyleLst>
        </a:fmtScheme>
      </a:themeElements>
    </a:theme>`
}
