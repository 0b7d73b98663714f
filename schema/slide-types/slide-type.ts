import type { z } from 'zod'
import type { Palette } from '../design/look.ts'
import type { SlideElement } from '../elements/element.ts'
import type { Language } from '../language.ts'

export interface Option {
  id: string
  text: string
  correct: boolean
}

export interface SlideContent<Settings> {
  title: string
  options: readonly Option[]
  /** From back to front. Only a freeform slide has any. */
  elements: readonly SlideElement[]
  settings: Settings
}

/** Why a slide is not ready to be run. */
export const PROBLEMS = ['no_question', 'few_options', 'same_options', 'no_key'] as const
export type Problem = (typeof PROBLEMS)[number]

/** The rules of a slide that participants answer. Every method is pure, and none depends on the room's size. */
export interface QuestionRules<Settings, Answer, Tally, Key> {
  /** In seconds; null when only the presenter closes the question. */
  timeLimit(settings: Settings): number | null
  /** A participant's input in its one canonical form, or null when it is no answer to this slide. */
  parseAnswer(slide: SlideContent<Settings>, input: unknown): Answer | null
  /** How right the answer is, from 0 to 1. */
  grade(slide: SlideContent<Settings>, answer: Answer): number
  points(settings: Settings, grade: number, elapsedMs: number): number
  emptyTally(slide: SlideContent<Settings>): Tally
  /** Adds one answer to the tally, in place. */
  count(slide: SlideContent<Settings>, tally: Tally, answer: Answer): void
  /** What the room is told at the reveal, and never before. A question with no key is not graded. */
  key(slide: SlideContent<Settings>): Key | null
}

export interface SlideType<
  Settings = unknown,
  View = unknown,
  Answer = unknown,
  Tally = unknown,
  Key = unknown,
> {
  /** `idSlideType` in the API. */
  code: number
  /** Total: gives valid settings for any object, with a default for whatever is unset or broken. */
  settings: z.ZodType<Settings>
  optionCount: { min: number; max: number }
  /** What a new slide starts with. */
  blank(language: Language): { title: string; options: Omit<Option, 'id'>[] }
  problems(slide: SlideContent<Settings>): Problem[]
  /** All that a participant may see of the slide before the reveal. */
  view(slide: SlideContent<Settings>): View
  /** The slide as a still picture, without its key. */
  still(slide: SlideContent<Settings>, palette: Palette): SlideElement[]
  /** Present if the slide is made of elements that its author places. */
  freeform?: {
    titleOf(elements: readonly SlideElement[]): string
    /** What a draft that has no elements starts with. */
    elementsFor(title: string): SlideElement[]
  }
  question?: QuestionRules<Settings, Answer, Tally, Key>
  /** Whether the room is sent the leaders while this slide is up. */
  showsLeaders?: boolean
}
