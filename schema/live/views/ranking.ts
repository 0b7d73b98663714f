import { typeOf } from '../../slide-types/registry.ts'
import { standingsOf } from '../standings.ts'
import type { RunState } from '../state.ts'
import { type TeamStanding, teamStandingsOf } from '../teams.ts'

const LEADERS_SHOWN = 7
const NAMES_ON_A_STEP = 15

export type NameOf = (seat: number) => string

/** The first few of the `count` seats that have points. */
export interface Leaders {
  top: { seat: number; name: string; rank: number; score: number; gained: number }[]
  count: number
  /** In a run that is played in teams, all that have members. */
  teams?: TeamStanding[]
}

/** Everyone who shares one of the first three ranks; `names` holds the first few of `count`. */
export interface PodiumStep {
  rank: number
  score: number
  names: string[]
  count: number
}

export function leadersOf(state: RunState, nameOf: NameOf): Leaders {
  const { scorers } = standingsOf(state)
  const top = scorers
    .slice(0, LEADERS_SHOWN)
    .map(({ seat, rank, score, gained }) => ({ seat, name: nameOf(seat), rank, score, gained }))
  return { top, count: scorers.length, ...(state.teamSizes.length > 0 && { teams: teamStandingsOf(state) }) }
}

export const isQuiz = ({ snapshot }: RunState): boolean =>
  snapshot.slides.some((slide) => typeOf(slide).question?.quiz)

export const hasPodium = (state: RunState): boolean => state.snapshot.settings.showRating && isQuiz(state)

export function podiumOf(state: RunState, nameOf: NameOf): PodiumStep[] {
  const { scorers } = standingsOf(state)
  return [1, 2, 3].flatMap((rank) => {
    const step = scorers.filter((standing) => standing.rank === rank)
    const names = step.slice(0, NAMES_ON_A_STEP).map(({ seat }) => nameOf(seat))
    return step[0] ? [{ rank, score: step[0].score, names, count: step.length }] : []
  })
}
