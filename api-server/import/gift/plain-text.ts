import { decodeHTML } from 'entities'
import { cleanText } from '#schema/text.ts'
import { unmask } from './split.ts'

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i

const PLAIN = '0123456789+-−()'
const INDICES = { sup: { sign: '^', forms: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾' }, sub: { sign: '_', forms: '₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎' } }

/** Without its tag, 3<sup>2</sup> would read 32. */
function asIndex(_match: string, tag: string, index: string): string {
  const { sign, forms } = INDICES[tag.toLowerCase() === 'sup' ? 'sup' : 'sub']
  const characters = [...index.trim()].map((character) => forms[PLAIN.indexOf(character)])
  if (!characters.includes(undefined)) return characters.join('')
  return index.length > 1 ? `${sign}(${index})` : sign + index
}

/** The format that a text declares, such as `[html]`. A question's answers inherit it. */
export function formatOf(text: string, inherited = 'plain'): string {
  return FORMAT.exec(text)?.[1]?.toLowerCase() ?? inherited
}

/** GIFT text as it should read on a slide. A line break in the file is a space; `\n` is a line break. */
export function plainText(text: string, inheritedFormat?: string): string {
  let plain = unmask(text.replace(FORMAT, '').replace(/\s+/g, ' '))
  if (formatOf(text, inheritedFormat) === 'html') {
    plain = decodeHTML(
      plain
        .replace(/<(sup|sub)\b[^<>]*>([^<>]*)<\/\1>/gi, asIndex)
        .replace(/<br\s*\/?>|<\/(p|div|li)>/gi, '\n')
        .replace(/<\/?[a-z][^<>]*>/gi, ''),
    )
  }
  return cleanText(plain)
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n')
}
