import { OUTLINES } from '#schema/elements/shape/outlines.ts'
import type { ShapeElement } from '#schema/elements/shape/shape.ts'
import type { Painter } from '../painter.ts'

export const paintShape: Painter<ShapeElement> = (context, { frame, shape, fill, radius }) => {
  const { x, y, width, height } = frame
  context.beginPath()
  if (shape === 'rectangle') context.roundRect(x, y, width, height, radius)
  else for (const [across, down] of OUTLINES[shape]) context.lineTo(x + across * width, y + down * height)
  context.fillStyle = fill
  context.fill()
}
