// Flattens MathJax's SVG into marks. Only shapes and colours are read, so no link or style gets through.
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js'
import type { LiteText } from '@mathjax/src/js/adaptors/lite/Text.js'
import type { Box } from '#schema/elements/frame.ts'
import type { FormulaPiece, Mark, Matrix } from './formula.ts'

type Node = LiteElement | LiteText
type Place = Pick<Mark, 'matrix' | 'color' | 'clip'>

const COLOR = /^(#[\da-f]{3,8}|(?!currentColor$|none$)[a-z]+)$/i
/** Of a table's rules, which MathJax leaves to its style sheet. */
const RULE = 70

const numbersIn = (text = '') => (text.match(/-?[\d.]+(e[-+]?\d+)?/g) ?? []).map(Number)

const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
]

function stepOf(name: string | undefined, values: number[]): Matrix {
  const [first = 0, second] = values
  if (name === 'translate') return [1, 0, 0, 1, first, second ?? 0]
  if (name === 'scale') return [first, 0, 0, second ?? first, 0, 0]
  if (name === 'matrix') return values as Matrix
  const [sin, cos] = [Math.sin((first * Math.PI) / 180), Math.cos((first * Math.PI) / 180)]
  return [cos, sin, -sin, cos, 0, 0]
}

const transformed = (matrix: Matrix, steps = ''): Matrix =>
  [...steps.matchAll(/(\w+)\(([^)]*)\)/g)].reduce(
    (sum, [, name, values]) => times(sum, stepOf(name, numbersIn(values))),
    matrix,
  )

function boxUnder([a, , , d, e, f]: Matrix, { x, y, width, height }: Box): Box {
  return {
    x: e + Math.min(a * x, a * (x + width)),
    y: f + Math.min(d * y, d * (y + height)),
    width: Math.abs(a * width),
    height: Math.abs(d * height),
  }
}

function marksOf(node: Node, outer: Place): Mark[] {
  if (!('attributes' in node)) return []
  const { kind, children } = node
  const attributes: Record<string, string | undefined> = node.attributes
  const number = (name: string) => Number.parseFloat(attributes[name] ?? '0')
  const { fill = '', transform } = attributes
  const place = {
    ...outer,
    matrix: transformed(outer.matrix, transform),
    ...(COLOR.test(fill) && { color: fill }),
  }
  const box = { x: number('x'), y: number('y'), width: number('width'), height: number('height') }
  const isStroked = fill === 'none' || kind === 'line' || 'data-frame' in attributes
  const shape = (path: string): Mark[] => [
    isStroked
      ? { ...place, kind: 'stroke', path, thickness: number('stroke-width') || RULE }
      : { ...place, kind: 'fill', path },
  ]

  if (kind === 'path') return attributes.d ? shape(attributes.d) : []
  if (kind === 'rect') return shape(`M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}Z`)
  if (kind === 'line') return shape(`M${number('x1')} ${number('y1')}L${number('x2')} ${number('y2')}`)
  if (kind === 'text') {
    const text = children.map((child) => ('value' in child ? child.value : '')).join('')
    const variant = attributes['data-variant'] ?? ''
    const style = { italic: variant.includes('italic'), bold: variant.includes('bold') }
    return [{ ...place, ...style, kind: 'text', text, width: number('data-width') }]
  }
  if (kind !== 'svg') return children.flatMap((child) => marksOf(child, place))

  // The middle of a tall bracket or a long arrow is a stretched glyph, seen through a window.
  const [left = 0, top = 0] = numbersIn(attributes.viewBox)
  const matrix = times(place.matrix, [1, 0, 0, 1, box.x - left, box.y - top])
  return children.flatMap((child) => marksOf(child, { ...place, matrix, clip: boxUnder(place.matrix, box) }))
}

/** Nothing for one that takes its width from the page, as a numbered equation does. */
export function pieceOf({ attributes, children }: LiteElement): FormulaPiece | undefined {
  if (!attributes.viewBox) return undefined
  const [, top = 0, width = 0, height = 0] = numbersIn(attributes.viewBox)
  const marks = children.flatMap((child) => marksOf(child, { matrix: [1, 0, 0, 1, 0, 0] }))
  return { width, ascent: -top, descent: height + top, marks }
}
