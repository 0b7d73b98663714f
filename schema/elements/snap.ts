import { type Axis, lengthOf } from './arrange.ts'
import { type Box, boundsOf, type Frame, type Point, SLIDE_BOX } from './frame.ts'

export type Guides = Record<Axis, number[]>

export const NO_GUIDES: Guides = { x: [], y: [] }

const linesOf = (box: Box, axis: Axis) => [0.5, 0, 1].map((at) => box[axis] + lengthOf(box, axis) * at)

/** The edges and centres of the slide and of the frames that stay put. */
export function guidesOf(frames: readonly Frame[]): Guides {
  const boxes = [SLIDE_BOX, ...frames.map((frame) => boundsOf([frame]))]
  const along = (axis: Axis) => [...new Set(boxes.flatMap((box) => linesOf(box, axis)))]
  return { x: along('x'), y: along('y') }
}

/** The shortest move, up to `reach`, that puts a box's edge or centre on a guide, and the guides that it meets. */
export function snap(box: Box, guides: Guides, reach: number): { by: Point; met: Guides } {
  function along(axis: Axis) {
    const own = linesOf(box, axis)
    let best = Number.POSITIVE_INFINITY
    for (const line of own)
      for (const guide of guides[axis]) if (Math.abs(guide - line) < Math.abs(best)) best = guide - line
    const by = Math.abs(best) <= reach ? best : 0
    return { by, met: guides[axis].filter((guide) => own.some((line) => Math.abs(line + by - guide) < 0.01)) }
  }
  const [x, y] = [along('x'), along('y')]
  return { by: { x: x.by, y: y.by }, met: { x: x.met, y: y.met } }
}
