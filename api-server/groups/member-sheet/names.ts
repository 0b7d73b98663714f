/** Frequent given names, and those that end as a surname does (Марина, Лев). */
const GIVEN_NAMES = new Set(
  `аделина акулина александр александра алевтина алексей алена алина алиса альбина амина анастасия ангелина
  андрей анна антон антонина арина арсений артем артур борис вадим валентин валентина валерия варвара василий
  василиса вениамин вера вероника виктор виктория владимир владислав галина георгий глеб григорий дамир даниил
  дарина дарья демьян денис диана дина дмитрий ева евгений евгения егор екатерина елена елизавета зарина иван
  игорь илья ирина карина каролина кирилл константин кристина ксения лев лина любовь людмила мадина максим
  маргарита марина мария марк мартин матвей милана михаил надежда наталья никита николай нина олег ольга павел
  петр полина регина роман руслан сабина светлана севастьян семен сергей софия софья степан татьяна тимофей
  тимур ульяна федор эвелина элина юлия юрий яков ян яна ярослав
  alex alexander alice amy andrew ann anna anne ben bob charlotte chris daniel david elena elizabeth emily emma
  george hannah harry ivan jack james jane jennifer jessica john joseph kate laura linda lucy maria mark mary
  matthew max michael mike olga oliver olivia paul peter richard robert sam sarah sergey sophia susan tom william`.split(
    /\s+/,
  ),
)
const SURNAME = /..([ое]ва?|[иы]на?|[сц]к(ий|ая|ой)|[ыи]х|ко|[ую]к|ян|дзе|швили|[oe]va?|sk(i?y|aya)|enko)$/
const PATRONYMIC = /([ое]вич|[ое]вна|ична|^ильич|^кузьмич|^никитич|^лукич|^фомич|^оглы|^кызы|[oe]vna)$/
const INITIALS = /^(\p{L}\.){1,2}\p{L}?$/u

export type WordKind = 'given' | 'surname' | 'patronymic'
export type NameOrder = 'surname-first' | 'given-first'

export const wordsOf = (text: string): string[] => text.split(/[ ,]+/).filter(Boolean)

export function kindOf(word = ''): WordKind | undefined {
  const folded = word.toLowerCase().replaceAll('ё', 'е')
  if (GIVEN_NAMES.has(folded) || INITIALS.test(folded)) return 'given'
  if (PATRONYMIC.test(folded)) return 'patronymic'
  return SURNAME.test(folded) ? 'surname' : undefined
}

export const looksLikeName = (text: string): boolean =>
  /^\p{L}[\p{L}\p{M} .,'’-]{1,100}$/u.test(text) && wordsOf(text).length <= 5

/** The order of a whole column, by a vote of its names. With no sign, Cyrillic ones have the surname first. */
export function orderOf(names: string[]): NameOrder {
  let vote = 0
  for (const name of names) {
    const kinds = wordsOf(name).map(kindOf)
    if (kinds.length < 2) continue
    const [first, last] = [kinds[0], kinds.at(-1)]
    vote += /[а-я]/i.test(name) ? 0.1 : -0.1
    if (first === 'surname' || last === 'given' || kinds[2] === 'patronymic') vote += 1
    if (last === 'surname' || first === 'given' || (kinds.length > 2 && kinds[1] === 'patronymic')) vote -= 1
  }
  return vote > 0 ? 'surname-first' : 'given-first'
}

/** A comma ("Smith, John") or a closing patronymic puts the surname first in any column. */
export function splitName(whole: string, order: NameOrder): { name: string; surname: string } {
  const [beforeComma = '', ...rest] = whole.split(',')
  const afterComma = wordsOf(rest.join(' ')).join(' ')
  if (
    afterComma &&
    !/^[js]r\.?$/i.test(afterComma) &&
    (order === 'given-first' || !beforeComma.includes(' '))
  ) {
    return { name: afterComma, surname: beforeComma.trim() }
  }
  const words = wordsOf(whole)
  const kinds = words.map(kindOf)
  if (
    order === 'surname-first' ||
    (kinds[2] === 'patronymic' && kinds[1] !== 'patronymic' && kinds[0] !== 'given')
  ) {
    return { name: words.slice(1).join(' '), surname: words[0] ?? '' }
  }
  const cut = Math.max(1, words.length - (/^[js]r\.?$/i.test(words.at(-1) ?? '') ? 2 : 1))
  return { name: words.slice(0, cut).join(' '), surname: words.slice(cut).join(' ') }
}
