// What multiple-choice and binary slides share: picking among options.
import { points, type ScoringSettings, timeLimit } from '../scoring.ts'
import type { Option, Problem, QuestionRules, SlideContent, SlideType } from '../slide-type.ts'
import { choiceStill } from './still.ts'

type ChoiceSettings = ScoringSettings & { multiple?: boolean }
type ChoiceSlide = SlideContent<ChoiceSettings>

export interface ChoiceView {
  title: string
  options: { id: string; text: string }[]
  multiple: boolean
}

/** An answer and a key are both option ids, in the slide's order. A tally is a count for each option. */
export type ChoiceType<Settings> = SlideType<Settings, ChoiceView, string[], number[], string[]>

/** An option that was left empty is not offered. */
function offered(slide: ChoiceSlide): Option[] {
  return slide.options.filter((option) => option.text.trim() !== '')
}

function key(slide: ChoiceSlide): string[] {
  return offered(slide).flatMap((option) => (option.correct ? [option.id] : []))
}

const question: QuestionRules<ChoiceSettings, string[], number[], string[]> = {
  timeLimit,
  points,
  key: (slide) => (key(slide).length > 0 ? key(slide) : null),
  parseAnswer(slide, input) {
    if (!Array.isArray(input) || input.length === 0) return null
    if (input.length > 1 && !slide.settings.multiple) return null
    const picks = offered(slide).flatMap((option) => (input.includes(option.id) ? [option.id] : []))
    return picks.length === input.length ? picks : null
  },
  grade(slide, picks) {
    const right = key(slide)
    if (picks.some((id) => !right.includes(id))) return 0
    return slide.settings.multiple ? picks.length / right.length : 1
  },
  emptyTally: (slide) => offered(slide).map(() => 0),
  count(slide, tally, picks) {
    offered(slide).forEach((option, index) => {
      if (picks.includes(option.id)) tally[index] = (tally[index] ?? 0) + 1
    })
  },
}

export const choiceRules = {
  question,
  still: choiceStill,
  view: (slide: ChoiceSlide): ChoiceView => ({
    title: slide.title,
    options: offered(slide).map(({ id, text }) => ({ id, text })),
    multiple: slide.settings.multiple ?? false,
  }),
  problems(slide: ChoiceSlide): Problem[] {
    const problems: Problem[] = []
    if (slide.title.trim() === '') problems.push('no_question')
    const texts = offered(slide).map(({ text }) => text.trim())
    if (texts.length < 2) problems.push('few_options')
    if (new Set(texts).size < texts.length) problems.push('same_options')
    if (key(slide).length === 0) problems.push('no_key')
    return problems
  },
} as const
