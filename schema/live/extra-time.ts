// One seat's longer time limits. Only that seat and the presenters are told of them.
import { entriesOf, entryLimit, type Round, type RunState } from './state.ts'
import { deadlineOf, type Timing } from './timing.ts'

/** What a presenter can stretch a seat's limits by. 1 takes the extra time away. */
export const TIME_FACTORS = [1, 1.5, 2, 3] as const

export const stretched = (timing: Timing, factor = 1): Timing =>
  factor === 1 || timing.limitMs === null ? timing : { ...timing, limitMs: timing.limitMs * factor }

/** In a managed run: the deadlines of the seats with extra time that have yet to answer. */
export function awaitedDeadlines(state: RunState, round: Round): number[] {
  return [...state.extraTime].flatMap(([seat, factor]) => {
    const isThere = state.seats.get(seat) === 'admitted' && !state.vacant.has(seat)
    const isDone = entriesOf(round.answers.get(seat)).length >= entryLimit(round.slide)
    return (isThere && !isDone ? deadlineOf(stretched(round, factor)) : null) ?? []
  })
}
