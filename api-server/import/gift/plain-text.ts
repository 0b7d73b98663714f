import { decodeHTML } from 'entities'
import { cleanText } from '#schema/text.ts'
import { unmask } from './split.ts'

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i

/** The format that a text declares, such as `[html]`. A question's answers inherit it. */
export function formatOf(text: string, inherited = 'plain'): string {
  return FORMAT.exec(text)?.[1]?.toLowerCase() ?? inherited
}

/** GIFT text as it should read on a slide. A line break in the file is a space; `\n` is a line break. */
export function plainText(text: string, inheritedFormat?: string): string {
  let plain = unmask(text.replace(FORMAT, '').replace(/\s+/g, ' '))
  if (formatOf(text, inheritedFormat) === 'html') {
    plain = decodeHTML(plain.replace(/<br\s*\/?>|<\/(p|div|li)>/gi, '\n').replace(/<\/?[a-z][^<>]*>/gi, ''))
  }
  return cleanText(plain)
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n')
}
