import { cleanLine } from '#schema/text.ts'
import type { Column, Format } from '../xlsx/sheet.ts'

const NAME_LENGTH = 32

/** For one question or session. Another sheet has its whole name, and a frozen header has to stay low. */
export function markColumn(label: string, name: string, format: Format): Column {
  const whole = cleanLine(name)
  const short = whole.length > NAME_LENGTH ? `${cleanLine(whole, NAME_LENGTH - 1)}…` : whole
  return { title: `${label}\n${short}`, width: 14, format, align: 'center' }
}
