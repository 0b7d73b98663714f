import type { DeckSettings } from '../../deck/settings.ts'
import { type KnownKind, typeOf } from '../../slide-types/registry.ts'
import { isPaced, type Mode } from '../plan.ts'
import { currentRound, PRESENTER, type RunState } from '../state.ts'
import { hasPodium, type NameOf, type PodiumStep, podiumOf } from './ranking.ts'
import { countdownTo, noSlide, plainSlide, resultsView, type SlideStage, timerOf } from './slide.ts'

/** The stage document, which every admitted phone and the projector receive. */
export interface Stage<Kind extends KnownKind = KnownKind> extends SlideStage<Kind> {
  run: number
  name: string
  mode: Mode
  opensAt: number | null
  closesAt: number | null
  slideCount: number
  extras: Pick<DeckSettings, 'raiseHand' | 'reactions' | 'chat' | 'music' | 'melody'>
  /** When the run has finished, if its deck is a quiz and shows the rating. */
  podium: PodiumStep[] | null
  hostPresent: boolean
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
  const isLive = typeOf(slide).question?.survey && !plain.resultsNext
  return {
    ...plain,
    phase: round.open ? 'question' : round.revealed ? 'reveal' : 'closed',
    round: round.id,
    timer: round.open ? timerOf(round) : null,
    results: round.revealed || isLive ? resultsView(state, round) : null,
  }
}

export function stageView(state: RunState, nameOf: NameOf, hostPresent: boolean): Stage {
  const { name, slides, settings } = state.snapshot
  const { raiseHand, reactions, chat, music, melody } = settings
  return {
    run: state.run,
    name,
    mode: state.plan.mode,
    opensAt: state.plan.opensAt,
    closesAt: state.plan.closesAt,
    slideCount: slides.length,
    extras: { raiseHand, reactions, chat, music, melody },
    ...sharedSlide(state, nameOf),
    podium: state.finished && hasPodium(state) ? podiumOf(state, nameOf) : null,
    hostPresent,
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
