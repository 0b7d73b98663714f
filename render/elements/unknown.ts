import type { ElementOf } from '#schema/elements/element.ts'
import { ownBox, type Painter } from '../painter.ts'
import { label, paintText } from '../text/paint-text.ts'

export const unknownPainter: Painter<ElementOf<'unknown'>> = {
  clipped: true,
  paint(brush, { frame }) {
    brush.context.fillStyle = brush.palette.colors.surface
    brush.context.fillRect(0, 0, frame.width, frame.height)
    paintText(brush, label('?', { size: 64, color: 'muted' }), ownBox(frame))
  },
}
