import { nicknameOf } from '../decency/nicknames.ts'
import { DEFAULT_LANGUAGE } from '../language.ts'
import type { RunState } from './state.ts'

/** What the room calls a seat in place of its name, if the run has nicknames or a presenter has hidden the name. */
export function aliasOf({ snapshot, plan, aliased }: RunState, seat: number): string | undefined {
  return snapshot.settings.nicknames || aliased.has(seat)
    ? nicknameOf(plan.seed, seat, plan.language ?? DEFAULT_LANGUAGE)
    : undefined
}
