// A slide's pictures and tables, side by side in the room that its layout has for a picture.
import type { SlideElement } from '#schema/elements/element.ts'
import { around, type Box, centreOf, fitted, type Size, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { type Cells, columnCount } from '#schema/elements/grid.ts'
import { newElement } from '#schema/elements/registry.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Media } from '../../slides/keep-media.ts'
import { standIn } from '../../slides/stand-in.ts'
import type { Note } from '../../slides/take-slides.ts'
import { linesOf } from './text-room.ts'

export type Figure = { box: Box } & (
  | { kind: 'picture'; media: Media; alt: string; crop?: Box }
  | { kind: 'table'; cells: Cells }
  | { kind: 'label'; what: 'object' | 'picture'; language: Language }
)

const GAP = 20
const LABEL: Size = { width: 360, height: 200 }
/** A picture may grow by this much, so that a logo does not fill the slide. */
const GROWTH = 1.3
const SMALLEST_SIDE = 64
const TABLE_SIZES = [26, 22, 19, 16, 14, 12, 10, 8, 6]

/** The size that it would like, if there is room. */
function sizeOf(figure: Figure): Size {
  if (figure.kind !== 'picture') return figure.kind === 'label' ? LABEL : SLIDE_SIZE
  const { media, crop = { width: 1, height: 1 }, box } = figure
  const side = (key: keyof Size) => Math.max(SMALLEST_SIDE, GROWTH * (box[key] || 1) * SLIDE_SIZE[key])
  const shown = { width: media.width * crop.width, height: media.height * crop.height }
  return fitted(shown, { width: side('width'), height: side('height') })
}

const within = (size: Size, room: Size): Size =>
  size.width <= room.width && size.height <= room.height ? size : fitted(size, room)

/** In the largest type that fits, with columns as wide as their texts ask. */
function tableIn(room: Box, all: Cells, note: Note): SlideElement {
  const { cells } = newElement('table', { cells: all })
  if (cells.flat().join('').length < all.flat().join('').length) note('plain_overfull')
  const widths = Array.from(
    { length: Math.min(columnCount(cells), LIMITS.gridColumns) },
    (_, column) => Math.max(6, ...cells.map((row) => row[column]?.length ?? 0)) ** 0.6,
  )
  const unit = room.width / widths.reduce((sum, width) => sum + width)
  const heightAt = (size: number) =>
    cells.reduce((sum, row) => {
      const lines = row.map((text, column) => linesOf(text, size, (widths[column] ?? 1) * unit - size))
      return sum + (Math.max(...lines) * 1.25 + 0.9) * size
    }, 0)
  const size = TABLE_SIZES.find((each) => heightAt(each) <= room.height) ?? Math.min(...TABLE_SIZES)
  const frame = { ...room, height: Math.min(room.height, heightAt(size)), rotation: 0 }
  return newElement('table', { frame, cells, widths, size })
}

function elementIn(room: Box, figure: Figure, note: Note): SlideElement {
  if (figure.kind === 'table') return tableIn(room, figure.cells, note)
  const frame = around(centreOf(room), within(sizeOf(figure), room))
  if (figure.kind === 'picture')
    return newElement('image', {
      frame,
      file: figure.media.id,
      alt: figure.alt,
      crop: figure.crop,
      scaling: 'contain',
    })
  return standIn(figure, frame, figure.what)
}

function cellOf(room: Size, columns: number, count: number) {
  const rows = Math.ceil(count / columns)
  const gap = Math.min(GAP, room.width / columns / 8, room.height / rows / 8)
  return { columns, gap, width: (room.width + gap) / columns - gap, height: (room.height + gap) / rows - gap }
}

/** The grid that shows them largest, and the area that they then cover. */
export function gridFor(figures: Figure[], room: Size) {
  const sizes = figures.map(sizeOf)
  const grids = sizes.map((_, at) => {
    const cell = cellOf(room, sizes.length - at, sizes.length)
    const shown = sizes.map((size) => within(size, cell))
    return { ...cell, area: shown.reduce((sum, { width, height }) => sum + width * height, 0) }
  })
  return grids.reduce((best, each) => (each.area > best.area ? each : best))
}

export function placeFigures(figures: Figure[], room: Box, note: Note): SlideElement[] {
  if (figures.length === 0) return []
  const { columns, gap, width, height } = gridFor(figures, room)
  return figures.map((figure, at) => {
    const row = Math.floor(at / columns)
    // A last row that is not full is centred.
    const column = (at % columns) + Math.max(0, (row + 1) * columns - figures.length) / 2
    const cell = { x: room.x + column * (width + gap), y: room.y + row * (height + gap), width, height }
    return elementIn(cell, figure, note)
  })
}
