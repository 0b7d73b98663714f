// A question as any format gives it. `nearest-slides.ts` alone knows what slide it becomes.

import type { SkipCode } from '#schema/import/reasons.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Target } from '#schema/slide-types/number/target.ts'
import type { Place } from '../reading.ts'

/** One that the file holds, or why it is not there. */
export type Picture = { base64: string; alt: string } | { fault: SkipCode }

/** Plain text, and what its markup held besides. */
export interface Wording {
  text: string
  pictures?: Picture[]
  changes?: SkipCode[]
}

export interface Choice extends Wording {
  correct: boolean
}

export type Asking =
  /** With `multiple`, all the right ones are to be picked. Without it, any one of them. */
  | { kind: 'choice' | 'poll'; choices: Choice[]; multiple?: boolean; shuffle?: boolean }
  | { kind: 'truth'; isTrue: boolean }
  | { kind: 'typed'; accepted: string[] }
  | { kind: 'number'; keys: Target[]; unit?: string }
  | { kind: 'match'; pairs: [Wording, Wording][] }
  | { kind: 'order'; items: Wording[] }
  | { kind: 'essay' | 'cloud' | 'description' }

/** What one block of answers gives: how to ask, its feedback, and what could not be kept. */
export type Answers = Asking & { notes?: string[]; changes?: SkipCode[] }

export interface Question {
  stem: Wording
  answers: Answers
  /** Its title in a question bank. */
  name?: string
  /** For participants, once the key is shown. `notes` are for the presenter alone. */
  explanation?: string
  notes?: string[]
  changes?: SkipCode[]
  seconds?: number
  points?: number
}

/** One question of a file. It is read only if it is among those to take. */
export interface Entry {
  place(): Place
  section?: string
  /** Several, if one slide cannot ask it. Or why it is skipped. */
  read(): Question[] | SkipCode
}

export const BLANK = '_____'

/** Pictures in base64 aside, it is far longer than any real question with its markup and feedback. */
export const isOverlong = (source: string): boolean =>
  source.length > LIMITS.questionSourceLength &&
  source.replace(/base64(?:,|["']?[^<>]{0,200}>)[\w+/=\s]*/g, '').length > LIMITS.questionSourceLength
