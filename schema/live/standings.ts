import { roundPoints } from '../slide-types/scoring.ts'
import { cached } from './cached.ts'
import { scoredMs } from './grading.ts'
import { isPaced } from './plan.ts'
import { isGraded, keyOf, type RunState } from './state.ts'

interface Standing {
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
  rankOf(score: number): number
}

const noPoints = (seat: number, rank: number): Standing => ({
  seat,
  rank,
  score: 0,
  gained: 0,
  right: 0,
  answered: 0,
  elapsedMs: 0,
})

/** By bisection, since every phone of a self-paced run asks. */
function countAbove(scorers: readonly Standing[], score: number): number {
  let [low, high] = [0, scorers.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((scorers[middle]?.score ?? 0) > score) low = middle + 1
    else high = middle
  }
  return low
}

function rank(state: RunState): Standings {
  const bySeat = new Map<number, Standing>()
  const closed = [...state.rounds.values()].filter((round) => isGraded(state, round))
  // A voided question is the latest too, with nothing gained.
  const asked = [...state.rounds.values()].filter((round) => round.revealed && keyOf(round.slide) !== null)
  const latest = isPaced(state.plan) ? undefined : Math.max(...asked.map((round) => round.id))
  for (const round of closed) {
    for (const [seat, answer] of round.answers) {
      const standing = bySeat.get(seat) ?? noPoints(seat, 0)
      bySeat.set(seat, standing)
      standing.score = roundPoints(standing.score + answer.points)
      standing.right += answer.grade === 1 ? 1 : 0
      standing.answered++
      standing.elapsedMs += scoredMs(answer)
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
  return {
    scorers,
    of: (seat) => bySeat.get(seat) ?? noPoints(seat, scorers.length + 1),
    rankOf: (score) => 1 + countAbove(scorers, score),
  }
}

const latestStandings = cached(rank)

/** A managed run counts revealed questions only: a score that moved with an answer would give the key away. */
export const standingsOf = (state: RunState): Standings => latestStandings(state, state, state.scoresVersion)
