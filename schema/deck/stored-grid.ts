// A table's or a chart's `cells` in the document:
//
//   { rows: { <id>: { order, deleted? } }, columns: { <id>: { order, deleted?, width? } },
//     texts: { "<row id>/<column id>": Y.Text } }
//
// So a cell keeps its text when a colleague adds a row above it.
import * as Y from 'yjs'
import type { Cells } from '../elements/grid.ts'
import { LIMITS } from '../plans/limits.ts'
import { childRecord, childText, entriesOf, type YRecord } from './document.ts'
import { newList, newRecord, withIds } from './records.ts'

export type GridAxis = 'rows' | 'columns'

export const GRID_LIMITS = { rows: LIMITS.gridRows, columns: LIMITS.gridColumns }

export const cellKey = (rowId: string, columnId: string): string => `${rowId}/${columnId}`

export const linesOf = (grid: YRecord | undefined, axis: GridAxis) =>
  entriesOf(childRecord(grid, axis)).slice(0, GRID_LIMITS[axis])

/** The texts of the cells along a row or a column. Of any other record, none. */
export function textsAlong(line: YRecord): Y.Text[] {
  const [grid, id] = [line.parent?.parent, line._item?.parentSub ?? '']
  const texts = grid instanceof Y.Map ? childRecord(grid, 'texts') : undefined
  return [...(texts?.keys() ?? [])].flatMap((key) =>
    key.split('/').includes(id) ? (childText(texts, key) ?? []) : [],
  )
}

/** As it is stored, before it is validated. */
export function readGrid(grid: YRecord): { cells: Cells; widths: unknown[] } {
  const [columns, texts] = [linesOf(grid, 'columns'), childRecord(grid, 'texts')]
  return {
    cells: linesOf(grid, 'rows').map((row) =>
      columns.map((column) => childText(texts, cellKey(row.id, column.id))?.toString() ?? ''),
    ),
    widths: columns.map(({ record }) => record.get('width') ?? 1),
  }
}

export function newGrid(cells: Cells, widths: readonly number[] = []): YRecord {
  const rows = withIds(cells.map(() => ({})))
  const columns = withIds((cells[0] ?? []).map((_, at) => ({ width: widths[at] ?? 1 })))
  const texts = rows.flatMap(([rowId], row) =>
    columns.map(
      ([columnId], column) => [cellKey(rowId, columnId), new Y.Text(cells[row]?.[column])] as const,
    ),
  )
  return newRecord({ rows: newList(rows), columns: newList(columns), texts: new Y.Map(texts) })
}
