// A chart's cached cells, and their number formats.
import { DAY_MS } from '#schema/durations.ts'
import { numberOf } from '#schema/elements/chart/series.ts'
import { NO_UNIT, type Unit, unitOf } from '#schema/elements/chart/units.ts'
import type { Language } from '#schema/language.ts'
import { child, childrenOf, textIn, type XmlNode } from '../../xml.ts'
import { unescaped } from '../text/runs.ts'
import { inherited, numberIn } from '../values.ts'

/** The most that Excel 2007 put in a series. A file may claim any number. */
const MOST_POINTS = 32_000
const LONGEST_CODE = 255

export interface NumberFormat {
  unit: Unit
  /** 100 for a format that shows a share as per cent. */
  factor: number
  decimals: number | null
  /** It has words or a notation that our cells cannot hold. */
  isSimplified: boolean
}

const LITERAL = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*]./g
/** The part of a code that is for positive numbers. */
const firstSection = (code: string) => /^("[^"]*"|\\.|[^;])*/.exec(code.slice(0, LONGEST_CODE))?.[0] ?? ''

export function formatOf(code: string): NumberFormat {
  const section = firstSection(code)
  const bare = section.replace(LITERAL, (literal) => ' '.repeat(literal.length))
  const digits = /General|Основной|[#0?][#0?,. ]*[#0?]|[#0?]/i.exec(bare)
  if (!digits) return { unit: NO_UNIT, factor: 1, decimals: null, isSimplified: /[dmyhs]/i.test(bare) }
  const [before = '', after = ''] = [
    section.slice(0, digits.index),
    section.slice(digits.index + digits[0].length),
  ].map((side) => side.replace(LITERAL, '$1$2$3').replace(/\s+/g, ' '))
  const sample = `${before.trim()}1${after.trimEnd()}`
  const isReadable = numberOf(sample) === 1 && !/^,/.test(after)
  return {
    unit: isReadable ? unitOf([sample]) : bare.includes('%') ? unitOf(['1%']) : NO_UNIT,
    factor: bare.includes('%') ? 100 : 1,
    decimals:
      /[#0?]/.test(digits[0]) && !/\.0*[#?]|E[+-]|\//i.test(bare)
        ? (/\.(0+)/.exec(bare)?.[1]?.length ?? 0)
        : null,
    isSimplified: !isReadable,
  }
}

/** Without the noise that binary fractions leave in the last digits. */
export const tidy = (value: number): number => Number(value.toPrecision(12))

/** As a cell of ours. */
export function cellOf(
  value: number | null | undefined,
  { unit, factor }: NumberFormat,
  language: Language,
): string {
  if (value === null || value === undefined) return ''
  const digits = String(tidy(Math.abs(value) * factor))
  return `${value < 0 ? '-' : ''}${unit.before}${language === 'ru' ? digits.replace('.', ',') : digits}${unit.after}`
}

/** Nothing unless the code is a date's or a time's. It is written as the language does, with the parts that the code has. */
export function dateWriter(code: string, language: Language, from1904: boolean) {
  const bare = firstSection(code)
    .replace(/\[h+\]/i, 'h')
    .replace(LITERAL, '')
    .replace(/General|AM\/PM/gi, '')
    .toLowerCase()
  if (!/[dmyh]/.test(bare)) return undefined
  const date = bare.replace(/h+\W*m*(\W*s+)?|m+\W*s+/, '')
  const length = (letter: string) => new RegExp(`${letter}+`).exec(date)?.[0].length ?? 0
  const format = new Intl.DateTimeFormat(language, {
    timeZone: 'UTC',
    day: length('d') > 0 ? 'numeric' : undefined,
    month: ([undefined, 'numeric', 'numeric', 'short', 'long'] as const)[Math.min(4, length('m'))],
    year: ([undefined, '2-digit', '2-digit', 'numeric'] as const)[Math.min(3, length('y'))],
    ...(date !== bare && { hour: 'numeric', minute: '2-digit' }),
  })
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)
  return (serial: number) =>
    Math.abs(serial) < 3e6 ? format.format(start + Math.round(serial * DAY_MS)) : String(serial)
}

/** The texts of a cache's points, by their places. `counted` says how many there are, blank ones too. */
export function pointsIn(list: XmlNode | undefined, counted = 0): string[] {
  const points = new Map(
    childrenOf(list, 'pt').map((point) => [
      numberIn(point, 'idx'),
      unescaped(textIn(child(point, 'v') ?? point)),
    ]),
  )
  const length = [...points.keys()].reduce((most, at) => Math.max(most, at + 1), counted)
  return Array.from({ length: Math.min(length, MOST_POINTS) }, (_, at) => points.get(at) ?? '')
}

export const numberAt = (text: string): number | null =>
  text.trim() !== '' && Math.abs(Number(text)) < 1e90 ? Number(text) : null

/** Of a node such as `val` or `cat`. Labels of several levels are joined, the outermost first. */
export function cacheOf(source: XmlNode | undefined) {
  const holder = inherited([source], 'numRef', 'strRef', 'multiLvlStrRef')
  const cache = inherited([holder, source], 'numCache', 'strCache', 'multiLvlStrCache', 'numLit', 'strLit')
  const counted = numberIn(child(cache, 'ptCount'), 'val')
  const levels = childrenOf(cache, 'lvl')
    .slice(0, 8)
    .map((level) => pointsIn(level, counted))
    .reverse()
  const texts = levels.at(-1)?.map((_, at) =>
    levels
      .map((level) => level[at])
      .filter(Boolean)
      .join(' '),
  )
  return {
    texts: texts ?? pointsIn(cache, counted),
    code: textIn(child(cache, 'formatCode')) || 'General',
    isNumeric: cache?.name.startsWith('num') ?? false,
  }
}
