import { unescape as decodePercents } from 'node:querystring'
import { looksLikeName } from './names.ts'

const WRAPPING = /mailto:|[<>()[\]"«»]/gi

/** Whether a cell has something meant as an e-mail address, unlike a messenger's "@handle". */
export const hasAddress = (cell: string): boolean => /[^\s@]@[^\s@]/.test(cell)

/**
 * Splits "Name <address>" and its kin. Text that is not plainly a wrapped address stays whole, to be refused:
 * cutting "ivan petrov@mail.ru" at the space would invite a stranger.
 */
export function unwrapAddress(cell: string): { label: string; address: string } {
  const at = cell.indexOf('@')
  if (at < 0) return { label: '', address: cell }
  const start =
    cell
      .slice(0, at)
      .split('')
      .findLastIndex((char) => ' <([":«'.includes(char)) + 1
  const before = cell.slice(0, start)
  const label = before.replace(WRAPPING, '').trim()
  const [local = '', domain = ''] = [
    cell.slice(start, at),
    cell.slice(at + 1).split(/[\s;,/|?<>()[\]"'»]/, 1)[0],
  ]
  const host = domain.slice(0, domain.split('').findLastIndex((char) => char !== '.') + 1)
  const isApart =
    !label || /[<([:]["' ]?$|[-–—] $/.test(before) || (label.includes(' ') && looksLikeName(label))
  if (!isApart || !local || !host.includes('.')) return { label: '', address: cell }
  return { label: label.replace(/ ?[-–—:]$/, ''), address: `${local.replace(/^'/, '')}@${host}` }
}

/** A cell's text, with the address that only its hyperlink has. What is shown wins: links go stale. */
export function withLinkedAddress(text: string, link = ''): string {
  const address = /^mailto:([^?]{1,300})/i.exec(link)?.[1]
  return address && !text.includes('@') ? `${text} <${decodePercents(address).trim()}>` : text
}
