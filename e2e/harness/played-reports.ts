// Reports of runs that were really played, as the writers of files are given them.
import { labelOf } from '#collab-server/live/seating.ts'
import { draw } from '#schema/chance.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { eraserOf } from '#schema/live/erasure.ts'
import { gradebookOf, marksOf } from '#schema/reports/gradebook.ts'
import { addEvent, startRecord } from '#schema/reports/record.ts'
import { sessionReport } from '#schema/reports/session-report.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { question } from './api.ts'
import { EVERY_TYPE } from './every-type.ts'
import { game, slidesOf } from './game.ts'

/** 09:30 in Moscow. */
const START = Date.parse('2026-03-02T06:30:00Z')
const MINUTE = 60_000
const WEEK = 7 * 24 * 60 * MINUTE
const READER = {
  language: 'ru',
  timeZone: 'Europe/Moscow',
  now: START + 90 * MINUTE,
  author: 'Мария Петровна',
} as const

/** A participant of this name has had their data deleted. */
const ERASED_NAME = labelOf(3)

const GIVEN = ['Анна', 'Мария', 'Софья', 'Алёна', 'Дарья', 'Полина', 'Вера']
const FAMILY = [
  'Иванова',
  'Смирнова',
  'Ковалёва',
  'Орлова',
  'Лебедева',
  'Новикова',
  'Ершова',
  'Щукина',
  'Юдина',
]
const WORDS = [
  'звёзды',
  'бесконечность',
  'тишина',
  'ракета',
  'Гагарин',
  '宇宙',
  'холод',
  'мечта',
  'орбита',
  'свет',
]

/** The given names first, then made-up ones, all different. */
export const namesOf = (count: number, ...first: string[]) =>
  Array.from(
    { length: count },
    (_, at) => first[at] ?? `${GIVEN[at % 7]} ${FAMILY[at % 9]}${at < 63 ? '' : ` ${at}`}`,
  )

export const quiz = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    question(`Сколько будет ${at} + 2?`, [`=${at + 2}`, `${at + 3}`, 'Не знаю']),
  )

/** What a participant sends, by the form of the slide's key. `luck` is from 0 to 1. */
function entriesFor(slide, knows: boolean, luck: number) {
  const pick = (items) => items[Math.floor(luck ** 2 * items.length)]
  const key = typeOf(slide).question.quiz?.key(slide)
  if (slide.type === 'match' || slide.type === 'order')
    return [knows ? key : [key[1], key[0], ...key.slice(2)]]
  if (slide.type === 'open') return [knows ? key[0] : pick(['Сосна', 'Пихта', 'Дуб'])]
  if (slide.type === 'wall') return [`Меня удивило слово «${pick(WORDS)}» и то, как далеко всё друг от друга`]
  if (slide.type === 'cloud') return [pick(WORDS), pick(WORDS.toReversed().slice(0, 4))]
  return [key && knows ? key : [pick(slide.options.filter(({ correct }) => !correct)).id]]
}

/**
 * `typed` is what the first seats send to each slide that takes a text. `chat` is `[seat, text]`.
 * A run that is `running` still takes answers on its last slide.
 */
export function played(
  drafts: SlideDraft[],
  names: string[],
  { typed = [], chat = [], skill = 0.6, running = false, anonymous = false } = {},
) {
  const slides = slidesOf(...drafts)
  const room = game(slides, 0, { settings: { chat: true, countdown: false } })
  for (const _ of names) room.run({ type: 'join' }, START)
  for (const [position, slide] of room.state.snapshot.slides.entries()) {
    const now = START + position * MINUTE
    room.next(now)
    if (slide.type === 'wheel')
      for (const spins of [0, 1, 2]) room.run({ type: 'spin', position, spins }, now + spins * 15_000)
    if (!typeOf(slide).question) continue
    const round = room.state.lastRound
    for (let seat = 1; seat <= names.length; seat++) {
      const chance = (what: string) => draw(`${what} ${seat} ${position} ${skill}`)
      const own = ['open', 'wall', 'cloud'].includes(slide.type) && typed[seat - 1]
      if (!own && seat > 1 && chance('skips') < 0.08) continue
      const knows = chance('knows') < skill + 0.7 * (draw(`able ${seat}`) - 0.5)
      for (const [entry, value] of (own ? [own] : entriesFor(slide, knows, chance('picks'))).entries())
        room.run(
          { type: 'answer', seat, round, value, entry },
          now + 1000 + Math.round(chance('takes') * 9000),
        )
    }
    if (!running || position < slides.length - 1) room.run({ type: 'close', round }, now + 20_000)
  }
  const end = START + slides.length * MINUTE
  if (!running) room.run({ type: 'finish' }, end)

  const record = startRecord(1, room.state.snapshot)
  const said = chat.map(([seat, text], key) => ({
    type: 'said',
    seat,
    key: `${key}`,
    text,
    at: START + MINUTE,
  }))
  const erased = names.indexOf(ERASED_NAME) + 1
  const erase = eraserOf(room.state.snapshot, erased || -1)
  for (const event of [...room.log, ...said]) addEvent(record, erase(event))
  record.people = names.map((name, at) => ({
    seat: at + 1,
    erased: at + 1 === erased,
    memberId: at + 1,
    name: anonymous ? labelOf(at + 1) : name,
    email: anonymous || at + 1 === erased ? null : `p${at + 1}@example.org`,
  }))
  const session = {
    name: 'Солнечная система',
    code: '482913',
    mode: 'managed',
    run: 1,
    groupName: '7 «Б»',
    running,
    startsAt: START,
    endsAt: running ? null : end,
  }
  return { ...READER, session, absent: [], report: sessionReport(record), people: record.people }
}

/** Texts that a program might take for something else, and scripts that it might lose. */
export const AWKWARD = [
  '=1+1',
  '<img src=x onerror=alert(1)>',
  ERASED_NAME,
  '王小明',
  '007',
  '_x0041_ & "Ёж"',
]

/** A class at a deck with every type of slide. The first of them are named, and answer, awkwardly. */
export const playedByClass = () =>
  played(Object.values(EVERY_TYPE), namesOf(26, ...AWKWARD), {
    typed: AWKWARD.with(2, 'Мой секрет'),
    chat: [
      [0, 'Начинаем'],
      [1, '=SUM(A1:A9)'],
      [3, 'Мой секрет'],
      [4, '你好'],
    ],
  })

/** A quiz a week, done better and better. The second member misses the second one, the last member is new, and the last session is running. */
export function playedByGroup(names: string[], sessions: number) {
  const listed = names.map((whole, at) => {
    const [name, ...surname] = whole.split(' ')
    const addedAt = at === names.length - 1 ? START + WEEK / 2 : 0
    return { id: at + 1, name, surname: surname.join(' '), email: `p${at + 1}@example.org`, addedAt }
  })
  const skills = [0.45, 0.55, 0.65, 0.75].map((skill) => played(quiz(6), names, { skill }))
  const held = Array.from({ length: sessions }, (_, at) => {
    const { report, people } = skills[Math.floor((at * skills.length) / sessions)]
    const [marks, until, running] = [marksOf(report), START + at * WEEK, at === sessions - 1]
    const misses = (seat: number) => seat === (at === 0 ? names.length : at + 1)
    const runs = [
      { run: at, people, marks: { ...marks, seats: marks.seats.filter(([seat]) => !misses(seat)) } },
    ]
    return {
      id: at + 1,
      deckId: 1,
      name: `Устный счёт, неделя ${at + 1}`,
      startsAt: until,
      running,
      until,
      runs,
    }
  })
  return { ...READER, gradebook: gradebookOf({ groupName: '7 «Б»', sessionCount: sessions }, listed, held) }
}
