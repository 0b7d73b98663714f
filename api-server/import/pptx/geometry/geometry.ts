// A shape's geometry as one of our own shapes where that is the same, and else as an outline.
import type { CommonProps } from '#schema/elements/element-props.ts'
import type { Box, Point } from '#schema/elements/frame.ts'
import { type Outline, pathData, type Step } from '#schema/elements/shape/outline.ts'
import { SHAPE_NAMES, SHAPES, type ShapeName } from '#schema/elements/shape/shapes.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { child, childrenOf, type XmlNode } from '../../xml.ts'
import type { Placement, Scope } from '../scope.ts'
import { flagIn, lookUp, wordIn } from '../values.ts'
import { evaluate, type Guides } from './guides.ts'
import { type Flips, readPath } from './path.ts'
import { presetOf } from './presets.ts'

export interface Geometry {
  shape: ShapeName
  radius: CommonProps['radius']
  outline: Outline | null
  /** Where the file puts the text, in shares of the frame. */
  textArea: Box
  /** Its two ends, if it is one straight line. */
  line?: [Point, Point]
}

const WHOLE = { x: 0, y: 0, width: 1, height: 1 }
const RECTANGLE: Geometry = { shape: 'rectangle', radius: [0, 0, 0, 0], outline: null, textArea: WHOLE }
const CIRCLES = ['ellipse', 'flowChartConnector']
/** The guides that hold the corners' radii, clockwise from the top left. */
const ROUNDED = {
  roundRect: 'x1 x1 x1 x1',
  flowChartAlternateProcess: 'ssd6 ssd6 ssd6 ssd6',
  round1Rect: '0 dx1 0 0',
  round2SameRect: 'tx1 tx1 bx1 bx1',
  round2DiagRect: 'x1 a x1 a',
}
const SHADES = { darken: -0.4, darkenLess: -0.2, lighten: 0.4, lightenLess: 0.2 }

function textAreaOf(rect: XmlNode | undefined, get: Guides, flips: Flips): Box {
  const [left = 0, top = 0, right = 0, bottom = 0] = ['l', 't', 'r', 'b'].map(
    (side, at) => get(wordIn(rect, side)) / get(at % 2 ? 'h' : 'w'),
  )
  if (right <= left || bottom <= top) return WHOLE
  return {
    x: flips.across ? 1 - right : left,
    y: flips.down ? 1 - bottom : top,
    width: right - left,
    height: bottom - top,
  }
}

function polygonLike(steps: readonly Step[]): ShapeName | undefined {
  if (steps.at(-1)?.command !== 'Z' || steps.slice(1, -1).some(({ command }) => command !== 'L'))
    return undefined
  const points = steps.flatMap((step) => step.points)
  return SHAPE_NAMES.find((name) => {
    const { corners } = SHAPES[name]
    if (points.length > corners.length + 1) return false
    const found = points.map(({ x, y }) => {
      const distances = corners.map(([across, down]) => Math.hypot(x - across, y - down))
      return distances.indexOf(Math.min(0.003, ...distances))
    })
    // The same corners in another order are another shape.
    const gaps = found.slice(1).map((corner, at) => Math.abs(corner - (found[at] ?? 0)))
    return (
      !found.includes(-1) &&
      new Set(found).size === corners.length &&
      gaps.every((gap) => gap <= 1 || gap === corners.length - 1)
    )
  })
}

/** Of a `prstGeom` or a `custGeom`. With neither, a shape is a rectangle. */
export function geometryOf(
  scope: Scope,
  node: XmlNode | undefined,
  { frame, mirrored }: Placement,
): Geometry {
  const name = node?.name === 'custGeom' ? undefined : (wordIn(node, 'prst') ?? 'rect')
  if (name === 'rect') return RECTANGLE
  // The standard's list of definitions lacks the up arrow.
  const flips = { across: mirrored, down: name === 'upArrow' }
  const definition = name === undefined ? node : presetOf(flips.down ? 'downArrow' : name)
  const size = {
    width: Math.max(1, frame.width / scope.scale),
    height: Math.max(1, frame.height / scope.scale),
  }
  const lists = [child(definition, 'avLst'), child(node, 'avLst'), child(definition, 'gdLst')]
  const get = evaluate(
    lists.flatMap((list) => childrenOf(list, 'gd')),
    size,
  )
  const plain = { ...RECTANGLE, textArea: textAreaOf(child(definition, 'rect'), get, flips) }
  if (CIRCLES.includes(name ?? '')) return { ...plain, shape: 'circle' }
  const radii = lookUp(ROUNDED, name)
    ?.split(' ')
    .map((guide) => get(guide) * scope.scale)
  if (radii) {
    const [first = 0, second = 0, third = 0, fourth = 0] = radii
    return { ...plain, radius: mirrored ? [second, first, fourth, third] : [first, second, third, fourth] }
  }

  const read = childrenOf(child(definition, 'pathLst'), 'path').map((path) => ({
    steps: readPath(path, get, size, flips),
    filled: wordIn(path, 'fill') !== 'none',
    shade: lookUp(SHADES, wordIn(path, 'fill')) ?? 0,
    stroked: flagIn(path, 'stroke', true),
  }))
  const only = read.length === 1 && read[0]?.stroked ? read[0] : undefined
  const [from, to, ...more] = only?.steps.flatMap(({ points }) => points) ?? []
  const shape = only?.filled && polygonLike(only.steps)
  if (shape) return { ...plain, shape }
  const paths = read.map(({ steps, ...style }) => ({ ...style, data: pathData(steps) }))
  const length = paths.reduce((sum, { data }) => sum + data.length, 0)
  if (length === 0 || length > LIMITS.outlineLength || paths.length > LIMITS.outlinePaths) {
    if (length > 0 || !definition) scope.note('shape_plain')
    return plain
  }
  return {
    ...plain,
    outline: { paths, textArea: plain.textArea, start: 'none', end: 'none' },
    line: from && to && more.length === 0 ? [from, to] : undefined,
  }
}

/** For a picture, which has no `shape` of its own. A rectangle needs none. */
export function asOutline({ shape, outline }: Geometry): Outline | null {
  if (outline || shape === 'rectangle') return outline
  const ellipse = shape === 'circle' ? child(presetOf('ellipse'), 'pathLst', 'path') : undefined
  const size = { width: 1, height: 1 }
  const corners = SHAPES[shape].corners.map(
    ([x, y], at): Step => ({ command: at ? 'L' : 'M', points: [{ x, y }] }),
  )
  const steps = ellipse
    ? readPath(ellipse, evaluate([], size), size, { across: false, down: false })
    : corners
  const path = { data: `${pathData(steps)}Z`, filled: true, shade: 0, stroked: true }
  return { paths: [path], textArea: WHOLE, start: 'none', end: 'none' }
}
