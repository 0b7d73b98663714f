// While a question is parsed, an escaped character stands as a noncharacter, which no syntax matches.
const ESCAPABLE = '\\~=#{}:n'
const FIRST_MASK = 0xfdd0
const MASKS = /[\ufdd0-\ufdd7]/g

const maskOf = (character: string) => String.fromCharCode(FIRST_MASK + ESCAPABLE.indexOf(character))

/** People rarely escape the braces of a formula: `\frac{1}{2}`, `x^{n}`. */
const FORMULA_GROUPS =
  /(?:\\[a-z]{1,20}|\^|(?<!_)_)(?:\{(?![=~#}])(?:[^{}]|\{[^{}]{0,100}\}){1,100}\}){1,2}/gi
/** Nor the signs in a tag or an entity: `<img src="a.png">`, `&#8212;`. */
const MARKUP = /<[a-z]{1,10} [a-z-]{1,20}=["'][^<>{}~]*>|&#x?[\da-f]{1,6};/gi
/** Nor the braces of a set or a program inside an answer: `~{1, 2}`. */
const INNER_GROUP = /\{(?!\s?[=~#])(?:[^{}~]|\{[^{}~]{0,255}\}){0,255}\}/g
/** `\neq` is TeX, and no line break. */
const ESCAPE = /\\([\\~=#{}:]|n(?!(?:eq|abla|otin)\b))/g

const FORMULA = /\$\$?[^$]{1,500}\$|\\[([].{1,500}?\\[)\]]/g
/** Outside a formula these are more likely a line break before a variable. */
const SHORT_COMMAND = /(?<!\\)\\n(?=(?:e|u|i|ot|eg|mid|leq|geq|exists|parallel|subseteq)(?![a-z]))/g

const maskSigns = (piece: string) => piece.replace(/[=#{}]/g, maskOf)

/** From where answers start on this line to the brace that closes them. */
function maskInnerGroups(line: string, isInside: boolean): string {
  const start = isInside && /^[=~]/.test(line) ? 0 : line.search(/(?<=\{) ?[=~]/)
  if (start < 0) return line
  const answers = line.slice(start).replace(INNER_GROUP, maskSigns)
  const closing = answers.indexOf('}')
  const end = closing < 0 ? answers.length : closing
  return line.slice(0, start) + answers.slice(0, end) + line.slice(start + end)
}

/** `isInside` says that the line starts between a question's braces. */
export function mask(line: string, isInside: boolean): string {
  const masked = line
    .replace(/[\ufdd0-\ufdef]/g, '')
    .replace(FORMULA, (formula) => formula.replace(SHORT_COMMAND, `${maskOf('\\')}n`))
    .replace(ESCAPE, (_, character: string) => maskOf(character))
  return maskInnerGroups(masked.replace(FORMULA_GROUPS, maskSigns).replace(MARKUP, maskSigns), isInside)
}

/** Single spaces, but for the indent after a `\n`, which a program needs. */
export const singleSpaced = (masked: string): string =>
  masked.replace(/(\ufdd7[ \t]+)|\s+/g, (_, indented = ' ') => indented)

export function unmask(text: string): string {
  return text.replace(MASKS, (masked) => {
    const character = ESCAPABLE.charAt(masked.charCodeAt(0) - FIRST_MASK)
    return character === 'n' ? '\n' : character
  })
}
