// Numbers as people type them. A phone reads them with this too, so it imports no zod.

/** A double keeps this many digits of any decimal, so numbers are rounded to them. */
const DIGITS = 15
const SIZES = { least: 1e-100, most: 1e100 }
export const NUMBER_LENGTH = 60

const DECIMAL = /^(?:\d+(?:\.\d*)?|\.\d+)$/
const FRACTION = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/
/** "e3", with a Russian е too, and "·10^3". */
const POWER = / ?(?:[eе]|[*·⋅×xх] ?10 ?\^) ?([-+]?\d{1,3})$/
/** A whole part in thousands, and what follows it. */
const GROUPED = /^[1-9]\d{0,2}([ '’_.,])\d{3}(?:\1\d{3})*(?=$|[.,])/

/** The number in the form in which it is stored, or null if it is too large or too small. */
export function storable(value: number): number | null {
  const size = Math.abs(value)
  return size === 0 || (size >= SIZES.least && size <= SIZES.most)
    ? Number(value.toPrecision(DIGITS)) + 0
    : null
}

/** Compatibility forms would make 10³ into 103, and 1½ into 11/2. */
const plainForm = (text: string) =>
  text
    .replace(/[⁺⁻⁰¹²³⁴-⁹]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—‐]/g, '-')
    .replaceAll('⁄', '/')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()

/** One comma or point is always the decimal sign: 1,500 is one and a half. Only 1,500,000 or 1,500.5 has thousands. */
function ungrouped(text: string): string {
  const [whole = '', sign = ''] = GROUPED.exec(text) ?? []
  const rest = text.slice(whole.length)
  const isDecimal = /[.,]/.test(sign) && rest === '' && whole.split(sign).length === 2
  if (!whole || isDecimal || rest.startsWith(sign)) return text.replace(',', '.')
  return whole.replaceAll(sign, '') + rest.replace(',', '.')
}

function unsigned(text: string): number {
  const [, whole = 0, above, below] = FRACTION.exec(text) ?? []
  if (below) return (Number(whole) * Number(below) + Number(above)) / Number(below)
  const [power = '', exponent = 0] = POWER.exec(text) ?? []
  const digits = ungrouped(text.slice(0, text.length - power.length).replace(/([.,]) /, '$1'))
  if (!DECIMAL.test(digits)) return Number.NaN
  const value = Number(`${digits}e${exponent}`)
  // Too small a number must not pass for zero.
  return value === 0 && Number(digits) !== 0 ? Number.NaN : value
}

/** Null for what is no number. The question's `unit` may follow it. */
export function readNumber(typed: string, unit = ''): number | null {
  if (typed.length > NUMBER_LENGTH + unit.length) return null
  const [text, suffix] = [plainForm(typed), plainForm(unit)]
  const bare = suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length).trim() : text
  const value = unsigned(bare.replace(/^[-+] ?/, '').replace(/^10 ?\^/, '1e'))
  return storable(bare.startsWith('-') ? -value : value)
}

/** With no separators of thousands, so that it reads back as the same number. */
export const writeNumber = (value: number, comma: boolean): string =>
  String(value)
    .replace('e+', 'e')
    .replace('.', comma ? ',' : '.')
    .replace(/^-/, '−')

export function withUnit(number: string, unit: string): string {
  if (!unit) return number
  return /^[%°′″]$/.test(unit) ? number + unit : `${number} ${unit}`
}
