import { binary } from './binary/type.ts'
import { cloud } from './cloud/type.ts'
import { content } from './content/type.ts'
import { leaderboard } from './leaderboard/type.ts'
import { match } from './match/type.ts'
import { multipleChoice } from './multiple-choice/type.ts'
import { number } from './number/type.ts'
import { open } from './open/type.ts'
import { order } from './order/type.ts'
import { pin } from './pin/type.ts'
import { poll } from './poll/type.ts'
import { qr } from './qr/type.ts'
import { scale } from './scale/type.ts'
import { SHARED_PROBLEMS, type SharedProblem, type SlideType } from './slide-type.ts'
import { unknown } from './unknown/type.ts'
import { wall } from './wall/type.ts'
import { wheel } from './wheel/type.ts'

type AnyType<Own extends string> = SlideType<unknown, unknown, unknown, unknown, unknown, Own>

/** The keys are stored in decks and session snapshots: never rename one. */
export const SLIDE_TYPES = {
  content,
  'multiple-choice': multipleChoice,
  open,
  match,
  order,
  binary,
  number,
  pin,
  poll,
  scale,
  wall,
  cloud,
  wheel,
  leaderboard,
  qr,
  unknown,
} satisfies Record<string, AnyType<string>>

export type SlideKind = keyof typeof SLIDE_TYPES
/** The kinds that can be added to a deck and run. */
export type KnownKind = Exclude<SlideKind, 'unknown'>

type PartsOf<Kind extends SlideKind> =
  (typeof SLIDE_TYPES)[Kind] extends SlideType<
    infer Settings,
    infer View,
    infer Answer,
    infer Tally,
    infer Key,
    string
  >
    ? { settings: Settings; view: View; answer: Answer; tally: Tally; key: Key }
    : never

/** The shapes that belong to each kind, such as `SlideParts['binary']['answer']`. */
export type SlideParts = { [Kind in SlideKind]: PartsOf<Kind> }

export function isKnownKind(kind: unknown): kind is KnownKind {
  return typeof kind === 'string' && kind !== 'unknown' && Object.hasOwn(SLIDE_TYPES, kind)
}

export const KNOWN_KINDS = Object.keys(SLIDE_TYPES).filter(isKnownKind)

/** Why a slide is not ready to be run. */
export type Problem = SharedProblem | ReturnType<(typeof SLIDE_TYPES)[SlideKind]['problems']>[number]

const GRAVITIES = Object.assign(
  {},
  SHARED_PROBLEMS,
  ...Object.values(SLIDE_TYPES).map((type: AnyType<string>) => type.ownProblems),
)
export const PROBLEMS = Object.keys(GRAVITIES) as Problem[]
export const isUnplayable = (problem: Problem): boolean => GRAVITIES[problem] === 'unplayable'

/** A slide's rules, for code that treats every kind alike. */
export function typeOf({ type: kind, settings }: { type: SlideKind; settings?: unknown }): AnyType<Problem> {
  const type: AnyType<Problem> = SLIDE_TYPES[kind]
  return settings && type.variant ? type.variant(settings) : type
}
