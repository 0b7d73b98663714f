// What a language means for a document: its direction, and the runs that a text is made of.
import { TextRun } from 'docx'
import { cleanLine } from '#schema/text.ts'

const RIGHT_TO_LEFT = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm']
const EAST_ASIAN = ['Hans', 'Hant', 'Jpan', 'Kore']
/** The fonts have these letters themselves, so it is known where lines and pages will break. */
const MEASURED = ['Latn', 'Cyrl', 'Grek']
const LETTER = '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc'
/** From a right-to-left letter to the last one before a letter of another script. */
const RIGHTWARD = new RegExp(`([${LETTER}](?:[${LETTER}\\P{L}]*[${LETTER}])?)`, 'u')
/** The reverse, with the number that may end a name. */
const LEFTWARD = new RegExp(`([^\\P{L}${LETTER}](?:[^${LETTER}]*[^\\P{L}${LETTER}])?\\d*)`, 'u')

function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag)
  } catch {
    return new Intl.Locale('en')
  }
}

export function writingOf(tag: string) {
  const locale = localeOf(tag)
  const { language, script = '', region } = locale.maximize()
  // Word knows most languages only with a region.
  const name = locale.script || !region ? locale.baseName : `${language}-${region}`
  const isEastAsian = EAST_ASIAN.includes(script)
  const isRightToLeft = RIGHT_TO_LEFT.includes(script)
  return {
    language,
    tag: locale.baseName,
    isRightToLeft,
    isMeasured: MEASURED.includes(script),
    /** Word keeps a language for each of three kinds of script. */
    proofing: isEastAsian
      ? { value: 'en-US', eastAsia: `${language}-${region}` }
      : { value: isRightToLeft ? 'en-US' : name, ...(!MEASURED.includes(script) && { bidirectional: name }) },
  }
}

export type Writing = ReturnType<typeof writingOf>

/** XML cannot hold the last two characters of Unicode's first plane either. */
export const printable = (text: string): string =>
  cleanLine(text.replace(/\s/g, ' ').replace(/[\ufffe\uffff]/g, ''))

/** Word orders words by their run's direction, so each stretch that goes against the text's gets its own. */
export function runsOf(text: string, { isRightToLeft }: Writing, size?: number): TextRun[] {
  return printable(text)
    .split(isRightToLeft ? LEFTWARD : RIGHTWARD)
    .flatMap((part, at) =>
      part
        ? new TextRun({ text: part, size, rightToLeft: isRightToLeft !== (at % 2 === 1) || undefined })
        : [],
    )
}
