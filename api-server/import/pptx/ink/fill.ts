import { alphaOf, type Color, type Fill, type Gradient, mix, withAlpha } from '#schema/design/color.ts'
import { GRADIENT_STOPS } from '#schema/design/fields.ts'
import { radians, type Size } from '#schema/elements/frame.ts'
import { child, childrenOf, type XmlNode } from '../../xml.ts'
import { thinned } from '../samples.ts'
import { type Chain, degreesIn, flagIn, inherited, numberIn, shareIn, wordIn } from '../values.ts'
import { type ColorScope, colorIn, hexIn } from './color.ts'

const FILLS = ['noFill', 'solidFill', 'gradFill', 'pattFill', 'blipFill', 'grpFill']
/** A reference to a style counts the theme's backgrounds from here. */
const BACKGROUNDS = 1000

export const fillNodeIn = (chain: Chain): XmlNode | undefined => inherited(chain, ...FILLS)

/** The theme's style that a node such as `fillRef` names, and the scope in which its colours are read. */
export function referenced<Scope extends ColorScope>(scope: Scope, reference: XmlNode | undefined) {
  const index = numberIn(reference, 'idx')
  const fills = index > BACKGROUNDS ? 'bgFillStyleLst' : 'fillStyleLst'
  const list =
    reference?.name === 'lnRef' ? 'lnStyleLst' : reference?.name === 'effectRef' ? 'effectStyleLst' : fills
  const styles = child(scope.theme, 'fmtScheme', list)?.children ?? []
  return {
    node: styles[Math.min(index % BACKGROUNDS, styles.length) - 1],
    scope: { ...scope, styleColor: colorIn(scope, reference) },
  }
}

/** As in CSS, from the way that a gradient runs in a frame's own coordinates. */
const angleAlong = (across: number, down: number) => (450 + (Math.atan2(down, across) * 180) / Math.PI) % 360

function courseOf(node: XmlNode, { width, height }: Size): Omit<Gradient, 'stops'> {
  const [line, path] = [child(node, 'lin'), child(node, 'path')]
  if (!path) {
    const angle = radians(line ? degreesIn(line, 'ang') : 90)
    const [wide, tall] = flagIn(line, 'scaled') ? [width || 1, height || 1] : [1, 1]
    return { type: 'linear', angle: angleAlong(Math.cos(angle) * tall, Math.sin(angle) * wide) }
  }
  // Ours spread from the centre only. One that spreads from a corner or a side is more like a linear one.
  const focus = child(path, 'fillToRect')
  const [across, down] = [
    shareIn(focus, 'r') - shareIn(focus, 'l'),
    shareIn(focus, 'b') - shareIn(focus, 't'),
  ]
  return Math.hypot(across, down) < 0.7
    ? { type: 'radial', angle: 180 }
    : { type: 'linear', angle: angleAlong(across, down) }
}

function gradientOf(scope: ColorScope, node: XmlNode, size: Size): Fill | null {
  const all = childrenOf(child(node, 'gsLst'), 'gs')
    .map((stop) => ({ at: shareIn(stop, 'pos'), color: colorIn(scope, stop) ?? '#000000' }))
    .sort((one, other) => one.at - other.at)
  if (all.length < GRADIENT_STOPS.min) return all[0]?.color ?? null
  return { ...courseOf(node, size), stops: thinned(all, GRADIENT_STOPS.max) }
}

/** The colour that a pattern has from afar. */
function patternOf(scope: ColorScope, node: XmlNode): Color {
  const name = wordIn(node, 'prst') ?? ''
  const ink =
    Number(/^pct(\d\d?)$/.exec(name)?.[1] ?? (/^(dk|wd|nar)|Check|solid/.test(name) ? 50 : 22)) / 100
  const [ground, mark] = [colorIn(scope, child(node, 'bgClr')), colorIn(scope, child(node, 'fgClr'))]
  return mix(hexIn(scope, ground ?? '#ffffff'), hexIn(scope, mark ?? '#000000'), ink)
}

/** Null for no fill, and for a picture. */
export function fillOf(scope: ColorScope, node: XmlNode | undefined, size: Size): Fill | null {
  if (node?.name === 'solidFill') return colorIn(scope, node) ?? null
  if (node?.name === 'gradFill') return gradientOf(scope, node, size)
  return node?.name === 'pattFill' ? patternOf(scope, node) : null
}

/** For what has one colour only: a line, a letter, a cell. */
export function flatColorOf(scope: ColorScope, node: XmlNode | undefined): Color | null {
  const fill = fillOf(scope, node, { width: 1, height: 1 })
  if (fill === null || typeof fill === 'string') return fill
  const stops = fill.stops.map(({ color }) => hexIn(scope, color))
  const mean = stops.reduce((sum, hex, at) => mix(sum, hex, 1 / (at + 1)))
  const alpha = stops.reduce((sum, hex) => sum + alphaOf(hex), 0) / stops.length
  return alpha < 1 ? withAlpha(mean, alpha) : mean
}
