// Many pins as a heat map. The screens and the PDF draw it alike.

import type { ChartRow } from '../chart.ts'

export type Spot = [x: number, y: number, count: number]

/** With a `cell`, each spot is the middle of the pins in a square of that side. With 0, each is a pin's very place. */
export interface Pins {
  cell: number
  spots: Spot[]
}

export const totalOf = (spots: readonly Spot[]): number => spots.reduce((sum, [, , count]) => sum + count, 0)

/** The coolest first, so that the hottest lie on top. A hotter one is also larger and darker, for a printer with no colour. */
export function blobsOf({ cell, spots }: Pins) {
  const most = Math.max(1, ...spots.map(([, , count]) => count))
  return spots
    .toSorted((a, b) => a[2] - b[2])
    .map(([x, y, count]) => {
      const heat = Math.sqrt(count / most)
      return {
        ...{ x, y, radius: cell * (0.35 + 0.45 * heat), opacity: 0.45 + 0.4 * heat },
        color: `rgb(${Math.round(255 - 45 * heat)}, ${Math.round(235 * (1 - heat))}, 20)`,
      }
    })
}

/** All that a chart of pins draws on its picture. */
export const marksIn = (rows: readonly ChartRow[]) => ({
  areas: rows.flatMap(({ areas = [] }) => areas),
  cell: rows.find(({ pins }) => pins)?.pins?.cell ?? 0,
  spots: rows.flatMap(({ pins }) => pins?.spots ?? []),
})
