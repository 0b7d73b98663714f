// What multiple-choice, binary and poll slides share: picking among options.
import { answerMark } from '../../design/answers.ts'
import { type AskingSettings, hasTwins, type Prompt, problemsOf, promptOf } from '../asking.ts'
import { BETWEEN, type ChartRow } from '../chart.ts'
import { hasText, type Option } from '../option.ts'
import { points, type ScoringSettings } from '../scoring.ts'
import type { QuestionRules, SlideContent, SlideType } from '../slide-type.ts'
import { choiceStill } from './still.ts'

type ChoiceSettings = AskingSettings & { multiple?: boolean }
type ChoiceSlide = SlideContent<ChoiceSettings>
export type Picks = Map<string, number>

export interface ChoiceView extends Prompt {
  options: Pick<Option, 'id' | 'text' | 'picture'>[]
  multiple: boolean
}

/** An answer and a key are both option ids, in the slide's order. A tally is a count for each option. */
export type ChoiceType<Settings, View = ChoiceView> = SlideType<Settings, View, string[], number[], string[]>

/** An option that was left empty is not offered. */
const isOffered = (option: Option) => hasText(option) || option.picture
const offered = (slide: ChoiceSlide): Option[] => slide.options.filter(isOffered)

function key(slide: ChoiceSlide): string[] {
  return slide.options.filter((option) => option.correct && isOffered(option)).map(({ id }) => id)
}

/** An option that is only a picture goes by its letter. */
const nameOf = ({ text }: Option, index: number) => text.trim() || answerMark(index).letter

function spell(slide: ChoiceSlide, picks: string[]): string {
  return offered(slide)
    .flatMap((option, index) => (picks.includes(option.id) ? nameOf(option, index) : []))
    .join(BETWEEN)
}

export function pickRows(slide: ChoiceSlide, counts: Picks, right: string[] = []): ChartRow[] {
  return offered(slide).map((option, index) => ({
    text: nameOf(option, index),
    count: counts.get(option.id) ?? 0,
    ...(right.length > 0 && { right: right.includes(option.id) }),
    ...(option.picture && { picture: option.picture }),
  }))
}

export const picking: QuestionRules<ChoiceSettings, string[], number[], string[], Picks> = {
  parseAnswer(slide, input) {
    if (!Array.isArray(input) || input.length === 0) return null
    if (input.length > 1 && !slide.settings.multiple) return null
    const picks = offered(slide).flatMap((option) => (input.includes(option.id) ? [option.id] : []))
    return picks.length === input.length ? picks : null
  },
  emptyCounts: () => new Map(),
  count(counts, picks) {
    for (const id of picks) counts.set(id, (counts.get(id) ?? 0) + 1)
  },
  tally: (slide, counts) => offered(slide).map(({ id }) => counts.get(id) ?? 0),
  spell,
  chart: (slide, counts) => ({
    kind: offered(slide).length === 2 && !slide.settings.multiple ? 'doughnut' : 'bars',
    rows: pickRows(slide, counts, key(slide)),
  }),
}

export function choiceView(slide: ChoiceSlide): ChoiceView {
  return {
    ...promptOf(slide),
    options: offered(slide).map(({ id, text, picture }) => ({ id, text, ...(picture && { picture }) })),
    multiple: slide.settings.multiple ?? false,
  }
}

export function optionProblems(slide: ChoiceSlide) {
  const options = offered(slide).map(({ text, picture = '' }) => text.trim() + picture)
  return { few_options: options.length < 2, same_options: hasTwins(options) }
}

const question: QuestionRules<ChoiceSettings & ScoringSettings, string[], number[], string[], Picks> = {
  ...picking,
  quiz: {
    points,
    key: (slide) => (key(slide).length > 0 ? key(slide) : null),
    spellKey: (slide) => spell(slide, key(slide)),
    grade(slide, picks) {
      const right = key(slide)
      if (picks.some((id) => !right.includes(id))) return 0
      return slide.settings.multiple ? picks.length / right.length : 1
    },
    rekeyed(slide, input) {
      const right = picking.parseAnswer({ ...slide, settings: { ...slide.settings, multiple: true } }, input)
      return (
        right && {
          ...slide,
          options: slide.options.map((option) => ({ ...option, correct: right.includes(option.id) })),
        }
      )
    },
  },
}

export const choiceQuiz = {
  family: 'quiz',
  question,
  still: choiceStill,
  view: choiceView,
  problems: (slide: ChoiceSlide) =>
    problemsOf(slide, { ...optionProblems(slide), no_key: key(slide).length === 0 }),
} as const
