import { textAreaOf, type Worded } from '#render/elements/text.ts'
import type { Setting } from '#render/painter.ts'
import { isGap } from '#render/text/markers.ts'
import { SHARES } from '#render/text/paragraph-layout.ts'
import { placeText, type TextLayout } from '#render/text/text-layout.ts'
import { openingOf, paragraphStyles, runStyle } from '#render/text/text-style.ts'
import { COLOR_TOKENS, hexOf } from '#schema/design/color.ts'
import { FONT_CHOICES, fontOf } from '#schema/design/fonts.ts'

const quoted = (text: string) =>
  `"${Array.from(text, (each) => `\\${each.codePointAt(0)?.toString(16)} `).join('')}"`

function paragraphRules(
  root: string,
  { host, palette }: Setting,
  element: Worded,
  layout: TextLayout,
): string[] {
  const styles = paragraphStyles(element, palette, layout.scale)
  const widest = Math.max(...layout.lines.map(({ width }) => width))
  return styles.map((style, at) => {
    const { strut, align, lineHeight, spaceBefore, indent, marker } = style
    const { shift, lead } = openingOf(host, style)
    // A line that is too long overflows only to the right, so its paragraph is widened as it is aligned.
    const extra = style.wrap
      ? 0
      : Math.max(0, indent + Math.max(0, shift) + widest - textAreaOf(element).width)
    const selector = `${root} p:nth-child(${at + 1})`
    const own = `${selector} {
      --line-height: ${lineHeight}; --indent: ${indent}px; font: ${strut.font}; line-height: ${lineHeight};
      text-align: ${align}; text-indent: ${shift}px; padding-left: ${indent}px;
      margin: ${spaceBefore}px ${(SHARES[align] - 1) * extra}px 0 ${-SHARES[align] * extra}px }`
    if (!marker) return own
    return `${own} ${selector}::before {
      content: ${quoted(marker.text)}; left: ${-lead}px; font: ${marker.style.font}; line-height: 0;
      color: ${marker.style.color}; opacity: ${isGap(element.body[at] ?? { runs: [] }) ? 0.5 : 1} }`
  })
}

/** CSS counts tab stops from a paragraph's indent. So each tab gets a size that makes its own stop the next one. */
const tabRules = (root: string, { lines }: TextLayout): string[] =>
  lines.flatMap(({ pieces }) =>
    pieces.flatMap(({ start, stop, width }) =>
      stop === undefined
        ? []
        : `${root} [data-tab="${start}"] { tab-size: max(${stop}px - var(--indent), ${width}px) }`,
    ),
  )

/** The theme's text colour gives way on a highlight, as it does on a fill. */
function highlightRules(root: string, { palette }: Setting, element: Worded): string[] {
  const highlights = new Set(
    element.body.flatMap(({ runs }) => runs.flatMap(({ highlight }) => highlight ?? [])),
  )
  return [...highlights].map(
    (highlight) =>
      `${root} [data-highlight="${highlight}"] { color: ${runStyle(element, { highlight }, palette, 1).color} }`,
  )
}

/** A style sheet that sets the editor's DOM as the canvas sets the same text. Every value in it is validated. */
export function overlayStyle(root: string, setting: Setting, element: Worded): string {
  const { colors, fonts } = setting.palette
  const area = textAreaOf(element)
  const layout = placeText(setting, { ...element, literal: true }, area)
  const { box, scale } = layout
  const top = Math.min(area.y, box.y)
  const base = runStyle(element, {}, setting.palette, scale)
  const { textShadow: shadow, textStroke: stroke } = element

  const rules = [
    ...paragraphRules(root, setting, element, layout),
    ...tabRules(root, layout),
    ...highlightRules(root, setting, element),
  ]

  return `${root} {
    ${COLOR_TOKENS.map((token) => `--color-${token}: ${colors[token]};`).join(' ')}
    ${FONT_CHOICES.map((font) => `--font-${font}: ${fontOf(font, fonts).family};`).join(' ')}
    --shrink: ${scale};
    left: ${area.x}px; top: ${top}px; width: ${area.width}px; min-height: ${area.height}px;
    padding-top: ${box.y - top}px; white-space: ${element.wrap ? 'pre-wrap' : 'pre'};
    font: ${base.font}; color: ${base.color}; opacity: ${element.opacity};
    text-decoration: ${[base.underline && 'underline', base.strike && 'line-through'].filter(Boolean).join(' ') || 'none'};
    ${shadow ? `text-shadow: ${shadow.x}px ${shadow.y}px ${shadow.blur}px ${hexOf(shadow.color, colors)};` : ''}
    ${stroke ? `-webkit-text-stroke: ${stroke.width * 2}px ${hexOf(stroke.color, colors)};` : ''}
  } ${rules.join('\n')}`
}
