// A spinner wheel in a run: what is on it, and what a spin draws.
import { draw, shuffled } from '../chance.ts'
import type { Slide } from '../deck/deck.ts'
import { LIMITS } from '../plans/limits.ts'
import { sectionsOf, sizeOf } from '../slide-types/wheel/type.ts'
import type { Spun } from './events.ts'
import type { RunState, Wheel } from './state.ts'

type Section = Spun['sections'][number]

/** Which wheel: the room's at a position, or a seat's own. */
export type WheelRef = Pick<Spun, 'position' | 'seat'>

export const wheelKey = ({ position, seat }: WheelRef): string => `${position} ${seat ?? ''}`

export const drawnSinceWhole = (wheel: Wheel | undefined): Section[] =>
  wheel?.drawn.slice(wheel.wholeAt) ?? []

export const isWheel = (slide: Slide | undefined): slide is Slide<'wheel'> => slide?.type === 'wheel'

/** The room's wheel has every name. A seat's own has those of its hundred seats, so a spin's cost has a bound. */
export function everySection(state: RunState, slide: Slide<'wheel'>, { seat: own }: WheelRef): Section[] {
  const sections: Section[] = sectionsOf(slide).map(({ id }) => id)
  if (!slide.settings.autofill) return sections
  const size = own ? LIMITS.wheelSections : state.seats.size
  const first = own ? own - ((own - 1) % size) : 1
  for (let seat = first; seat < first + size; seat++)
    if (state.seats.get(seat) === 'admitted') sections.push(seat)
  return sections
}

export const optionOf = (slide: Slide<'wheel'>, section: Section) =>
  typeof section === 'string' ? slide.options.find(({ id }) => id === section) : undefined

export const sectionSize = (slide: Slide<'wheel'>, section: Section): number =>
  sizeOf(optionOf(slide, section) ?? {}, slide.settings)

export function sectionText(
  slide: Slide<'wheel'>,
  section: Section,
  nameOf: (seat: number) => string,
): string {
  return typeof section === 'number' ? nameOf(section) : (optionOf(slide, section)?.text.trim() ?? '')
}

/** The next spin, or null for an empty wheel. Once an elimination has its winner, the next one starts. */
export function nextSpin(state: RunState, slide: Slide<'wheel'>, ref: WheelRef, at: number): Spun | null {
  const wheel = state.wheels.get(wheelKey(ref))
  const every = everySection(state, slide, ref)
  const out = new Set(slide.settings.elimination ? drawnSinceWhole(wheel) : [])
  const left = every.filter((section) => !out.has(section))
  const afresh = out.size > 0 && (left.length < 2 || wheel?.last.total === 2)
  const pool = afresh ? every : left

  const seed = `${state.plan.seed} ${wheelKey(ref)} ${wheel?.drawn.length ?? 0}`
  const sizes = pool.map((section) => sectionSize(slide, section))
  let rest = draw(seed, 'section') * sizes.reduce((sum, size) => sum + size, 0)
  const drawn = pool.find((_, index) => {
    rest -= sizes[index] ?? 0
    return rest < 0 || index === pool.length - 1
  })
  if (drawn === undefined) return null

  const others = shuffled(
    pool.filter((section) => section !== drawn),
    seed,
  )
  const shown = new Set([drawn, ...others.slice(0, LIMITS.wheelSections - 1)])
  const sections = pool.filter((section) => shown.has(section))
  // Never on a border, where the room would argue about it.
  const landing = Math.round(15 + 70 * draw(seed, 'landing')) / 100
  return {
    type: 'spun',
    ...ref,
    at,
    sections,
    total: pool.length,
    drawn: sections.indexOf(drawn),
    landing,
    afresh,
  }
}
