import { LIMITS } from './plans/limits.ts'
import { cleanLine } from './text.ts'

/** No session's code has this many digits, so one field takes both. */
export const GROUP_CODE_DIGITS = 8

export const isGroupCode = (code: string): boolean => code.length === GROUP_CODE_DIGITS && /^\d+$/.test(code)

/** The secret of a member's personal link. */
export const isPass = (text: string): boolean => /^[\w-]{21}$/.test(text)

interface Named {
  name: string
  surname: string
}

/** As a register lists them. */
export const listedName = ({ name, surname }: Named): string => `${surname} ${name}`.trim()

/** As a room shows them: without a patronymic. */
export function seatNameOf({ name, surname }: Named): string {
  const given = name.replace(/ \p{L}+(вич|вна|ична|ич)$/u, '')
  return cleanLine(`${given} ${surname}`, LIMITS.seatNameLength)
}
