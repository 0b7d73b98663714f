import { readNumber, storable, writeNumber } from './read.ts'

/** Any number that is no further than `tolerance` from `value` is right. */
export interface Target {
  value: number
  tolerance: number
}

/** The numbers' shortest decimals as whole numbers, all scaled by one power of ten. */
function scaled(numbers: readonly number[]): { wholes: bigint[]; power: number } {
  const parts = numbers.map((number) => {
    const [mantissa = '', exponent] = number.toExponential().split('e')
    const [whole = '', fraction = ''] = mantissa.split('.')
    return { digits: BigInt(whole + fraction), power: Number(exponent) - fraction.length }
  })
  const least = Math.min(...parts.map(({ power }) => power))
  return { wholes: parts.map(({ digits, power }) => digits * 10n ** BigInt(power - least)), power: least }
}

const isRounded = (number: number) => Number(number.toPrecision(14)) !== number

/** Near the edge, in exact decimals: in floating point, 1.1 is further than 0.1 from 1. */
export function hits({ value, tolerance }: Target, answer: number): boolean {
  const beyond = Math.abs(answer - value) - tolerance
  if (Math.abs(beyond) > 1e-12 * (Math.abs(value) + tolerance)) return beyond < 0
  // Thirds and the like are rounded, each by itself, and their last digits need not add up.
  if (tolerance > 0 && beyond < 2e-14 * (Math.abs(value) + tolerance) && [value, tolerance].some(isRounded))
    return true
  const [middle = 0n, reach = 0n, given = 0n] = scaled([value, tolerance, answer]).wholes
  return given >= middle - reach && given <= middle + reach
}

/** The least and the greatest right answer. */
export function rangeOf({ value, tolerance }: Target): [low: number, high: number] {
  const {
    wholes: [middle = 0n, reach = 0n],
    power,
  } = scaled([value, tolerance])
  return [Number(`${middle - reach}e${power}`), Number(`${middle + reach}e${power}`)]
}

/** The target that takes in a range, with both its ends. */
export function targetOver(low: number, high: number): Target {
  const {
    wholes: [from = 0n, to = 0n],
    power,
  } = scaled([low, high])
  const half = (whole: bigint) => Number(`${whole * 5n}e${power - 1}`)
  return { value: half(from + to), tolerance: Math.abs(half(to - from)) }
}

/** An author's two texts. The tolerance may be empty, or a percentage of the value. */
export function readTarget(valueText: string, toleranceText: string, unit = ''): Target | null {
  const value = readNumber(valueText, unit)
  const margin = toleranceText.replace(/^\s*(?:±|\+\/?-)/, '').trim() || '0'
  // Where the answer is itself in per cent, so is its tolerance.
  const isShare = margin.endsWith('%') && !unit.includes('%')
  const size = readNumber(margin, margin.endsWith('%') ? '%' : unit)
  if (value === null || size === null) return null
  const tolerance = storable(Math.abs(isShare ? (value * size) / 100 : size))
  return tolerance === null ? null : { value, tolerance }
}

export function writeTarget({ value, tolerance }: Target, write: (number: number) => string): string {
  return tolerance > 0 ? `${write(value)} ± ${write(tolerance)}` : write(value)
}

/** A target as a slide stores it: the tolerance is the option's second text. */
export const targetOption = ({ value, tolerance }: Target, comma: boolean) => ({
  text: writeNumber(value, comma),
  pair: tolerance > 0 ? writeNumber(tolerance, comma) : '',
  correct: true,
})

/** A report is the same in any language, so its numbers are written the way that the question's language does. */
export const takesComma = (title: string): boolean => /\p{Script=Cyrillic}|\d,\d{1,2}\b/u.test(title)
