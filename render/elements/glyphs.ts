import { type Box, centreOf } from '#schema/elements/frame.ts'
import type { Brush } from '../painter.ts'

/** Outlines on a grid of 24. */
const GLYPHS = {
  picture: 'M4 4h16v16H4zM4 17l5-6 5 6 2-2 4 4M15 8.5a.5.5 0 1 0 1 0a.5.5 0 1 0-1 0',
  phone:
    'M5 3.5h4l1.5 5-2.5 1.7a13 13 0 0 0 5.8 5.8l1.7-2.5 5 1.5v4q0 1.5-1.5 1.5A15.5 15.5 0 0 1 3.5 5q0-1.5 1.5-1.5z',
  email: 'M3 5.5h18v13H3zM3 6.5l9 7 9-7',
  social: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3 12h18M12 3q-7 9 0 18M12 3q7 9 0 18',
  messenger: 'M21 4L3 11.5l6 2.5 2 6 3-4 4 3zM9 14L21 4',
}

/** Draws a glyph `size` wide in the middle of a box. */
export function paintGlyph(
  { context, host }: Brush,
  name: keyof typeof GLYPHS,
  box: Box,
  size: number,
  color: string,
): void {
  const { x, y } = centreOf(box)
  context.save()
  context.translate(x - size / 2, y - size / 2)
  context.scale(size / 24, size / 24)
  context.strokeStyle = color
  context.lineWidth = 1.7
  context.lineJoin = 'round'
  context.lineCap = 'round'
  context.stroke(host.path(GLYPHS[name]))
  context.restore()
}
