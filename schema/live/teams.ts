import { roundPoints } from '../slide-types/scoring.ts'
import { type Standings, standingsOf } from './standings.ts'
import { type RunState, teamNamesOf } from './state.ts'

export interface TeamStanding {
  team: number
  name: string
  /** Equal averages share a rank. */
  rank: number
  /** The average of its admitted members' points, so that a larger team has no advantage. */
  score: number
  /** What the latest closed question added to it. */
  gained: number
  size: number
}

/** Counts a seat in or out of its team, by its admission. */
export function countInTeam(state: RunState, seat: number, by: 1 | -1): void {
  const [team, admission] = [state.teamOf.get(seat), state.seats.get(seat)]
  const sizes = admission === 'admitted' ? state.teamSizes : admission === 'waiting' && state.teamQueues
  if (team !== undefined && sizes) sizes[team] = (sizes[team] ?? 0) + by
}

/** The one that a newcomer asks for, where they may choose, and otherwise the smallest. */
export function teamFor(state: RunState, wanted: number | undefined): number | undefined {
  const sizes = state.teamSizes.map((size, team) => size + (state.teamQueues[team] ?? 0))
  if (sizes.length === 0) return undefined
  const mayChoose = state.snapshot.settings.teams === 'chosen'
  return mayChoose && wanted !== undefined && wanted < sizes.length
    ? wanted
    : sizes.indexOf(Math.min(...sizes))
}

const known = new WeakMap<Standings, { score: number; gained: number }[]>()

/** They are as fresh as the seats' standings, which a move between teams also renews. */
function totalsOf(state: RunState) {
  const standings = standingsOf(state)
  const earlier = known.get(standings)
  if (earlier) return earlier
  const totals = state.teamSizes.map(() => ({ score: 0, gained: 0 }))
  known.set(standings, totals)
  for (const { seat, score, gained } of standings.scorers) {
    const total = totals[state.teamOf.get(seat) ?? -1]
    if (!total) continue
    total.score += score
    total.gained += gained
  }
  return totals
}

/** The teams that have members, best first. */
export function teamStandingsOf(state: RunState): TeamStanding[] {
  const totals = totalsOf(state)
  const teams = teamNamesOf(state.snapshot).flatMap((name, team) => {
    const [size = 0, { score = 0, gained = 0 } = {}] = [state.teamSizes[team], totals[team]]
    return size > 0
      ? [{ team, name, size, score: roundPoints(score / size), gained: roundPoints(gained / size) }]
      : []
  })
  return teams
    .map((each) => ({ ...each, rank: 1 + teams.filter(({ score }) => score > each.score).length }))
    .sort((a, b) => a.rank - b.rank)
}
