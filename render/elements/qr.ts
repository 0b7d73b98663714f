import { encode } from 'uqr'
import type { ElementOf } from '#schema/elements/element.ts'
import type { Painter } from '../painter.ts'

export const qrPainter: Painter<ElementOf<'qr'>> = {
  paint({ context }, { frame, content }) {
    const { data, size } = encode(content, { border: 2 })
    const side = Math.min(frame.width, frame.height)
    const cell = side / size
    context.translate((frame.width - side) / 2, (frame.height - side) / 2)
    context.beginPath()
    context.roundRect(0, 0, side, side, cell)
    context.fillStyle = '#ffffff'
    context.fill()
    // One path for all cells: separate fills would leave hairlines between them.
    context.beginPath()
    for (const [row, cells] of data.entries()) {
      for (const [column, dark] of cells.entries())
        if (dark) context.rect(column * cell, row * cell, cell, cell)
    }
    context.fillStyle = '#000000'
    context.fill()
  },
}
