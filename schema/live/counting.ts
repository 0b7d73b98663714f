// What the room answered, without the entries that are hidden from it.
import { draw } from '../chance.ts'
import { typeOf } from '../slide-types/registry.ts'
import { squeezeText } from '../text.ts'
import { type Counted, ERASED, entriesOf, type Round } from './state.ts'

/** The same for every spelling that a cloud or an open question would count as one. */
export const markOf = (text: string): number => draw(squeezeText(text))

export function countEntry({ slide, hidden }: Round, counted: Counted, value: unknown): void {
  if (value === ERASED) return
  if (typeof value === 'string' && hidden.size > 0 && hidden.get(markOf(value))) counted.withheld.push(value)
  else typeOf(slide).question?.count(counted.counts, value)
}

/** Counts afresh only when asked, so a log with hundreds of removals replays as quickly as one with none. */
export function countedOf(round: Round): Counted {
  if (round.counted) return round.counted
  const counted: Counted = { counts: typeOf(round.slide).question?.emptyCounts(round.slide), withheld: [] }
  // A seat's further entries come later than others' first ones, and a wall keeps them in their order.
  const entries = [...round.answers.values()].flatMap((given) =>
    entriesOf(given).map((value, at) => ({ value, turn: given.turns[at] ?? 0 })),
  )
  for (const { value } of entries.sort((a, b) => a.turn - b.turn)) countEntry(round, counted, value)
  round.counted = counted
  return counted
}

/** `jump` is more than a large room's cached views may lag by. */
export function recount(round: Round, jump: number): void {
  round.counted = null
  round.version += jump
}
