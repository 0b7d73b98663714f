import type { Audience } from '../slide-type.ts'
import { type Pin, SIDE } from './area.ts'
import type { Pins, Spot } from './heat.ts'

/** Up to `pins` different places are sent as they are. More are gathered in a grid of `across` by `across`. */
const DETAIL = { phones: { pins: 40, across: 10 }, projector: { pins: 100, across: 25 } }

export interface PinCounts extends Record<Audience, Map<number, Spot>> {
  /** Each place. The grids hold the sums of their pins' coordinates. */
  exact: Map<number, Spot>
}

export const noPins = (): PinCounts => ({ exact: new Map(), phones: new Map(), projector: new Map() })

export function countPin(counts: PinCounts, [x, y]: Pin): void {
  const place = y * (SIDE + 1) + x
  counts.exact.set(place, [x, y, (counts.exact.get(place)?.[2] ?? 0) + 1])
  for (const audience of ['phones', 'projector'] as const) {
    const { across } = DETAIL[audience]
    const step = (value: number) => Math.min(across - 1, Math.floor((value * across) / SIDE))
    const cell = step(y) * across + step(x)
    const [sumX = 0, sumY = 0, count = 0] = counts[audience].get(cell) ?? []
    counts[audience].set(cell, [sumX + x, sumY + y, count + 1])
  }
}

export function pinsFor(counts: PinCounts, audience: Audience): Pins {
  const { pins, across } = DETAIL[audience]
  if (counts.exact.size <= pins) return { cell: 0, spots: [...counts.exact.values()] }
  const spots = [...counts[audience].values()].map(
    ([x, y, count]): Spot => [Math.round(x / count), Math.round(y / count), count],
  )
  return { cell: SIDE / across, spots }
}
