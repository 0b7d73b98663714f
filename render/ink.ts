// Fills, strokes and shadows, from their stored form to a context's.
import {
  averageOf,
  type Color,
  type Colors,
  contrast,
  type Fill,
  hexOf,
  inkOn,
} from '#schema/design/color.ts'
import type { CommonProps } from '#schema/elements/element-props.ts'
import { type Box, centreOf, radians } from '#schema/elements/frame.ts'
import type { Brush, Context } from './painter.ts'

/** Gradients run as they do in CSS. */
export function fillStyle(context: Context, fill: Fill, box: Box, colors: Colors): string | CanvasGradient {
  if (typeof fill === 'string') return hexOf(fill, colors)
  const { x, y } = centreOf(box)
  const [sin, cos] = [Math.sin(radians(fill.angle)), Math.cos(radians(fill.angle))]
  const reach = (Math.abs(box.width * sin) + Math.abs(box.height * cos)) / 2
  const gradient =
    fill.type === 'radial'
      ? context.createRadialGradient(x, y, 0, x, y, Math.hypot(box.width, box.height) / 2)
      : context.createLinearGradient(x - sin * reach, y + cos * reach, x + sin * reach, y - cos * reach)
  for (const { at, color } of fill.stops) gradient.addColorStop(at, hexOf(color, colors))
  return gradient
}

/** The theme's text colour gives way on a fill where it cannot be read. A colour that the author chose never does. */
export function inkFor(color: Color, fill: Fill | null, colors: Colors): string {
  if (color !== 'text' || !fill) return hexOf(color, colors)
  const ground = averageOf(fill, colors)
  return contrast(colors.text, ground) >= 4 ? colors.text : inkOn(ground)
}

export function setStroke(
  { context, palette }: Brush,
  { color, width, style }: NonNullable<CommonProps['border']>,
): void {
  context.strokeStyle = hexOf(color, palette.colors)
  context.lineWidth = width
  context.lineJoin = 'miter'
  context.lineCap = style === 'dotted' ? 'round' : 'butt'
  // A dash that is shorter than a pixel would take for ever to draw.
  const unit = Math.max(1, width)
  context.setLineDash({ solid: [], dashed: [unit * 3, unit * 2], dotted: [0, unit * 2] }[style])
}

interface Shadow {
  x: number
  y: number
  blur: number
  color: Color
}

/** Further than any canvas is wide. */
const AWAY = 20_000

/**
 * Draws the shadow of what `draw` draws, without the thing itself, which is moved off the canvas. A canvas
 * does not transform shadows, so that is done here.
 */
export function castShadow(
  { context, palette }: Brush,
  { x, y, blur, color }: Shadow,
  draw: () => void,
): void {
  const { a, b, c, d, e, f } = context.getTransform()
  context.save()
  context.setTransform(a, b, c, d, e - AWAY, f)
  context.shadowColor = hexOf(color, palette.colors)
  context.shadowBlur = blur * Math.hypot(a, b)
  context.shadowOffsetX = AWAY + a * x + c * y
  context.shadowOffsetY = b * x + d * y
  draw()
  context.restore()
}
