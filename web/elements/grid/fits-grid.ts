import i18next from 'i18next'
import type { CellRef, Cells } from '#schema/elements/grid.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { toast } from '../../ui/toast.ts'

/** Whether a block has room from this cell on, among the cells that are `present`. If not it says why, so that nothing is cut off unseen. */
export function fitsGrid(
  block: Cells,
  { row, column }: CellRef = { row: 0, column: 0 },
  present: Cells = [],
): boolean {
  const kept = present.flatMap((cells, at) =>
    cells.filter((_, across) => block[at - row]?.[across - column] === undefined),
  )
  const fits =
    row + block.length <= LIMITS.gridRows &&
    column + (block[0]?.length ?? 0) <= LIMITS.gridColumns &&
    [...kept, ...block.flat()].join('').length <= LIMITS.gridLength &&
    block.flat().every(({ length }) => length <= LIMITS.cellLength)
  if (!fits)
    toast(
      'warning',
      i18next.t('grid.tooLarge', {
        rows: LIMITS.gridRows,
        columns: LIMITS.gridColumns,
        length: LIMITS.cellLength,
        total: LIMITS.gridLength,
      }),
    )
  return fits
}
