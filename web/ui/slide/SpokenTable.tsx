import type { ElementOf } from '#schema/elements/element.ts'
import { spansOf } from '#schema/elements/table/merges.ts'
import { Worded } from '../Worded.tsx'

/** A painted table's cells, for screen readers. */
export function SpokenTable({ table }: { table: ElementOf<'table'> }) {
  return (
    <table>
      <tbody>
        {spansOf(table).map((spans, row) => {
          const Cell = table.header && row === 0 ? 'th' : 'td'
          const starting = spans.filter((span, column) => span.row === row && span.column === column)
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row is its place
            <tr key={row}>
              {starting.map(({ column, rows, columns }) => (
                <Cell key={column} scope={Cell === 'th' ? 'col' : undefined} rowSpan={rows} colSpan={columns}>
                  <Worded text={table.cells[row]?.[column] ?? ''} />
                </Cell>
              ))}
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
