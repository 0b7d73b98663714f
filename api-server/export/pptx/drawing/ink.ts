// Colours, fills, strokes and shadows, from their stored form to DrawingML.
import { inkFor } from '#render/ink.ts'
import { alphaOf, type Color, type Fill, hexOf, isToken } from '#schema/design/color.ts'
import { clamp } from '#schema/design/fields.ts'
import { THEMES } from '#schema/design/themes.ts'
import type { CommonProps } from '#schema/elements/element-props.ts'
import type { Frame } from '#schema/elements/frame.ts'
import type { Outline } from '#schema/elements/shape/outline.ts'
import type { TextBox } from '#schema/elements/text/text-box.ts'
import type { Page } from '../page.ts'
import { slotOf } from '../theme.ts'
import { angle, emu, percent } from '../units.ts'
import { type Xml, xml } from '../xml.ts'

export const faded = (page: Page, opacity: number): Page => ({ ...page, opacity: page.opacity * opacity })

/** A token stays the theme's colour, unless the slide's own background has changed it. */
export function colorXml({ palette, theme, opacity }: Page, color: Color): Xml {
  const hex = hexOf(color, palette.colors)
  const share = percent(alphaOf(hex) * opacity)
  const alpha = share < percent(1) && xml`<a:alpha val="${share}"/>`
  return isToken(color) && THEMES[theme].colors[color] === hex
    ? xml`<a:schemeClr val="${slotOf(color)}">${alpha}</a:schemeClr>`
    : xml`<a:srgbClr val="${hex.slice(1, 7).toUpperCase()}">${alpha}</a:srgbClr>`
}

/** As `inkFor`, but a token that need not give way stays a token. */
export function inkOf({ palette }: Page, { color, fill }: Pick<TextBox, 'color' | 'fill'>): Color {
  const ink = inkFor(color, fill, palette.colors)
  return ink === hexOf(color, palette.colors) ? color : ink
}

export function fillXml(page: Page, fill: Fill | null): Xml {
  if (fill === null) return xml`<a:noFill/>`
  if (typeof fill === 'string') return xml`<a:solidFill>${colorXml(page, fill)}</a:solidFill>`
  const stops = fill.stops
    .toSorted((one, other) => one.at - other.at)
    .map(({ at, color }) => xml`<a:gs pos="${percent(at)}">${colorXml(page, color)}</a:gs>`)
  const course =
    fill.type === 'radial'
      ? xml`<a:path path="circle"><a:fillToRect l="50000" t="50000" r="50000" b="50000"/></a:path>`
      : xml`<a:lin ang="${angle(fill.angle - 90)}" scaled="0"/>`
  return xml`<a:gradFill rotWithShape="1"><a:gsLst>${stops}</a:gsLst>${course}</a:gradFill>`
}

const DASHES = {
  solid: xml`<a:prstDash val="solid"/>`,
  dashed: xml`<a:custDash><a:ds d="300000" sp="200000"/></a:custDash>`,
  dotted: xml`<a:prstDash val="sysDot"/>`,
}

/** `tag` is for a side of a table's cell, and `ends` for arrowheads. */
export function strokeXml(
  page: Page,
  border: CommonProps['border'],
  { tag = 'ln', ends }: { tag?: string; ends?: Xml[] } = {},
): Xml {
  if (!border || border.width === 0) return xml`<a:${tag}><a:noFill/></a:${tag}>`
  return xml`
    <a:${tag} w="${emu(border.width)}" cap="${border.style === 'dotted' ? 'rnd' : 'flat'}">
      ${fillXml(page, border.color)}${DASHES[border.style]}<a:miter lim="800000"/>${ends}
    </a:${tag}>`
}

const ENDS = { none: 'none', arrow: 'triangle', dot: 'oval' }

export function endsXml(
  { start, end }: Pick<Outline, 'start' | 'end'>,
  border: CommonProps['border'],
): Xml[] {
  return Object.entries({ headEnd: start, tailEnd: end }).map(([tag, style]) => {
    // PowerPoint's ends are three or five times as wide as the line. Ours are nearer to five on a thin one.
    const size = (border?.width ?? 0) < (style === 'dot' ? 5 : 10) ? 'lg' : 'med'
    return xml`<a:${tag} type="${ENDS[style]}" w="${size}" len="${size}"/>`
  })
}

type Shadow = NonNullable<TextBox['textShadow']> & { spread?: number; inset?: boolean }

/** A shadow turns with its frame. That is worked out here, as programs differ on `rotWithShape`. */
export function shadowXml(page: Page, shadow: Shadow | null | undefined, frame: Frame): Xml | undefined {
  if (!shadow) return undefined
  const { x, y, blur, spread = 0, inset } = shadow
  const color = colorXml(page, shadow.color)
  // An inner shadow's direction names the side on which it shows.
  const direction = (Math.atan2(y, x) * 180) / Math.PI + frame.rotation + (inset ? 180 : 0)
  const offset = xml`dist="${emu(Math.hypot(x, y))}" dir="${angle(direction)}"`
  // It has no spread, and an outer one has a scale instead.
  const scale = (side: number) => percent(clamp(1 + (2 * spread) / Math.max(1, side), { min: 0.01, max: 10 }))
  const effect = inset
    ? xml`<a:innerShdw blurRad="${emu(Math.max(0, blur + spread))}" ${offset}>${color}</a:innerShdw>`
    : xml`<a:outerShdw blurRad="${emu(blur)}" ${offset} sx="${scale(frame.width)}" sy="${scale(frame.height)}"
        algn="ctr" rotWithShape="0">${color}</a:outerShdw>`
  return xml`<a:effectLst>${effect}</a:effectLst>`
}

export type Decor = Pick<CommonProps, 'frame' | 'fill' | 'border' | 'shadow'>

export const decorXml = (page: Page, { frame, fill, border, shadow }: Decor, ends?: Xml[]): Xml =>
  xml`${fillXml(page, fill)}${strokeXml(page, border, { ends })}${shadowXml(page, shadow, frame)}`
