import { readNumber } from '#schema/slide-types/number/read.ts'
import { readTarget, type Target, targetOver } from '#schema/slide-types/number/target.ts'
import { UNIT_LENGTH } from '#schema/slide-types/number/type.ts'
import type { Answers } from './question.ts'

const RANGE = /\.{2,3}|…/

function parseRange(source: string): Target | null {
  const [low = null, high = null, ...more] = source.split(RANGE, 3).map((end) => readNumber(end))
  return low === null || high === null || more.length > 0 ? null : targetOver(low, high)
}

/** As Moodle writes it: `3.14`, `3.14:0.01` with a tolerance, or the range `3..4`. */
export function parseNumberKey(source: string): Target | null {
  if (RANGE.test(source)) return parseRange(source)
  const [value = '', tolerance = '', ...more] = source.split(':', 3)
  return more.length > 0 ? null : readTarget(value, tolerance)
}

export const PLUS_MINUS = /±|\+\/-/
/** What follows the last number of "9,8 ± 0,1 м/с²". An exponent's e is no unit. */
const UNIT = new RegExp(`(?<=[\\d%]) ?(?![eе][-+]?\\d|[xх]\\s?10)[\\p{L}°₽€].{0,${UNIT_LENGTH - 1}}$`, 'iu')

/** As people write it: "9,8 ± 0,1 м/с²", "200 ± 5%", "50%" or "3..4". Semicolons part several. */
export function writtenNumbers(written: string): Answers | undefined {
  const parts = written
    .slice(0, 2000)
    .split(/[;|\n]/)
    .map((part) => part.trim())
    .filter(Boolean)
  const [start = '', margin] = parts[0]?.split(PLUS_MINUS).map((side) => side.trim()) ?? []
  const unit = start.endsWith('%') ? '%' : (UNIT.exec(start) ?? UNIT.exec(margin ?? ''))?.[0].trim()
  const keys = parts.map((part) => {
    const [value = '', tolerance = '', ...more] = part.split(PLUS_MINUS)
    if (RANGE.test(part)) return parseRange(unit ? part.replaceAll(unit, '') : part)
    return more.length > 0 ? null : readTarget(value, tolerance, unit)
  })
  return keys.length > 0 && keys.every((key) => key !== null) ? { kind: 'number', keys, unit } : undefined
}

/** Each number with a decimal point and with a decimal comma. Any other text stays as it is. */
export const withDecimalSigns = (texts: readonly string[]): string[] => [
  ...new Set(
    texts.flatMap((text) =>
      // 1,000 may be a thousand.
      /^-?\d+[.,]\d+$/.test(text) && !/^-?[1-9]\d{0,2},\d{3}$/.test(text)
        ? [text, text.replace(',', '.'), text.replace('.', ',')]
        : text,
    ),
  ),
]
