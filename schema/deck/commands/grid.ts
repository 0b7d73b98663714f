// The cells of a table or a chart.
import * as Y from 'yjs'
import { type CellRef, type Cells, columnCount } from '../../elements/grid.ts'
import { LIMITS } from '../../plans/limits.ts'
import { cleanText } from '../../text.ts'
import { childRecord, type ElementRef, elementRecord } from '../document.ts'
import { insert, setFields, setText, transact, withIds } from '../records.ts'
import { cellKey, GRID_LIMITS, type GridAxis, linesOf } from '../stored-grid.ts'

const gridOf = (doc: Y.Doc, ref: ElementRef) => childRecord(elementRecord(doc, ref), 'cells')

/** Adds empty rows or columns before `index`, as far as the limit allows. */
export function insertLines(doc: Y.Doc, ref: ElementRef, axis: GridAxis, index: number, count = 1): void {
  const grid = gridOf(doc, ref)
  const [list, texts] = [childRecord(grid, axis), childRecord(grid, 'texts')]
  const length = Math.min(count, GRID_LIMITS[axis] - linesOf(grid, axis).length)
  if (!list || length <= 0) return
  const crossing = linesOf(grid, axis === 'rows' ? 'columns' : 'rows')
  transact(doc, () => {
    for (const id of insert(list, index, withIds(Array.from({ length }, () => ({})))))
      for (const other of crossing)
        texts?.set(axis === 'rows' ? cellKey(id, other.id) : cellKey(other.id, id), new Y.Text())
  })
}

/** The last row and the last column stay. */
export function deleteLines(doc: Y.Doc, ref: ElementRef, axis: GridAxis, index: number, count = 1): void {
  const lines = linesOf(gridOf(doc, ref), axis)
  transact(doc, () => {
    for (const { record } of lines.slice(index, index + Math.min(count, lines.length - 1)))
      setFields(doc, record, { deleted: true })
  })
}

/** Writes a block of cells from `at` on, and adds the rows and columns that it needs. */
export function setCells(doc: Y.Doc, ref: ElementRef, at: CellRef, block: Cells): void {
  const grid = gridOf(doc, ref)
  const needed = { rows: at.row + block.length, columns: at.column + columnCount(block) }
  transact(doc, () => {
    const [rows = [], columns = []] = (['rows', 'columns'] as const).map((axis) => {
      const { length } = linesOf(grid, axis)
      insertLines(doc, ref, axis, length, needed[axis] - length)
      return linesOf(grid, axis)
    })
    for (const [down, row] of rows.slice(at.row).entries()) {
      for (const [across, column] of columns.slice(at.column).entries()) {
        const text = block[down]?.[across]
        if (text !== undefined)
          setText(
            doc,
            childRecord(grid, 'texts'),
            cellKey(row.id, column.id),
            cleanText(text, LIMITS.cellLength),
          )
      }
    }
  })
}

/** Makes the grid hold this block, which is rectangular, and nothing else. */
export function replaceCells(doc: Y.Doc, ref: ElementRef, block: Cells): void {
  transact(doc, () => {
    setCells(doc, ref, { row: 0, column: 0 }, block)
    deleteLines(doc, ref, 'rows', block.length, GRID_LIMITS.rows)
    deleteLines(doc, ref, 'columns', columnCount(block), GRID_LIMITS.columns)
  })
}

export function setColumnWidths(doc: Y.Doc, ref: ElementRef, widths: readonly number[]): void {
  transact(doc, () => {
    for (const [at, { record }] of linesOf(gridOf(doc, ref), 'columns').entries())
      setFields(doc, record, { width: widths[at] ?? 1 })
  })
}
