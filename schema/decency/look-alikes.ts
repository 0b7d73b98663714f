// The ways to read a word that mixes alphabets, digits and signs.

function replacing(pairs: string): (word: string) => string {
  const table = new Map(pairs.split(/\s+/).map((pair) => pair.split('=') as [string, string]))
  const signs = [...table.keys()]
    .sort((a, b) => b.length - a.length)
    .map((sign) => sign.replace(/[$|]/, '\\$&'))
  const pattern = new RegExp(signs.join('|'), 'g')
  return (word) => word.replace(pattern, (sign) => table.get(sign) ?? sign)
}

const SIGNS = '0=о 1=и 3=з 4=ч 6=б 9=я @=а $=с !=и |=и і=и ї=и є=е ў=у α=а ο=о π=п χ=х'
const byShape = replacing(
  `${SIGNS} a=а b=ь bl=ы c=с d=д e=е g=д h=н i=и k=к l=л m=м n=п o=о p=р r=г t=т u=и x=х y=у z=з`,
)
const bySound =
  replacing(`${SIGNS} a=а b=б c=ц d=д e=е f=ф g=г h=х i=и j=й k=к l=л m=м n=н o=о p=п r=р s=с t=т u=у v=в
  w=в x=х y=й z=з ch=ч sh=ш sch=щ zh=ж kh=х ts=ц ya=я ja=я ye=е je=е yo=е jo=е yu=ю ju=ю '=ь lia=ля xy=ху`)
const latinByShape =
  replacing(`0=o 1=i 3=e 4=a 5=s 7=t @=a $=s !=i |=i а=a в=b е=e і=i к=k м=m н=h о=o р=p с=c т=t у=y
  х=x и=u ѕ=s α=a ο=o ι=i υ=u`)

/**
 * Read as Russian, many English words and names turn rude: "job", "gown", "Ebner", "Huygens". So a word with no
 * Cyrillic in it is read that way only if it holds one of these.
 */
const TRANSLITERATED = new RegExp(
  `^(?:na|po|ni|o|a|do|za)?(?:k?h|x)[uy](?:[ijy]+$|[ijy]?(?:ya|ja|n[yij]a|l[oa]$|e(?:so|t$|l$|nn|v))) p[ie3]+[z3]d [b6]l[yji]+a 
  [e3][b6](?:a[tl]|an(?:[uy]|ko|at|a[yj]|ii|oe)|l[oa]$|lan$|u$|uch|ok$|is$) d[oa]l[b6][oa] ^[sc]+[uy]+(?:ch)?ka+$ ^suchar p[i1]d[oa0]?r mud(?:ak|il[ao])
  g[ao]ndon zalup g[oa]vn (?:zh|j)op[aeu] shl[yj]?u[hx] ^dro[c4] ^chmo$ ^mraz$ ^debil$ ^xep$ ^(?:na|po)[hx]er$ ^[yj]opta$`
    .split(/\s+/)
    .join('|'),
)
const NAMES = /^(?:hui|huy|huel|ahuja|xu[iy]|huila|huiya|jebal|heyb.*|eyeb.*)$/

const withoutNumber = (word: string) => word.replace(/(?<!\d)\d+$/, '')

export function asCyrillic(typed: string): string[] {
  if (/^[а-я]+$/.test(typed)) return [typed]
  const word = withoutNumber(typed)
  const readings = word === typed ? [] : [byShape(typed)]
  if (/[а-я]/.test(word))
    return [...readings, byShape(word), bySound(word), byShape(word.replace('л@', 'ля'))]
  if (!TRANSLITERATED.test(word.replace(/(.)\1+/g, '$1')) || NAMES.test(word)) return []
  return /^[abcekmoprtxy036@]+$/.test(word) ? [byShape(word), bySound(word)] : [bySound(word)]
}

export function asLatin(typed: string): string[] {
  // "45s" and "A55" are a time and a model.
  if (!/[a-z]/.test(typed) || /^(?:\d+[a-z]|[a-z]\d+)$/.test(typed)) return []
  if (/^[a-z]+$/.test(typed)) return [typed]
  return [...new Set([latinByShape(typed), latinByShape(withoutNumber(typed))])]
}
