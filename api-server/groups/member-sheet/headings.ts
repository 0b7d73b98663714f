import { foldText } from '#schema/text.ts'
import { hasAddress } from './addresses.ts'
import type { NameOrder } from './names.ts'

/** `whole` is a full name. `person` ("Ученик") holds one too, but the word also turns up as a cell's value. */
export type Role = 'email' | 'given' | 'surname' | 'patronymic' | 'whole' | 'person'

export interface Heading {
  role: Role
  /** 2: says just this ("ФИО ученика"). 1: says more ("Почта для связи"). 0: not the member's own. */
  rank: number
  /** For a column that may hold whole names. Absent when only the names can tell. */
  order?: NameOrder
}

const words = (list: string) => new RegExp(`(?<!\\S)(?:${list.replace(/\s*\n\s*/g, '')})(?!\\S)`, 'g')

const EMAIL = words(
  '(e ?)?mails?|e?mailaddress|почт[аыуе]|элпочта|[еиэ] ?м[еэа]йл|(эл|электронный) адрес|почтовый ящик',
)
const WHOLE = words('ф ?и ?о|ф ?и|fio|(full|display) ?name|полное имя')
const SURNAME = words('фамили[яию]|surname|(last|family|second) ?name')
const PATRONYMIC = words('отчество|patronymic|middle ?name')
const GIVEN = words('имя|имена|(first|given|fore) ?name|names?')
const PERSON =
  words(`учени[кц]\\S*|уча[щс]\\S*|обучающ\\S*|студент\\S*|слушател\\S*|сотрудник\\S*|ребенка|ребенок|
  students?|pupils?|learners?|participants?|members?|employees?`)
const FILLER = words(
  'адрес|эл|электронн\\S*|address|ваш\\S*|your|и|and|s|при наличии|полностью|обязательно|required',
)
const FOREIGN =
  words(`родител\\S*|мам[аы]|матери|мать|пап[аы]|отца|отец|опекун\\S*|представител\\S*|учител\\S*|
  руководител\\S*|преподавател\\S*|куратор\\S*|parents?|guardians?|mother|father|teachers?|manager`)
const ACCOUNT = words('пользовател\\S*|user|login|screen')
/** With one of these, "name" is a thing's name, and "почта" is a remark or the post. */
const NOT_A_HEADING =
  words(`нет|не|без|no|not|список|list|индекс|файла|file|sheet|(group|class|school|course|company|team) name|
  имя (группы|класса|команды)`)

const [CYRILLIC, LATIN] = ['авекмнорстух', 'abekmhopctyx']

/** A word typed in two alphabets, in the one that most of its letters have. */
function inOneAlphabet(word: string): string {
  if (!/[a-z]/.test(word) || !/[а-я]/.test(word)) return word
  const [from, to] =
    word.replace(/[^a-z]/g, '').length * 2 > word.length ? [CYRILLIC, LATIN] : [LATIN, CYRILLIC]
  return word.replace(/./g, (letter) => to[from.indexOf(letter)] ?? letter)
}

const plain = (cell: string) => (foldText(cell).match(/\p{L}+/gu) ?? []).map(inOneAlphabet).join(' ')

export const isForeign = (cell: string): boolean => plain(cell).search(FOREIGN) >= 0

function meaningOf(text: string): Omit<Heading, 'rank'> | undefined {
  const has = (pattern: RegExp) => text.search(pattern) >= 0
  const english = /^[a-z]/.test(text) ? 'given-first' : undefined
  if (has(NOT_A_HEADING)) return undefined
  if (has(EMAIL)) return { role: 'email' }
  if (has(WHOLE)) return { role: 'whole', order: has(/(?<!\S)(ф ?и|fio)/) ? 'surname-first' : english }
  if (has(SURNAME)) {
    const given = text.replace(SURNAME, (match) => '_'.repeat(match.length)).search(/имя|name|first|инициалы/)
    if (given < 0) return { role: 'surname', order: 'surname-first' }
    return { role: 'whole', order: given < text.search(SURNAME) ? 'given-first' : 'surname-first' }
  }
  if (text.replace(PATRONYMIC, '').search(GIVEN) >= 0) return { role: 'given', order: english }
  if (has(PATRONYMIC)) return { role: 'patronymic' }
  return has(PERSON) ? { role: 'person' } : undefined
}

/** What a cell would mean as a column's heading. */
export function headingOf(cell: string): Heading | undefined {
  const [main = ''] = cell.split('(')
  if (!cell || cell.length > 120 || hasAddress(main)) return undefined
  const text = plain(cell)
  const meaning = meaningOf(text)
  if (!meaning) return undefined
  const rest = [EMAIL, WHOLE, SURNAME, PATRONYMIC, GIVEN, PERSON, FILLER].reduce(
    (left, known) => left.replace(known, ''),
    plain(main),
  )
  if (meaning.role === 'person' && rest.trim()) return undefined
  const isAccount = meaning.role === 'given' && text.search(ACCOUNT) >= 0
  return { ...meaning, rank: isAccount || isForeign(cell) ? 0 : rest.trim() ? 1 : 2 }
}
