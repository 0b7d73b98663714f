/** Set phrases and names in which a rude word is not one. */
const INNOCENT_PHRASES = new RegExp(
  [
    '(?:без|ни) сучка',
    'сучка,? (?:и|ни|без) задор',
    'лох[ -]?(?:несс|ломонд|узколист|серебрист)',
    'cum[ -]laude|-cum-',
    '(?:moby|philip k\\.?|spotted)[ -]dick',
    'dick (?:van|cheney|whittington|tracy|sand)',
    'van dyke',
    '(?:blue|great|coal|marsh|willow|crested|tailed) tits?',
    'tit[ -]for[ -]tat',
    'pussy[ -](?:willow|cat)',
    'chinks? (?:in|of)',
    'spic[ -]and',
    'cock[ -](?:a[ -]doodle|and[ -]bull|robin)',
  ].join('|'),
  'giu',
)

/** Letters that are drawn with several signs. */
const DRAWN: [RegExp, string][] = [
  [/(?:\}\{|\)\(|><)(?=[а-я])/giu, 'х'],
  [/3[.,]14(?=[зд])/giu, 'пи'],
  [/\/\\(?=[а-я])/giu, 'л'],
]

/** Signs that stand for letters belong to a word. So does an apostrophe, or "it's hit" would come apart badly. */
const PIECE = /[\p{L}\p{N}@$*#]+(?:['’!|]+[\p{L}\p{N}@$*#]+)*/gu
const JOINT = /(?<=\p{Ll}{2})(?=\p{Lu}\p{L}{2})|\d{2,}|['’!|]/u
const SPELLED_LENGTH = 4

/** Without accents, invisible signs and fancy alphabets. «Й» keeps its mark, and «ё» loses it. */
function plain(text: string): string {
  const bare = text
    .normalize('NFKD')
    .replace(/и\u0306/giu, (letter) => letter.normalize('NFC'))
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(INNOCENT_PHRASES, ' . ')
  return DRAWN.reduce((result, [signs, letter]) => result.replace(signs, letter), bare)
}

/** Words that were typed a letter at a time. */
function spelled(pieces: string[]): string[] {
  return pieces
    .map((piece) => (/^\p{L}$/u.test(piece) ? piece : ' '))
    .join('')
    .split(' ')
    .filter((word) => word.length >= SPELLED_LENGTH)
}

/**
 * `pieces` are what stands between spaces and punctuation, in order. `words` are all that may be meant as a word: the
 * pieces, the parts of "BigName2010", and letters that were spaced out. Both are in lower case.
 */
export function wordsOf(text: string): { pieces: string[]; words: string[] } {
  const typed = plain(text).match(PIECE) ?? []
  const pieces = typed.map((piece) => piece.toLowerCase())
  const parts = typed.filter((piece) => JOINT.test(piece)).flatMap((piece) => piece.split(JOINT))
  const words = [...pieces, ...parts.map((part) => part.toLowerCase()), ...spelled(pieces)]
  return { pieces, words: words.filter((word) => word.length > 2 && /\p{L}/u.test(word)) }
}
