import { LIMITS } from './plans/limits.ts'
import { cleanLine, wordsOf } from './text.ts'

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

export const wholeNameOf = ({ name, surname }: Named): string =>
  cleanLine(`${name} ${surname}`, LIMITS.seatNameLength)

/** As a room shows them: without a patronymic. */
export function seatNameOf({ name, surname }: Named): string {
  return wholeNameOf({ name: name.replace(/ \p{L}+(вич|вна|ична|ич)$/u, ''), surname })
}

/** The same for two spellings of a whole name that differ in case, in ё or in the order of words. */
export const nameKeyOf = (whole: string): string => wordsOf(whole).sort().join(' ')

/**
 * Finds those whom a typed name may mean. It needs the first words of the surname and of the name, in any order, and
 * no word that the member lacks. Someone's whole name means them alone.
 */
export function nameFinder<Member extends Named>(members: readonly Member[]): (typed: string) => Member[] {
  const byFirstWord = new Map<string, { member: Member; own: string[]; given: string | undefined }[]>()
  for (const member of members) {
    const own = wordsOf(listedName(member))
    const [first = ''] = own
    const alike = byFirstWord.get(first) ?? []
    alike.push({ member, own, given: wordsOf(member.name)[0] })
    byFirstWord.set(first, alike)
  }
  return (typed) => {
    const words = [...new Set(wordsOf(typed))]
    const fitting = words
      .flatMap((word) => byFirstWord.get(word) ?? [])
      .filter(
        ({ own, given }) => (!given || words.includes(given)) && words.every((word) => own.includes(word)),
      )
    const whole = fitting.filter(({ own }) => own.every((word) => words.includes(word)))
    return (whole.length > 0 ? whole : fitting).map(({ member }) => member)
  }
}
