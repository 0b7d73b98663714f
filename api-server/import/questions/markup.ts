// HTML and Markdown as the plain text of a slide. No pattern here looks past the next tag or a fixed distance.

import { decodeHTML } from 'entities'
import type { SkipCode } from '#schema/import/reasons.ts'
import { splitNotation } from '#schema/notation/split.ts'
import { cleanText } from '#schema/text.ts'
import { attributeOf } from '../html-attribute.ts'
import { LISTING } from './listings.ts'
import type { Picture, Wording } from './question.ts'

/** The files that come with a text, in base64 by name. */
export type Files = ReadonlyMap<string, string>

const PLAIN = '0123456789+-−()'
const INDICES = { sup: { sign: '^', forms: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾' }, sub: { sign: '_', forms: '₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎' } }
/** Moodle's default format allows HTML, but in a question about HTML a lone tag is the subject. */
const SURELY_HTML =
  /[^<>\s] ?<\/[a-z]+>|\S ?<br ?\/?> ?\S|<img [^<>]{0,200}src=["']?(@@|data:|http|[^"'<> ]{1,200}\.(png|jpe?g|gif))|&(nbsp|quot|#\d+);/i
const ITEM = /<li\b[^<>]*>(\s*<p\b[^<>]*>)?/gi
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'
/** The tags that are markup even where nothing closes them. */
const LEFT_OPEN = /^([asu]|hr|wbr|col|t[dht]|tbody|d[dt]|su[bp]|center|code|small|big|html|body)$/
const MOODLE_FORMULA = /\\\(([^\n$]{1,500}?)\\\)|\\\[([^$]{1,500}?)\\\]/g

/** Without its tag, 3<sup>2</sup> would read 32. */
function asIndex(_match: string, tag: string, source: string): string {
  const { sign, forms } = INDICES[tag.toLowerCase() === 'sup' ? 'sup' : 'sub']
  const index = source.trim()
  const characters = [...index].map((character) => forms[PLAIN.indexOf(character)])
  if (!characters.includes(undefined)) return characters.join('')
  return decodeHTML(index).length > 1 ? `${sign}(${index})` : sign + index
}

function fileName(address: string): string {
  const name = address.split('?')[0]?.split('/').at(-1) ?? ''
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}

export function pictureAt(address: string, files?: Files, alt = ''): Picture {
  if (/^(https?:)?\/\//i.test(address)) return { fault: 'picture_link' }
  const start = /^data:[^,]{0,100};base64,/i.exec(address)?.[0]
  const base64 = start ? address.slice(start.length) : files?.get(fileName(address))
  return base64 ? { base64, alt } : { fault: 'picture_missing' }
}

const tidyLines = (text: string): string =>
  cleanText(text)
    .replace(/[\u00ad\u200b]/g, '')
    .split(LISTING)
    .flatMap((piece, at) =>
      at % 2 === 1
        ? piece.replaceAll('\u00a0', ' ')
        : piece.split('\n').map((line) => line.replace(/\s+/g, ' ').trim()),
    )
    .filter(Boolean)
    .join('\n')

/** But for listings, trimmed lines, with single spaces, no soft hyphens, and none of the noncharacters that readers use as marks. */
export const tidy = (text: string): string => tidyLines(text.replace(/[\ufdd0-\ufdef]/g, ''))

function withAddress(_link: string, tag: string, text: string): string {
  const address = attributeOf(tag, 'href')
  return /^https?:/i.test(address) && !address.includes(text.trim()) ? `${text} (${address})` : text
}

/** Options often name the items of a list by their numbers or letters. */
function numbered(_list: string, tag: string, items: string): string {
  const style = attributeOf(tag, 'type') || (/(lower|upper)-(alpha|latin)/.exec(tag)?.[1] ?? '')
  const letters = /^(a|lower)$/.test(style) ? LETTERS : /^(A|upper)$/.test(style) ? LETTERS.toUpperCase() : ''
  let number = Number.parseInt(attributeOf(tag, 'start'), 10) || 1
  return `\n${items.replace(ITEM, () => `\n${letters[number++ - 1] ?? number - 1}. `)}\n`
}

/** Scripts that write questions often leave `List<String>` or `<stdio.h>` unescaped. */
function withoutTags(html: string, source: string): string {
  const closed = new Set(source.toLowerCase().match(/(?<=<\/)[\w.]+/g))
  return html.replace(/<\/?[a-z][^<>]*>|<!\[[^<>]*\]>|<\?xml[^<>]*>/gi, (tag) => {
    const name = tag.slice(1, -1).toLowerCase()
    return /^\w[\w.]*$/.test(name) && !closed.has(name) && !LEFT_OPEN.test(name) ? tag : ''
  })
}

function fenced(_pre: string, content: string): string {
  const [, language = ''] = /^\s*<code\b[^<>]*\blang(?:uage)?-([\w+#]+)/i.exec(content) ?? []
  const code = content
    .replace(/<\/?code\b[^<>]*>/gi, '')
    .replace(/^\n/, '')
    .trimEnd()
  return code ? `\n\`\`\`${language}\n${code}\n\`\`\`\n` : '\n'
}

function fromHtml(html: string, files?: Files): Required<Wording> {
  const pictures: Picture[] = []
  const changes: SkipCode[] = []
  if (/<(audio|video|iframe|object|embed)[\s>]|href="@@PLUGINFILE@@/i.test(html))
    changes.push('question_media')
  const text = html
    .replace(/<!--[\s\S]*?(?:-->|$)|<(style|script|audio|video)[\s>][\s\S]*?(?:<\/\1>|$)/gi, '')
    .replace(/<img\b(?:[^<>"]*"[^"<]*"){0,30}[^<>]*>/gi, (tag) => {
      pictures.push(pictureAt(attributeOf(tag, 'src'), files, attributeOf(tag, 'alt')))
      return ' '
    })
    .replace(/<pre\b[^<>]*>((?:(?!<pre\b)[\s\S]){0,20000}?)<\/pre>/gi, fenced)
    .replace(/<\/?(span|b|i|em|strong|font)\b[^<>]*>/gi, '')
    .replace(/<(sup|sub)\b[^<>]*>([^<>]*)<\/\1>/gi, asIndex)
    .replace(/(<a\s[^<>]*>)([^<>]+)<\/a>/gi, withAddress)
    .replace(/<\/t[dh]>\s*(?=<t[dh]\b)/gi, ' | ')
    .replace(/(<ol\b[^<>]*>)((?:(?!<[ou]l\b)[\s\S]){0,20000}?)<\/ol>/gi, numbered)
    .replace(ITEM, '\n• ')
    .replace(/<\/?(br|p|div|li|tr|h[1-6]|pre|blockquote|[uo]l|table)\b[^<>]*>/gi, '\n')
  return { text: decodeHTML(withoutTags(text, html)), pictures, changes }
}

/** In HTML a line break is a space, except in preformatted text, such as a program. */
const unwrapped = (html: string) => (/<pre[\s>]/i.test(html) ? html : html.replace(/\s+/g, ' '))

const escaped = (text: string) => text.replace(/[<>&*_[\]`#\\]/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** Moodle marks a formula with `\(…\)` or `\[…\]`. */
const withDollars = (text: string): string =>
  splitNotation(text)
    .map(({ kind, source }) =>
      kind === 'text'
        ? source.replace(MOODLE_FORMULA, (_, inline, display) =>
            inline ? `$${inline.trim()}$` : `$$${display}$$`,
          )
        : source,
    )
    .join('')

const markdownAsHtml = (markdown: string) =>
  splitNotation(withDollars(markdown.replaceAll('\\`', escaped('`'))))
    .map(({ kind, source }) =>
      kind === 'text' ? source.replace(/\\([*_#])/g, (_, sign) => escaped(sign)) : escaped(source),
    )
    .join('')
    .replace(/!\[([^[\]]{0,500})\]\(([^()\s]+)[^()]{0,200}\)/g, '<img alt="$1" src="$2">')
    .replace(/\[([^[\]]{1,500})\]\(([^()\s]{1,2000})\)/g, '<a href="$2">$1</a>')
    .replace(
      /(?<![\p{L}\p{N}*_])(\*{1,3}|_{1,3})([^\s*_](?:[^*_\n]{0,1000}[^\s*_])?)\1(?![\p{L}\p{N}])/gu,
      '$2',
    )
    .replace(/^ ?(#{1,6}|>) /gm, '')

/** `format` is as Moodle names it, in GIFT or in XML. */
export function wordingOf(source: string, format: string, files?: Files): Wording {
  const isPlain = format.startsWith('plain') || (!/html|markdown/.test(format) && !SURELY_HTML.test(source))
  const html = format === 'markdown' ? markdownAsHtml(source) : format === 'html' ? unwrapped(source) : source
  const { text, pictures, changes }: Required<Wording> = isPlain
    ? { text: source, pictures: [], changes: [] }
    : fromHtml(html, files)
  if (!isPlain && html.includes('<math')) changes.push('formula_as_text')
  return { text: tidyLines(withDollars(text)), pictures, changes }
}
