import { wordingOf } from '../questions/markup.ts'
import type { Wording } from '../questions/question.ts'
import { singleSpaced, unmask } from './escapes.ts'

const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i

/** The format that a text declares, such as `[html]`. A question's answers inherit it. */
export const formatOf = (text: string, inherited = 'moodle'): string =>
  FORMAT.exec(text)?.[1]?.toLowerCase() ?? inherited

/** A line break in the file is a space; `\n` is a line break. */
export function giftWording(text: string, inherited?: string): Wording {
  return wordingOf(unmask(singleSpaced(text.replace(FORMAT, ''))), formatOf(text, inherited))
}
