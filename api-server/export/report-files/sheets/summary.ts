import type { Cell, Sheet } from '../../xlsx/sheet.ts'
import type { Figure, Overview } from '../overview.ts'
import type { Wording } from '../wording.ts'

export const sectionRows = (...titles: string[]): Cell[][] => [
  [],
  [0, 1, 2].map((at) => ({ value: titles[at] ?? null, look: 'section' })),
]

/** A label, a value and a note in each row. `more` follows the figures. */
export function summarySheet(
  { kind, title, interim, facts, figures }: Overview,
  { t }: Wording,
  dateOf: (at: number) => number,
  more: Cell[][],
): Sheet {
  const rowOf = ({ label, format, value, about }: Figure): Cell[] => [
    format === 'seconds' ? `${label}, ${t.units.seconds}` : label,
    { format, value: format === 'date' && typeof value === 'number' ? dateOf(value) : value },
    about,
  ]
  return {
    name: t.summary,
    unfiltered: true,
    columns: [
      { title: kind, width: 42 },
      { title, width: 38, align: 'left' },
      { title: '', width: 34, look: 'note' },
    ],
    rows: [
      ...(interim ? [[t.state, interim, null].map((value): Cell => ({ value, look: 'fair' }))] : []),
      ...facts.map(rowOf),
      ...sectionRows(t.summary),
      ...figures.map(rowOf),
      ...more,
    ],
  }
}
