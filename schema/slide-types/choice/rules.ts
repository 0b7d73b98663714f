// What multiple-choice, binary and poll slides share: picking among options.
import { type AskingSettings, hasTwins, type Prompt, problemsOf, promptOf } from '../asking.ts'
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
export function offered(slide: ChoiceSlide): Option[] {
  return slide.options.filter((option) => hasText(option) || option.picture)
}

function key(slide: ChoiceSlide): string[] {
  return offered(slide).flatMap((option) => (option.correct ? [option.id] : []))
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
    grade(slide, picks) {
      const right = key(slide)
      if (picks.some((id) => !right.includes(id))) return 0
      return slide.settings.multiple ? picks.length / right.length : 1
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
