import { escapeXml, MAIN, PROLOG } from '../office-xml.ts'

/** Excel repairs a file with a longer text in a cell. */
const CELL_LENGTH = 32_767
/** The table is held until the end, so it is bounded. Names and questions come early, and get in. */
const MOST = { texts: 100_000, length: 4_000_000 }

// What XML cannot hold is written as `_xHHHH_`, and so is an underscore that could be read as the start of that.
const UNWRITABLE = /_(?=[xX][\da-fA-F])|[^\P{Cc}\t\n]|[\p{Surrogate}\ufffe\uffff]/gu
const coded = (unit: string) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`

export const textElement = (text: string): string =>
  `<t xml:space="preserve">${escapeXml(text.slice(0, CELL_LENGTH).replace(UNWRITABLE, coded))}</t>`

export type Strings = ReturnType<typeof createStrings>

/** The texts that cells share. */
export function createStrings() {
  const indexes = new Map<string, number>()
  let length = 0
  return {
    /** Nothing once the table is full: then a cell holds its text itself. */
    indexOf(text: string): number | undefined {
      const known = indexes.get(text)
      if (known !== undefined || indexes.size >= MOST.texts || length >= MOST.length) return known
      length += text.length
      return indexes.set(text, indexes.size).size - 1
    },
    *xml(): Generator<string> {
      yield `${PROLOG}<sst ${MAIN}>`
      for (const text of indexes.keys()) yield `<si>${textElement(text)}</si>`
      yield '</sst>'
    },
  }
}
