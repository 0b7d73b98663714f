// Columns that several sheets have.

import { shortened } from '#schema/text.ts'
import { widthFor } from '../../xlsx/fit.ts'
import type { Column, Format } from '../../xlsx/sheet.ts'
import type { Texts } from '../texts/en.ts'

const NAME_LENGTH = 32

export const textColumn = (title: string, texts: readonly string[], most = 46): Column => ({
  title,
  width: widthFor([title, ...texts], 12, most),
})

export const numberColumn = (t: Texts): Column => ({ title: t.number, width: 6, format: 'count' })

export const secondsColumn = (t: Texts, title: string): Column => ({
  title: `${title}, ${t.units.seconds}`,
  width: 16,
  format: 'seconds',
})

/** For one question or session. Another sheet has its whole name, and a frozen header has to stay low. */
export function markColumn(label: string, name: string, format: Format): Column {
  const title = `${label}\n${shortened(name, NAME_LENGTH)}`
  return format === 'text' ? { title, width: 34 } : { title, width: 17, format, align: 'center' }
}
