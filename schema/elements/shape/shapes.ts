import { type Box, boxAround } from '../frame.ts'
import { type Corner, cornersAround, POLYGONS } from './polygons.ts'

interface Shape {
  /** Its polygon, which fills a unit square. A rectangle and a circle are drawn with curves instead. */
  corners: readonly Corner[]
  /** Where its text goes, in the same square. */
  textArea: Box
}

function shapeOf(outline: readonly Corner[], [x, y, width, height]: [number, number, number, number]): Shape {
  const box = boxAround(outline.map(([across, down]) => ({ x: across, y: down })))
  const corners = outline.map(
    ([across, down]): Corner => [(across - box.x) / box.width, (down - box.y) / box.height],
  )
  return { corners, textArea: { x, y, width, height } }
}

const HEART = Array.from({ length: 96 }, (_, index): Corner => {
  const at = (2 * Math.PI * index) / 96
  const rise = 13 * Math.cos(at) - 5 * Math.cos(2 * at) - 2 * Math.cos(3 * at) - Math.cos(4 * at)
  return [16 * Math.sin(at) ** 3, -rise]
})

// biome-ignore format: one shape a line
/** The keys are stored: never rename one. */
export const SHAPES = {
  rectangle: shapeOf(POLYGONS.square, [0, 0, 1, 1]),
  circle: shapeOf(POLYGONS.circle, [0.12, 0.15, 0.76, 0.7]),
  triangle: shapeOf(POLYGONS.triangle, [0.22, 0.5, 0.56, 0.5]),
  rightTriangle: shapeOf([[0, 0], [1, 1], [0, 1]], [0, 0.55, 0.6, 0.45]),
  wedge: shapeOf(POLYGONS.wedge, [0.22, 0, 0.56, 0.5]),
  diamond: shapeOf(POLYGONS.diamond, [0.2, 0.25, 0.6, 0.5]),
  parallelogram: shapeOf([[1, 0], [5, 0], [4, 1], [0, 1]], [0.15, 0, 0.7, 1]),
  trapezoid: shapeOf([[1, 0], [4, 0], [5, 1], [0, 1]], [0.15, 0, 0.7, 1]),
  pentagon: shapeOf(cornersAround(5, [0.5]), [0.15, 0.25, 0.7, 0.65]),
  hexagon: shapeOf(POLYGONS.hexagon, [0.05, 0.2, 0.9, 0.6]),
  star: shapeOf(POLYGONS.star, [0.25, 0.35, 0.5, 0.4]),
  burst: shapeOf(cornersAround(24, [0.5, 0.39]), [0.18, 0.2, 0.64, 0.6]),
  cross: shapeOf(POLYGONS.cross, [0, 0.33, 1, 0.34]),
  heart: shapeOf(HEART, [0.15, 0.2, 0.7, 0.45]),
  arrow: shapeOf([[0, 1], [3, 1], [3, 0], [5, 2], [3, 4], [3, 3], [0, 3]], [0, 0.25, 0.8, 0.5]),
  doubleArrow: shapeOf([[0, 2], [2, 0], [2, 1], [5, 1], [5, 0], [7, 2], [5, 4], [5, 3], [2, 3], [2, 4]], [0.14, 0.25, 0.72, 0.5]),
  chevron: shapeOf([[0, 0], [3, 0], [4, 1], [3, 2], [0, 2], [1, 1]], [0.22, 0, 0.6, 1]),
  speech: shapeOf([[0, 0], [10, 0], [10, 4], [4, 4], [1.6, 5], [2, 4], [0, 4]], [0, 0, 1, 0.8]),
}

export type ShapeName = keyof typeof SHAPES
export const SHAPE_NAMES = Object.keys(SHAPES) as ShapeName[]
