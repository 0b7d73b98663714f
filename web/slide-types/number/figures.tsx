import { withUnit, writeNumber } from '#schema/slide-types/number/read.ts'
import { currentLanguage } from '../../locales/i18n.ts'
import { Worded } from '../../ui/Worded.tsx'

export const hasComma = (): boolean => (0.5).toLocaleString(currentLanguage()).includes(',')

/** As it would be typed in the interface's language. */
export const typedFigure = (value: number): string => writeNumber(value, hasComma())

const raised = (power: string) =>
  power.replace('-', '⁻').replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)))

/** For reading. A longer number, such as a third, is rounded. */
export function figure(value: number): string {
  const short =
    Number.isInteger(value) || Number(value.toPrecision(10)) === value ? value : Number(value.toPrecision(4))
  const grouped = typedFigure(short).replace(/^−?\d{5,}/, (whole) =>
    whole.replace(/\d(?=(\d{3})+$)/g, '$&\u202f'),
  )
  return (short === value ? '' : '≈') + grouped.replace(/e(.+)/, (_, power: string) => `·10${raised(power)}`)
}

export const Measured = ({ number, unit }: { number: string; unit: string }) => (
  <span>
    <Worded text={withUnit(number, unit)} />
  </span>
)
