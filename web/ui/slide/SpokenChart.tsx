import { isSliced } from '#schema/elements/chart/series.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { useSpoken } from '../../locales/use-spoken.ts'

const isFilled = (cell = '') => cell.trim() !== ''

/** The data that a chart draws, as a table for screen readers. Values keep the units that they were typed with. */
export function SpokenChart({ chart }: { chart: ElementOf<'chart'> }) {
  const { t } = useSpoken()
  const { cells, title, labelTitle, valueTitle } = chart
  const [[corner, ...names] = [], ...rest] = cells
  const rows = rest.filter((row) => row.some(isFilled))
  const series = names
    .map((name, index) => ({ name, column: index + 1 }))
    .filter(({ name, column }) => isFilled(name) || rows.some((row) => isFilled(row[column])))
    .slice(0, isSliced(chart.chart) ? 1 : undefined)
  const heading = corner || labelTitle
  return (
    <table>
      <caption>{[t('spoken:chart'), title, valueTitle].filter(Boolean).join('. ')}</caption>
      <thead>
        <tr>
          {heading ? <th scope="col">{heading}</th> : <td />}
          {series.map(({ name, column }) => (
            <th key={column} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is its place
          <tr key={index}>
            <th scope="row">{row[0]}</th>
            {series.map(({ column }) => (
              <td key={column}>{row[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
