import { LIMITS } from '../../plans/limits.ts'
import type { RunState } from '../state.ts'
import {
  drawnSinceWhole,
  everySection,
  isWheel,
  optionOf,
  sectionSize,
  sectionText,
  type WheelRef,
  wheelKey,
} from '../wheel.ts'
import type { NameOf } from './ranking.ts'

const EARLIER_SHOWN = 6

export interface WheelView {
  sections: { text: string; size: number; color?: string }[]
  /** How many sections are in the draw, of which `sections` may be a sample. */
  total: number
  spins: number
  /** The latest spin. Every screen plays it by the server's clock. `winner` ends an elimination. */
  spin: { at: number; ms: number; drawn: number; landing: number; winner: string | null } | null
  /** What the spins before it drew, the newest first. */
  earlier: string[]
}

export function wheelView(state: RunState, ref: WheelRef, nameOf: NameOf): WheelView | null {
  const slide = state.snapshot.slides[ref.position]
  if (!isWheel(slide)) return null
  const wheel = state.wheels.get(wheelKey(ref))
  const [last, spins, drawn] = [wheel?.last, wheel?.drawn.length ?? 0, drawnSinceWhole(wheel)]
  const pool = last?.sections ?? everySection(state, slide, ref)
  const shownName: NameOf = (seat) => (state.seats.get(seat) === 'admitted' ? nameOf(seat) : '—')
  const sections = pool.slice(0, LIMITS.wheelSections).map((section) => {
    const color = optionOf(slide, section)?.color
    return {
      text: sectionText(slide, section, shownName),
      size: sectionSize(slide, section),
      ...(color && { color }),
    }
  })
  const earlier = drawn.slice(-EARLIER_SHOWN - 1, -1).map((section) => sectionText(slide, section, shownName))
  const view = { sections, total: last?.total ?? pool.length, spins, spin: null, earlier: earlier.reverse() }
  if (!last) return view
  const isFinal = slide.settings.elimination && last.total <= 2
  const winner = isFinal ? ((sections[1 - last.drawn] ?? sections[0])?.text ?? null) : null
  return {
    ...view,
    spin: {
      at: last.at,
      ms: slide.settings.spinTime * 1000,
      drawn: last.drawn,
      landing: last.landing,
      winner,
    },
  }
}
