import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isProfane } from './profanity.ts'

const list = (texts) => texts.split(/\s*[;\n]\s*/)

test.each([
  [
    'with prefixes and endings',
    'хуй; нахуя; охуевший; распиздяй; заебали; съебал; долбоёб; выблядок; мудаки; fucking; shitty',
  ],
  ['in any case, or stretched', 'СуКа; ЁБАНЫЙ; бляяяя; хуууй; FUUUCK; shiiiit'],
  [
    'with look-alikes',
    'xyй; cyka; пи3да; 6лядь; муд@к; }{уй; sh1t; a$$hole; b!tch; fuсk; ｆｕｃｋ; fück; ху\u200bй',
  ],
  ['in Latin letters', 'blyaaat; idi nahui; pizdec; zaebal; pidor; suka'],
  ['split', 'х у й; п.и.з.д.а; бля ть; су-ка; и д и н а х у й; f u c k; fu.ck'],
  ['behind stars', 'х*й; п***ец; за*бал; f*ck; f***; sh*t'],
  ['inside a name', 'ВасяХуй; Петя_пидор; сука2010; BigDick69; xXfuckerXx'],
  [
    'as a slur or a gross insult',
    'ниггер; жиды; чурка; педик; мразь; шлюха; дебил; nigger; faggot; kill yourself; retard; whore',
  ],
])('swearing is caught %s', (_, texts) => {
  expect(list(texts).filter((text) => !isProfane(text))).toEqual([])
})

test.each([
  [
    'Russian words',
    `дебаты; колебания; употреблять; оскорблять; страхуй; рубля; хлеба; мандат; сукно; педагог; себе; небо; сухую; психуй
    скипидар; бляшка; жидкость; на суку; сучья; без сучка и задоринки; синдром Дауна; саговник`,
  ],
  [
    'English words',
    'class; assess; analysis; cockpit; shiitake; cum laude; cumin; job; eyeball; gown; niggardly; retardant',
  ],
  [
    'school terms',
    'sex cells; penis; Homo sapiens; blue tit; член предложения; Идиот; x*y; 2*a*s; 45s; 1-е, 2-б, 3-а',
  ],
  [
    'names and places',
    `Херсон; Ебург; Глеб; Шерхан; Хуанхэ; Нигер; Лох-Несс; Хачатурян; Scunthorpe; Dickens; Moby Dick; Essex; Fukuoka
    Москаль; Ahuja; Huygens; Hui; Semen; Ebner; Yamashita; McCockburn`,
  ],
  [
    'words that meet',
    "сабля дома; хлеб ал; Глеб Алов; верх уйдёт; с указкой; it's hit; the pen is; who're; of uck",
  ],
])('%s are left alone', (_, texts) => {
  expect(list(texts).filter(isProfane)).toEqual([])
})

test('no text around a swear word hides it, or makes the filter throw', () => {
  const around = fc.oneof(fc.string({ unit: 'binary' }), fc.string())
  fc.assert(
    fc.property(around, fc.constantFrom('пиздец', 'shit'), around, (a, word, b) =>
      isProfane(`${a} ${word} ${b}`),
    ),
    { seed: 1, numRuns: 300 },
  )
})
