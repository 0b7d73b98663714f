// Keeping things off the room's screens: by the filter, and by a presenter's click.
import { isProfane } from '../../decency/profanity.ts'
import { markOf } from '../counting.ts'
import type { Decision } from '../messages.ts'
import { entriesOf, type Round, type RunState, roundById } from '../state.ts'

export const isFiltered = ({ snapshot }: RunState, text: unknown): boolean =>
  Boolean(snapshot.settings.profanityFilter) && typeof text === 'string' && isProfane(text)

/** A cloud cuts a long entry short, and a presenter's click names it as it is shown. */
function marksOf(round: Round, text: string): number[] {
  const start = text.endsWith('…') && text.slice(0, -1)
  const isCut = (entry: unknown) => start && typeof entry === 'string' && entry.startsWith(start)
  const whole = start ? [...round.answers.values()].flatMap(entriesOf).filter(isCut).map(String) : []
  return [...new Set([text, ...whole].map(markOf))]
}

/** It hides every entry of the round that reads the same, also one that is yet to come. */
export function hideEntry(
  state: RunState,
  { round: id, text, hidden }: { round: number; text: string; hidden: boolean },
): Decision {
  const round = roundById(state, id)
  if (!round) return 'stale'
  return marksOf(round, text)
    .filter((mark) => (round.hidden.get(mark) ?? false) !== hidden)
    .map((mark) => ({ type: 'entry-hidden', round: id, mark, hidden }))
}

export function hideName(state: RunState, seat: number, on: boolean): Decision {
  if (!state.seats.has(seat)) return 'stale'
  return state.aliased.has(seat) === on ? [] : [{ type: 'alias-set', seat, on }]
}
