import { typeOf } from '../slide-types/registry.ts'
import { isPaced } from './plan.ts'
import type { Stage } from './views/stage.ts'

export type Step =
  | 'start'
  | 'wait'
  | 'overtime'
  | 'discuss'
  | 'revote'
  | 'close'
  | 'reveal'
  | 'results'
  | 'spin'
  | 'next'
  | 'podium'
  | 'finish'
  | 'browse'
  | 'overview'

/** A survey with no timer stays open when the presenter moves on. */
export const staysOpen = ({ slide, timer }: Stage) =>
  Boolean(slide && typeOf(slide).question?.survey) && timer === null

function questionStep(stage: Stage, showsKey: boolean): Step | null {
  const { phase, resultsNext, slide, vote, timer } = stage
  // A press at the end of the room's time must not cut short someone's extra time.
  if (phase === 'closed' && timer) return 'overtime'
  if (vote === 'first') return 'discuss'
  if (vote === 'discuss') return 'revote'
  const reveal = showsKey && slide && typeOf(slide).question?.quiz ? 'reveal' : 'results'
  if (phase === 'closed') return reveal
  if (phase !== 'question') return null
  if (staysOpen(stage)) return resultsNext ? 'results' : null
  return resultsNext || stage.results ? 'close' : reveal
}

function wantsSpin({ wheel, slide }: Stage): boolean {
  const eliminates = slide !== null && 'elimination' in slide.view && slide.view.elimination
  return (
    wheel !== null && wheel.total > 0 && (wheel.spin === null || (eliminates && wheel.spin.winner === null))
  )
}

/** What the main button and the clicker do next. Null when there is nothing left. */
export function nextStepOf(
  stage: Stage,
  { showsKey, podium }: { showsKey: boolean; podium: boolean },
): Step | null {
  const { phase, position, slideCount } = stage
  const isLast = position + 1 >= slideCount
  if (phase === 'lobby' && slideCount > 0) return 'start'
  if (isPaced(stage)) return position < 0 ? 'browse' : isLast ? 'overview' : 'next'
  if (phase === 'finished') return null
  if (phase === 'countdown') return 'wait'
  return (
    questionStep(stage, showsKey) ??
    (wantsSpin(stage) ? 'spin' : !isLast ? 'next' : podium ? 'podium' : 'finish')
  )
}
