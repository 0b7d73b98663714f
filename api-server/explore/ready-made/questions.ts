// Slides that ask. `notes` are the speaker's, and explain the right answer.
import type { SlideDraft } from '#schema/deck/deck.ts'
import { withNoBreakSpaces } from '#schema/no-break-spaces.ts'
import type { Area } from '#schema/slide-types/pin/area.ts'
import { type KnownKind, typeOf } from '#schema/slide-types/registry.ts'
import type { Say } from './wording.ts'

/** Starts the text of an option that is right. */
const RIGHT = '✓ '

function slide(type: KnownKind, title: string, texts: string[], notes: string, settings = {}): SlideDraft {
  const options = texts.map((text) => ({ text: text.replace(RIGHT, ''), correct: text.startsWith(RIGHT) }))
  return { type, title: withNoBreakSpaces(title), options, settings, notes }
}

export function choice(title: string, options: string[], notes: string): SlideDraft {
  const multiple = options.filter((text) => text.startsWith(RIGHT)).length > 1
  return slide('multiple-choice', title, options, notes, { multiple })
}

export function trueOrFalse(say: Say, claim: string, isTrue: boolean, notes: string): SlideDraft {
  const [yes, no] = [say('Верно', 'True'), say('Неверно', 'False')]
  return slide('binary', claim, isTrue ? [RIGHT + yes, no] : [yes, RIGHT + no], notes, { timeLimit: 20 })
}

/** Case, spaces and ё never count, so `accepted` lists only the spellings that differ in more than those. */
export const open = (title: string, accepted: string[], notes: string) =>
  slide('open', title, accepted, notes, { timeLimit: 45 })

export const number = (
  title: string,
  value: string,
  tolerance: string,
  unit: string,
  notes: string,
): SlideDraft => ({
  ...slide('number', title, [], notes, { unit }),
  options: [{ text: value, pair: tolerance, correct: true }],
})

export const scale = (title: string, statements: string[], [lowLabel, highLabel]: string[], notes: string) =>
  slide('scale', title, statements, notes, { lowLabel, highLabel })

export const pin = (
  title: string,
  { id, ratio }: { id: string; ratio: number },
  pictureAlt: string,
  area: Area,
  notes: string,
) => slide('pin', title, [], notes, { picture: id, pictureAlt, ratio, areas: [area] })

export const order = (title: string, inOrder: string[], notes: string) =>
  slide('order', title, inOrder, notes, { timeLimit: 45 })

export const match = (title: string, pairs: [text: string, pair: string][], notes: string): SlideDraft => ({
  ...slide('match', title, [], notes, { timeLimit: 60 }),
  options: pairs.map(([text, pair]) => ({ text, pair, correct: false })),
})

export const poll = (
  title: string,
  options: string[],
  notes: string,
  settings: { chart?: 'doughnut'; multiple?: true } = {},
) => slide('poll', title, options, notes, settings)

export const cloud = (title: string, notes: string, entries = 3) =>
  slide('cloud', title, [], notes, { entries })

export const wall = (title: string, notes: string, entries = 3) =>
  slide('wall', title, [], notes, { entries })

/** With no sections, it draws one of the participants. */
export const wheel = (title: string, sections: string[], notes: string) =>
  slide('wheel', title, sections, notes, { spinTime: 5, autofill: sections.length === 0 })

export const leaderboard = (title: string, notes: string) => slide('leaderboard', title, [], notes)

export const joining = (title: string, notes: string) => slide('qr', title, [], notes)

const inQuizzes = (settings: object, slides: SlideDraft[]) =>
  slides.map((each) =>
    typeOf(each).family === 'quiz' ? { ...each, settings: { ...each.settings, ...settings } } : each,
  )

/** For a game: the faster a right answer, the more it earns. */
export const scoredBySpeed = (slides: SlideDraft[]) => inQuizzes({ speed: true }, slides)

/** For questions that take working out: the presenter closes them, and no clock does. */
export const untimed = (slides: SlideDraft[]) => inQuizzes({ timer: false }, slides)
