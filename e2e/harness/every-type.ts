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
} satisfies Record<KnownKind, SlideDraft>
