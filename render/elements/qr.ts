import { encode } from 'uqr'
import type { QrElement } from '#schema/elements/qr/qr.ts'
import type { Painter } from '../painter.ts'

export const paintQr: Painter<QrElement> = (context, { frame, content }) => {
  const { data, size } = encode(content, { border: 2 })
  const cell = frame.width / size
  context.beginPath()
  context.roundRect(frame.x, frame.y, frame.width, frame.height, cell)
  context.fillStyle = '#ffffff'
  context.fill()
  // One path for all cells: separate fills would leave hairlines between them.
  context.beginPath()
  for (const [row, cells] of data.entries()) {
    for (const [column, dark] of cells.entries()) {
      if (dark) context.rect(frame.x + column * cell, frame.y + row * cell, cell, cell)
    }
  }
  context.fillStyle = '#000000'
  context.fill()
}
