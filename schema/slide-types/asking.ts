// What every slide that asks something shares, be it a quiz or a survey.
import { z } from 'zod'
import { fileId, flag, optional, shortText, whole } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'
import type { SharedProblem, SlideContent } from './slide-type.ts'

export const TIME_LIMIT = { min: 5, max: 3600, unset: 30 } as const
export const ENTRIES = { min: 1, max: 10, unset: 3 } as const

export const askingSettings = z.object({
  timer: flag(true),
  timeLimit: whole(TIME_LIMIT),
  /** The results are a step of their own, which the presenter takes after the question has closed. */
  resultsNext: flag(),
  /** With a presenter, it is asked twice, with a discussion in between. The key waits for the second vote. */
  twoRounds: flag(),
  picture: optional(fileId),
  pictureAlt: shortText(LIMITS.labelLength),
})

export const surveySettings = askingSettings.extend({ timer: flag() })
export const entrySettings = surveySettings.extend({ entries: whole(ENTRIES) })

export type AskingSettings = z.output<typeof askingSettings>
export type EntrySettings = z.output<typeof entrySettings>

/** The settings that sessions read from a slide of any type. */
export const askingOf = (slide: {
  settings: object
}): Partial<AskingSettings & { shuffle: boolean; explanation: string }> => slide.settings

export interface Prompt {
  title: string
  picture?: { file: string; alt: string }
}

export function promptOf({ title, settings }: SlideContent<AskingSettings>): Prompt {
  return { title, ...(settings.picture && { picture: { file: settings.picture, alt: settings.pictureAlt } }) }
}

/** Those of the problems that hold, after a missing question. */
export function problemsOf<Own extends string = never>(
  { title }: { title: string },
  found: Partial<Record<SharedProblem | NoInfer<Own>, boolean>> = {},
): (SharedProblem | Own)[] {
  const all = Object.entries({ no_question: title.trim() === '', ...found })
  return all.flatMap(([problem, holds]) => (holds ? [problem as SharedProblem | Own] : []))
}

export const hasTwins = (texts: readonly string[]): boolean => new Set(texts).size < texts.length
