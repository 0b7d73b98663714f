import { around, centreOf, SLIDE_BOX } from '#schema/elements/frame.ts'
import { type Cells, columnCount } from '#schema/elements/grid.ts'
import { newElement } from '#schema/elements/registry.ts'

const ROOM = { width: 1120, height: 600 }

/** A table in the middle of the slide, in type small enough for its rows and columns. */
export function tableOf(cells: Cells) {
  const [rows, columns] = [cells.length, columnCount(cells)]
  const size = Math.max(10, Math.floor(Math.min(26, ROOM.height / rows / 2.2, ROOM.width / columns / 5.5)))
  const box = { width: Math.min(ROOM.width, columns * 280), height: Math.min(ROOM.height, rows * 64) }
  return newElement('table', { cells, size, frame: around(centreOf(SLIDE_BOX), box) })
}
