import { roundPoints } from '../slide-types/scoring.ts'
import { isGraded, type RunState } from './state.ts'

export interface Standing {
  seat: number
  /** Equal scores share a rank, and the next rank skips: 1, 1, 3. */
  rank: number
  score: number
  /** What the latest closed question added to the score. */
  gained: number
  /** Answers that were wholly right. */
  right: number
  answered: number
  elapsedMs: number
}

export interface Standings {
  /** Seats that have points, best first. Among equals the quicker one is listed first. */
  scorers: readonly Standing[]
  of(seat: number): Standing
}

const cache = new WeakMap<RunState, { version: number; standings: Standings }>()

const noPoints = (seat: number, rank: number): Standing => ({
  seat,
  rank,
  score: 0,
  gained: 0,
  right: 0,
  answered: 0,
  elapsedMs: 0,
})

/** Counts closed questions only: a score that moved with an answer would give the key away. */
export function standingsOf(state: RunState): Standings {
  const cached = cache.get(state)
  if (cached?.version === state.scoresVersion) return cached.standings

  const bySeat = new Map<number, Standing>()
  const closed = [...state.rounds.values()].filter(isGraded)
  const latest = Math.max(...closed.map((round) => round.id))
  for (const round of closed) {
    for (const [seat, answer] of round.answers) {
      const standing = bySeat.get(seat) ?? noPoints(seat, 0)
      bySeat.set(seat, standing)
      standing.score = roundPoints(standing.score + answer.points)
      standing.right += answer.grade === 1 ? 1 : 0
      standing.answered++
      standing.elapsedMs += answer.elapsedMs
      if (round.id === latest) standing.gained = answer.points
    }
  }

  const ranked = [...bySeat.values()].sort(
    (a, b) => b.score - a.score || a.elapsedMs - b.elapsedMs || a.seat - b.seat,
  )
  ranked.forEach((standing, index) => {
    const above = ranked[index - 1]
    standing.rank = above?.score === standing.score ? above.rank : index + 1
  })
  const scorers = ranked.filter((standing) => standing.score > 0)
  const standings = { scorers, of: (seat: number) => bySeat.get(seat) ?? noPoints(seat, scorers.length + 1) }
  cache.set(state, { version: state.scoresVersion, standings })
  return standings
}
