export type Corner = readonly [x: number, y: number]

/** Corners around the centre of a unit square, the first at the top, cycling through `radii`. */
export function cornersAround(corners: number, radii: readonly number[]): Corner[] {
  return Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * index) / corners
    const radius = radii[index % radii.length] ?? 0.5
    return [0.5 + radius * Math.sin(angle), 0.5 - radius * Math.cos(angle)]
  })
}

// biome-ignore format: one polygon a line
/** Polygons in a unit square, for the marks that tell options apart. */
export const POLYGONS = {
  triangle: [[0.5, 0.04], [1, 0.92], [0, 0.92]],
  diamond: cornersAround(4, [0.5]),
  circle: cornersAround(48, [0.46]),
  square: [[0.08, 0.08], [0.92, 0.08], [0.92, 0.92], [0.08, 0.92]],
  star: cornersAround(10, [0.52, 0.24]),
  hexagon: cornersAround(6, [0.5]),
  cross: [[0.34, 0.04], [0.66, 0.04], [0.66, 0.34], [0.96, 0.34], [0.96, 0.66], [0.66, 0.66], [0.66, 0.96], [0.34, 0.96], [0.34, 0.66], [0.04, 0.66], [0.04, 0.34], [0.34, 0.34]],
  wedge: [[0, 0.08], [1, 0.08], [0.5, 0.96]],
} as const satisfies Record<string, readonly Corner[]>
