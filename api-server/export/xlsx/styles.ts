import type { Language } from '#schema/language.ts'
import { MAIN, PROLOG } from '../office-xml.ts'
import { COLORS } from '../report-colors.ts'
import type { Format, Look, Style } from './sheet.ts'

const LOCAL = {
  ru: { date: 'dd\\.mm\\.yyyy\\ hh:mm', points: 'п. п.' },
  en: { date: 'yyyy\\-mm\\-dd\\ hh:mm', points: 'pp' },
} satisfies Record<Language, unknown>

/** Ids below 164 are built into Excel. */
const FORMATS = {
  ...{ text: 0, points: 0, count: 1, percent: 9, duration: 46 },
  ...{ seconds: 164, change: 165, date: 166 },
} satisfies Record<Format, number>

const argb = (hex: string) => `rgb="FF${hex.slice(1).toUpperCase()}"`
const font = (color: string, bold = '') =>
  `<font>${bold}<sz val="11"/><color ${argb(color)}/><name val="Calibri"/><family val="2"/></font>`
const solid = (color: string) =>
  `<fill><patternFill patternType="solid"><fgColor ${argb(color)}/><bgColor indexed="64"/></patternFill></fill>`
const list = (name: string, items: string[]) => `<${name} count="${items.length}">${items.join('')}</${name}>`

const FONTS = [font(COLORS.ink), font(COLORS.paper, '<b/>'), font(COLORS.ink, '<b/>'), font(COLORS.muted)]
/** Excel takes the first two for its own, whatever they are. */
const FILLS = [
  ...['none', 'gray125'].map((pattern) => `<fill><patternFill patternType="${pattern}"/></fill>`),
  ...[COLORS.accent, COLORS.wash, COLORS.goodWash, COLORS.fairWash, COLORS.badWash].map(solid),
]
const BORDERS = ['<bottom/>', `<bottom style="thin"><color ${argb(COLORS.rule)}/></bottom>`].map(
  (bottom) => `<border><left/><right/><top/>${bottom}<diagonal/></border>`,
)
const LOOKS = {
  plain: [0, 0],
  header: [1, 2],
  section: [2, 3],
  note: [3, 0],
  good: [0, 4],
  fair: [0, 5],
  bad: [0, 6],
} satisfies Record<Look, [font: number, fill: number]>

const BASE = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"'

export type Styles = ReturnType<typeof createStyles>

export function createStyles(language: Language) {
  const indexes = new Map<string, number>()
  const used = [`${BASE} xfId="0"/>`]
  return {
    /** `quoted` keeps a text such as `=1+1` or `007` a text even after somebody edits its cell. */
    indexOf({ format = 'text', look = 'plain', align, clipped = false }: Style, quoted = false): number {
      const key = `${format} ${look} ${align} ${clipped} ${quoted}`
      const known = indexes.get(key)
      if (known !== undefined) return known
      const [fontId, fillId] = LOOKS[look]
      const horizontal = align ?? (format === 'text' ? 'left' : 'right')
      used.push(
        `<xf numFmtId="${FORMATS[format]}" fontId="${fontId}" fillId="${fillId}" borderId="1" xfId="0"` +
          `${quoted ? ' quotePrefix="1"' : ''} applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1"` +
          ` applyAlignment="1"><alignment horizontal="${horizontal}" vertical="top" wrapText="${clipped ? 0 : 1}"` +
          `${horizontal === 'left' ? ' indent="1"' : ''}/></xf>`,
      )
      indexes.set(key, used.length - 1)
      return used.length - 1
    },
    xml(): string[] {
      const { date, points } = LOCAL[language]
      const own = [
        [FORMATS.seconds, '0.0'],
        [FORMATS.change, ['\\+0', '\\-0', '0'].map((number) => `${number}&quot; ${points}&quot;`).join(';')],
        [FORMATS.date, date],
      ].map(([id, code]) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`)
      return [
        `${PROLOG}<styleSheet ${MAIN}>`,
        list('numFmts', own),
        list('fonts', FONTS),
        list('fills', FILLS),
        list('borders', BORDERS),
        list('cellStyleXfs', [`${BASE}/>`]),
        list('cellXfs', used),
        list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
        '</styleSheet>',
      ]
    },
  }
}
