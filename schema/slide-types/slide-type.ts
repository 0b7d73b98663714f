import type { z } from 'zod'
import type { Palette } from '../design/look.ts'
import type { SlideElement } from '../elements/element.ts'
import type { Language } from '../language.ts'
import type { Chart } from './chart.ts'
import type { Option } from './option.ts'

export interface SlideContent<Settings> {
  title: string
  options: readonly Option[]
  /** From back to front. Only a freeform slide has any. */
  elements: readonly SlideElement[]
  settings: Settings
}

/** A session skips a slide that is `unplayable`, and runs one that is only `flawed`. */
type Gravity = 'unplayable' | 'flawed'

/** Why a slide of any type may not be ready to be run. A type adds its `ownProblems`. */
export const SHARED_PROBLEMS = {
  no_question: 'flawed',
  few_options: 'unplayable',
  same_options: 'flawed',
  no_key: 'flawed',
  no_accepted: 'flawed',
} satisfies Record<string, Gravity>
export type SharedProblem = keyof typeof SHARED_PROBLEMS

/** A projector gets a longer list of words or entries than thousands of phones can be sent. */
export type Audience = 'phones' | 'projector'

/**
 * The rules of a slide that participants answer. Every method is pure, and one answer costs the same in a room of
 * any size. `Counts` stay on the server; a `Tally` is their summary, of a bounded size.
 */
export interface QuestionRules<Settings, Answer, Tally, Key, Counts = unknown> {
  /** A participant's input in its one canonical form, or null when it is no answer to this slide. */
  parseAnswer(slide: SlideContent<Settings>, input: unknown): Answer | null
  emptyCounts(slide: SlideContent<Settings>): Counts
  /** Adds one answer, in place. */
  count(counts: Counts, answer: Answer): void
  /** Only a `keyed` one may depend on the key. Any other can be shown while that is hidden. */
  tally(slide: SlideContent<Settings>, counts: Counts, audience: Audience, keyed?: boolean): Tally
  /** For a report: one answer in words, and all that was answered. */
  spell(slide: SlideContent<Settings>, answer: Answer): string
  chart(slide: SlideContent<Settings>, counts: Counts): Chart
  quiz?: {
    /** What the room is told at the reveal, and never before. A question with no key is not graded. */
    key(slide: SlideContent<Settings>): Key | null
    spellKey(slide: SlideContent<Settings>): string
    /** How right the answer is, from 0 to 1. */
    grade(slide: SlideContent<Settings>, answer: Answer): number
    points(settings: Settings, grade: number, elapsedMs: number): number
    /**
     * The slide with another key, or null when the input is no key to it. It looks the same to participants, and the
     * answers that they gave keep their meaning.
     */
    rekeyed(slide: SlideContent<Settings>, input: unknown): SlideContent<object> | null
    /** Of a question that is answered by typing: its key, widened to take this answer too. */
    accepting?(slide: SlideContent<Settings>, answer: Answer): Key
  }
  /** A survey shows its results while it is open, and does not close when everyone has answered. */
  survey?: {
    /** How many answers one participant may send. */
    entries(settings: Settings): number
  }
}

export const FAMILIES = ['quiz', 'survey', 'content'] as const

export interface SlideType<
  Settings = unknown,
  View = unknown,
  Answer = unknown,
  Tally = unknown,
  Key = unknown,
  OwnProblem extends string = never,
> {
  /** `idSlideType` in the API. */
  code: number
  family: (typeof FAMILIES)[number]
  /** Total: gives valid settings for any object, with a default for whatever is unset or broken. */
  settings: z.ZodType<Settings>
  optionCount: { min: number; max: number }
  /** Each option has a second text, its `pair`. */
  paired?: boolean
  /** If its options are shares of a whole, and not answers: each one's weight and colour. */
  shares?(slide: SlideContent<Settings>, colors: readonly string[]): { weight: number; color: string }[]
  /** Its chart may hold participants' words or names, which are never set as formulas. */
  quotesParticipants?: boolean
  /** What a new slide starts with. */
  blank(language: Language): { title: string; options: Omit<Option, 'id'>[] }
  problems(slide: SlideContent<Settings>): (SharedProblem | OwnProblem)[]
  ownProblems?: Partial<Record<OwnProblem, Gravity>>
  /** All that a participant may see of the slide before the reveal. */
  view(slide: SlideContent<Settings>): View
  /** If it shows its options mixed up: the settings with which the mix is not the key. Viewers never learn `seed`. */
  dealt?(slide: SlideContent<Settings>, seed: string): Settings
  /** The options for a stranger, if the key is in more than their `correct` flags. */
  withoutKey?(slide: SlideContent<Settings>): Option[]
  /** The settings that tell its key, besides the explanation. A stranger gets their defaults. */
  secretSettings?: readonly string[]
  /** The slide as a still picture. Only a `keyed` one tells its key. */
  still(slide: SlideContent<Settings>, palette: Palette, keyed?: boolean): SlideElement[]
  /** Present if the slide is made of elements that its author places. */
  freeform?: {
    titleOf(elements: readonly SlideElement[]): string
    /** What a draft that has no elements starts with. */
    elementsFor(title: string): SlideElement[]
  }
  question?: QuestionRules<Settings, Answer, Tally, Key>
  /** For a type whose settings decide what it is, such as a quiz or a survey: its rules with these settings. */
  variant?(settings: Partial<Settings>): SlideType<Settings, View, Answer, Tally, Key, OwnProblem>
  /** Whether the room is sent the leaders while this slide is up. */
  showsLeaders?: boolean
  /** It keeps its place when slides are shuffled. */
  anchored?: boolean
}
