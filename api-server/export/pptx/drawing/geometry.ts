// Outlines. A preset is used where it can be adjusted to exactly our outline: it keeps its handles in PowerPoint.
import type { CommonProps } from '#schema/elements/element-props.ts'
import { type Box, inset, type Point, type Size } from '#schema/elements/frame.ts'
import { GRID, type Outline, stepsOf } from '#schema/elements/shape/outline.ts'
import { SHAPES, type ShapeName } from '#schema/elements/shape/shapes.ts'
import { angle, bit, emu, percent } from '../units.ts'
import { type Xml, xml } from '../xml.ts'

interface Geometry {
  outline: Xml
  /** From where PowerPoint measures the margins of the shape's text. */
  textBox: Box
}

interface Preset {
  name: string
  /** Its text rectangle by the standard's formulas, in shares of the frame. */
  text: [left: number, top: number, right: number, bottom: number]
  /** `wide` is the width in shorter sides, of which most adjustments are shares. */
  adjust?(wide: number): Record<string, number>
}

// biome-ignore format: one shape a line
const PRESETS: Partial<Record<ShapeName, Preset>> = {
  circle: { name: 'ellipse', text: [0.1464, 0.1464, 0.8536, 0.8536] },
  triangle: { name: 'triangle', text: [0.25, 0.5, 0.75, 1] },
  rightTriangle: { name: 'rtTriangle', text: [1 / 12, 7 / 12, 7 / 12, 11 / 12] },
  wedge: { name: 'flowChartMerge', text: [0.25, 0, 0.75, 0.5] },
  diamond: { name: 'diamond', text: [0.25, 0.25, 0.75, 0.75] },
  parallelogram: { name: 'parallelogram', text: [1 / 6, 1 / 6, 5 / 6, 5 / 6], adjust: (wide) => ({ adj: wide / 5 }) },
  trapezoid: { name: 'trapezoid', text: [2 / 15, 2 / 15, 13 / 15, 1], adjust: (wide) => ({ adj: wide / 5 }) },
  pentagon: { name: 'pentagon', text: [0.191, 0.236, 0.809, 1] },
  star: { name: 'star5', text: [0.2692, 0.3464, 0.7308, 0.8079], adjust: () => ({ adj: 0.23077, hf: 1.05146, vf: 1.10557 }) },
  burst: { name: 'star12', text: [0.2242, 0.2242, 0.7758, 0.7758], adjust: () => ({ adj: 0.39 }) },
  arrow: { name: 'rightArrow', text: [0, 0.25, 0.8, 0.75], adjust: (wide) => ({ adj1: 0.5, adj2: wide * 0.4 }) },
  doubleArrow: { name: 'leftRightArrow', text: [1 / 7, 0.25, 6 / 7, 0.75], adjust: (wide) => ({ adj1: 0.5, adj2: (wide * 2) / 7 }) },
  chevron: { name: 'chevron', text: [0.25, 0, 0.75, 1], adjust: (wide) => ({ adj: wide / 4 }) },
}

export function presetXml(name: string, adjustments: Record<string, number> = {}): Xml {
  const guides = Object.entries(adjustments).map(
    ([guide, share]) => xml`<a:gd name="${guide}" fmla="val ${percent(share)}"/>`,
  )
  return xml`<a:prstGeom prst="${name}"><a:avLst>${guides}</a:avLst></a:prstGeom>`
}

const step = (at: number, x: number, y: number) => {
  const tag = at === 0 ? 'moveTo' : 'lnTo'
  return xml`<a:${tag}><a:pt x="${emu(x)}" y="${emu(y)}"/></a:${tag}>`
}

const pathsXml = (paths: Xml[]) => xml`
  <a:custGeom>
    <a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst>${paths}</a:pathLst>
  </a:custGeom>`

const custom = ({ width, height }: Size, steps: Xml[]) =>
  pathsXml([xml`<a:path w="${emu(width)}" h="${emu(height)}">${steps}<a:close/></a:path>`])

const COMMANDS = { M: 'moveTo', L: 'lnTo', C: 'cubicBezTo', Z: 'close' }

const shadeName = (shade: number) =>
  shade === 0 ? 'norm' : `${shade < 0 ? 'darken' : 'lighten'}${Math.abs(shade) < 0.3 ? 'Less' : ''}`

export function freeGeometry({ width, height }: Size, { paths }: Outline, mirrored = false): Geometry {
  const pointXml = ({ x, y }: Point) =>
    xml`<a:pt x="${Math.round((mirrored ? 1 - x : x) * GRID)}" y="${Math.round(y * GRID)}"/>`
  const each = paths.map((path) => {
    const steps = stepsOf(path).map(
      ({ command, points }) => xml`<a:${COMMANDS[command]}>${points.map(pointXml)}</a:${COMMANDS[command]}>`,
    )
    return xml`<a:path w="${GRID}" h="${GRID}" fill="${path.filled ? shadeName(path.shade) : 'none'}"
      stroke="${bit(path.stroked)}">${steps}</a:path>`
  })
  return { outline: pathsXml(each), textBox: { x: 0, y: 0, width, height } }
}

type Radius = CommonProps['radius']

function rectangle(box: Box, radius: Radius): Geometry {
  const { width, height } = box
  // As on a canvas, corners that would overlap all shrink alike.
  const room = radius.map((own, at) => (at % 2 ? height : width) / (own + (radius[(at + 1) % 4] ?? 0)))
  const [first = 0, second = 0, third = 0, fourth = 0] = radius.map((own) => own * Math.min(1, ...room))
  if (radius.every((own) => own === 0)) return { outline: presetXml('rect'), textBox: box }
  if (radius.every((own) => own === radius[0])) {
    const outline = presetXml('roundRect', { adj: first / Math.min(width, height) })
    return { outline, textBox: inset(box, first * (1 - Math.SQRT1_2)) }
  }
  const corners = [
    [0, first, first],
    [width - second, 0, second],
    [width, height - third, third],
    [fourth, height, fourth],
  ] as const
  const steps = corners.map(([x, y, own], at) => {
    const arc = xml`<a:arcTo wR="${emu(own)}" hR="${emu(own)}" stAng="${angle(180 + at * 90)}" swAng="${angle(90)}"/>`
    return xml`${step(at, x, y)}${own > 0 && arc}`
  })
  return { outline: custom(box, steps), textBox: box }
}

export function geometryOf(frame: Size, radius: Radius, shape: ShapeName = 'rectangle'): Geometry {
  // A frame may have no width or no height, and these formulas divide by both.
  const [width, height] = [Math.max(1, frame.width), Math.max(1, frame.height)]
  const box = { x: 0, y: 0, width, height }
  if (shape === 'rectangle') return rectangle(box, radius)
  const preset = PRESETS[shape]
  if (!preset) {
    const steps = SHAPES[shape].corners.map(([x, y], at) => step(at, x * width, y * height))
    return { outline: custom(box, steps), textBox: box }
  }
  const [left, top, right, bottom] = preset.text
  return {
    outline: presetXml(preset.name, preset.adjust?.(width / Math.min(width, height))),
    textBox: {
      x: left * width,
      y: top * height,
      width: (right - left) * width,
      height: (bottom - top) * height,
    },
  }
}
