// Shapes and texts on the 1280 × 720 slide.
import type { Color, Fill } from '#schema/design/color.ts'
import type { PropsOf, SlideElement } from '#schema/elements/element.ts'
import { newElement } from '#schema/elements/registry.ts'
import type { ShapeName } from '#schema/elements/shape/shapes.ts'
import { fromPlainText } from '#schema/elements/text/rich-text.ts'
import { withNoBreakSpaces } from '#schema/no-break-spaces.ts'

export type Place = [x: number, y: number, width: number, height: number, rotation?: number]
type Spot = [x: number, y: number]
type ShapeStyle = Partial<PropsOf<'shape'>>
export type TextStyle = Partial<PropsOf<'text'>>

export const HEADING = { font: 'heading', bold: true, lineHeight: 1.1 } as const
export const CENTRED = { align: 'center', valign: 'middle' } as const
export const LIFTED = { shadow: { x: 0, y: 12, blur: 30, spread: 0, color: '#00000038', inset: false } }

export const frameAt = ([x, y, width, height, rotation = 0]: Place) => ({ x, y, width, height, rotation })

export const fade = (angle: number, ...colors: Color[]): Fill => ({
  type: 'linear',
  angle,
  stops: colors.map((color, at) => ({ at: at / (colors.length - 1), color })),
})

export const outlined = (color: Color, width: number) =>
  ({ border: { color, width, style: 'solid' } }) as const

export const corners = (radius: number): PropsOf<'shape'>['radius'] => [radius, radius, radius, radius]

/** The style of a shape that has words on it. */
export const saying = (words: string, size: number, color: Color = 'text'): ShapeStyle => ({
  ...HEADING,
  body: fromPlainText(withNoBreakSpaces(words)),
  size,
  color,
  padding: 0,
})

export const text = (words: string, place: Place, style: TextStyle = {}): SlideElement =>
  newElement('text', {
    frame: frameAt(place),
    body: fromPlainText(withNoBreakSpaces(words)),
    fit: 'shrink',
    padding: 0,
    ...style,
  })

export const shape = (
  name: ShapeName,
  place: Place,
  fill: Fill | null,
  style: ShapeStyle = {},
): SlideElement => newElement('shape', { shape: name, frame: frameAt(place), fill, ...style })

export const block = (place: Place, fill: Fill | null, radius = 0, style: ShapeStyle = {}) =>
  shape('rectangle', place, fill, { radius: corners(radius), ...style })

export const disc = ([x, y]: Spot, radius: number, fill: Fill | null, style: ShapeStyle = {}) =>
  shape('circle', [x - radius, y - radius, 2 * radius, 2 * radius], fill, style)

export function line([fromX, fromY]: Spot, [toX, toY]: Spot, color: Color, width: number): SlideElement {
  const length = Math.hypot(toX - fromX, toY - fromY)
  const degrees = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI
  const frame = frameAt([(fromX + toX - length) / 2, (fromY + toY) / 2, length, 0, degrees])
  return newElement('line', { frame, ...outlined(color, width) })
}

/** The spot at a distance from a centre, turned clockwise from straight up. */
export function orbit([x, y]: Spot, distance: number, degrees: number): Spot {
  const angle = (degrees * Math.PI) / 180
  return [x + distance * Math.sin(angle), y - distance * Math.cos(angle)]
}

export const repeat = (count: number, draw: (index: number) => SlideElement | SlideElement[]) =>
  Array.from({ length: count }, (_, index) => draw(index)).flat()

/** Stars or snow over the whole slide. Steps by irrational shares look random, and are the same every time. */
export const specks = (count: number, color: Color) =>
  repeat(count, (at) =>
    disc([((at * 0.7549) % 1) * 1280, ((at * at * 0.5698) % 1) * 720], 2 + (at % 3), color),
  )

/** The pieces of one picture, which an author then selects and moves together. */
export const grouped = (pieces: SlideElement[], group = 'picture'): SlideElement[] =>
  pieces.map((piece) => ({ ...piece, group }))
