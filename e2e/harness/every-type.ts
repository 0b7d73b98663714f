// One slide of each type, for tests.
import { blankSlide, type SlideDraft } from '#schema/deck/deck.ts'
import type { KnownKind } from '#schema/slide-types/registry.ts'
import { question } from './api.ts'
import { content, words } from './slides.ts'

/** A slide whose options are plain texts, or `[text, more fields]`. */
export function draft(
  type: KnownKind,
  title: string,
  options: (string | [string, object])[] = [],
  settings = {},
): SlideDraft {
  const drafts = options.map((each) =>
    typeof each === 'string' ? { text: each } : { text: each[0], ...each[1] },
  )
  return { type, title, settings, options: drafts.map((option) => ({ correct: false, ...option })) }
}

const LONG = { timeLimit: 120 }

/** The first twelve. */
export const EVERY_TYPE = {
  content: {
    ...content(words('Солнечная система', { role: 'title', size: 64 })),
    notes: 'Поздороваться с классом',
  },
  qr: blankSlide('qr', 'ru'),
  'multiple-choice': question('Какая планета самая большая?', ['=Юпитер', 'Сатурн', 'Марс', 'Земля'], LONG),
  open: draft('open', 'Какое дерево наряжают зимой?', ['Ёлка', 'Ель'], LONG),
  match: draft(
    'match',
    'Чей это спутник?',
    [
      ['Луна', { pair: 'Земля' }],
      ['Фобос', { pair: 'Марс' }],
      ['Титан', { pair: 'Сатурн' }],
      ['Ио', { pair: 'Юпитер' }],
    ],
    LONG,
  ),
  order: draft('order', 'Расставьте планеты от Солнца', ['Меркурий', 'Венера', 'Земля', 'Марс'], LONG),
  binary: { ...question('Солнце — звезда', ['=Верно', 'Неверно'], LONG), type: 'binary' },
  poll: draft('poll', 'Куда полетим?', ['На Луну', 'На Марс', 'Останемся дома'], { chart: 'doughnut' }),
  wall: draft('wall', 'Что вас удивило?', [], { entries: 2 }),
  cloud: draft('cloud', 'Космос одним словом', [], { entries: 3 }),
  wheel: draft('wheel', 'Кто отвечает?', ['Первый ряд', ['Второй ряд', { weight: 2 }], 'Третий ряд'], {
    spinTime: 2,
  }),
  leaderboard: blankSlide('leaderboard', 'ru'),
} satisfies Partial<Record<KnownKind, SlideDraft>>

/** The rest. They are kept apart because the stored fixture and the scripted lessons play `EVERY_TYPE` slide by slide. */
export const laterTypes = (picture: string) =>
  ({
    number: draft('number', 'Чему равно ускорение свободного падения?', [['9,8', { pair: '0,1' }]], {
      ...LONG,
      unit: 'м/с²',
    }),
    scale: draft('scale', 'Как прошёл урок?', ['Было понятно', 'Было интересно'], {
      lowLabel: 'Совсем нет',
      highLabel: 'Точно да',
    }),
    pin: draft('pin', 'Где вершина?', [], {
      ...LONG,
      picture,
      pictureAlt: 'Гора на фоне неба',
      areas: [{ shape: 'ellipse', x: 200, y: 200, width: 300, height: 400 }],
    }),
  }) satisfies Record<Exclude<KnownKind, keyof typeof EVERY_TYPE>, SlideDraft>
