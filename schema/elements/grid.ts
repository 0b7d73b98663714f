// What tables and charts share: rows of texts.

import { z } from 'zod'
import { shortText } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'
import { cleanText } from '../text.ts'

export type Cells = string[][]
export type CellRef = { row: number; column: number }

export const columnCount = (rows: Cells): number => Math.max(1, ...rows.map((row) => row.length))

function rectangular(rows: Cells): Cells {
  const kept = rows.length > 0 ? rows.slice(0, LIMITS.gridRows) : [[]]
  const length = Math.min(columnCount(kept), LIMITS.gridColumns)
  let room: number = LIMITS.gridLength
  return kept.map((row) =>
    Array.from({ length }, (_, column) => {
      const text = cleanText(row[column] ?? '', room)
      room -= text.length
      return text
    }),
  )
}

/** At least one cell, and every row as long as the others. */
export const cells = z
  .array(z.array(shortText(LIMITS.cellLength)).catch([]))
  .overwrite(rectangular)
  .catch([['']])

export const gridText = (rows: Cells): string =>
  rows.flatMap((row) => (row.some(Boolean) ? [row.join('\t')] : [])).join('\n')
