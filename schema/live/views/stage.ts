import type { DeckSettings } from '../../deck/settings.ts'
import type { Language } from '../../language.ts'
import { hasFormulas } from '../../notation/has-formulas.ts'
import { type KnownKind, typeOf } from '../../slide-types/registry.ts'
import { isPaced, type Mode } from '../plan.ts'
import { awaitsSecond, currentRound, PRESENTER, type RunState, teamNamesOf } from '../state.ts'
import { type TeamStanding, teamStandingsOf } from '../teams.ts'
import { hasPodium, type NameOf, type PodiumStep, podiumOf } from './ranking.ts'
import {
  countdownTo,
  noSlide,
  plainSlide,
  resultsView,
  type SlideStage,
  timerOf,
  votesView,
} from './slide.ts'

/** The stage document, which every admitted phone and the projector receive. */
export interface Stage<Kind extends KnownKind = KnownKind> extends SlideStage<Kind> {
  run: number
  name: string
  mode: Mode
  opensAt: number | null
  closesAt: number | null
  /** The presenter's. */
  language: Language | null
  slideCount: number
  extras: Pick<DeckSettings, 'raiseHand' | 'reactions' | 'chat' | 'music' | 'melody' | 'qa'>
  /** The teams' names. None unless the run is played in teams. */
  teams: readonly string[]
  /** When the run has finished, if its deck is a quiz and shows the rating. */
  podium: PodiumStep[] | null
  teamPodium: TeamStanding[] | null
  hostPresent: boolean
  /** The deck has formulas, so screens fetch their engine ahead. */
  formulas: boolean
  /** How often the grading has been repaired. A review that is open is then read again. */
  repairs: number
}

/** How many of the latest messages each document holds. */
export const CHAT_LINES = { stage: 40, host: 200 }

export interface ChatLine {
  id: number
  seat: number
  /** Null for a presenter. */
  name: string | null
  text: string
}

function sharedSlide(state: RunState, nameOf: NameOf): SlideStage {
  const { position } = state
  const slide = state.snapshot.slides[position]
  if (isPaced(state.plan))
    return noSlide(state, state.finished ? 'finished' : state.started ? 'paced' : 'lobby', -1)
  if (state.finished || !slide) return noSlide(state, state.finished ? 'finished' : 'lobby', position)
  if (state.countdown !== null) return countdownTo(state, state.countdown, position, slide)

  const plain = plainSlide(state, slide, { position }, nameOf)
  const round = currentRound(state)
  if (!round) return plain
  const isFirst = !round.revealed && awaitsSecond(state, round)
  const isDiscussed = isFirst && !round.open
  const isLive = (typeOf(slide).question?.survey || isDiscussed) && !plain.resultsNext
  return {
    ...plain,
    phase: round.open && !round.overtime ? 'question' : round.revealed ? 'reveal' : 'closed',
    round: round.id,
    vote: isDiscussed ? 'discuss' : isFirst ? 'first' : round.first && 'second',
    timer: round.open ? timerOf(round) : null,
    results: round.revealed ? resultsView(state, round) : isLive ? votesView(state, round) : null,
  }
}

export function stageView(state: RunState, nameOf: NameOf, hostPresent: boolean): Stage {
  const { name, slides, settings } = state.snapshot
  const { music, melody } = settings
  const [teams, isPodium] = [teamNamesOf(state.snapshot), state.finished && hasPodium(state)]
  return {
    run: state.run,
    name,
    mode: state.plan.mode,
    opensAt: state.plan.opensAt,
    closesAt: state.plan.closesAt,
    language: state.plan.language ?? null,
    slideCount: slides.length,
    extras: { ...state.extras, music, melody },
    teams,
    ...sharedSlide(state, nameOf),
    podium: isPodium ? podiumOf(state, nameOf) : null,
    teamPodium: isPodium && teams.length > 0 ? teamStandingsOf(state) : null,
    hostPresent,
    formulas: hasFormulas(state.snapshot),
    repairs: state.repairs.length,
  }
}

/** The latest messages in a ring of `size` slots, so that a document holds no more however long the chat runs. */
export function chatView({ chat }: RunState, nameOf: NameOf, size: number): (ChatLine | null)[] {
  const slots: (ChatLine | null)[] = []
  const first = Math.max(0, chat.length - size)
  for (const [offset, { seat, text, deleted }] of chat.slice(first).entries()) {
    const id = first + offset
    slots[id % size] = deleted ? null : { id, seat, name: seat === PRESENTER ? null : nameOf(seat), text }
  }
  return slots
}
