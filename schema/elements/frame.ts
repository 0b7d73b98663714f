/** Every slide is laid out on this logical canvas, and scaled to wherever it is shown. */
export const SLIDE_SIZE = { width: 1280, height: 720 } as const

export type Point = { x: number; y: number }
export type Size = { width: number; height: number }
export type Box = Point & Size
/** A box that is turned about its centre, clockwise, in degrees. */
export type Frame = Box & { rotation: number }

export const SLIDE_BOX: Box = { x: 0, y: 0, ...SLIDE_SIZE }

export const radians = (degrees: number): number => (degrees * Math.PI) / 180
export const upright = (box: Box): Frame => ({ ...box, rotation: 0 })
export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 })

export function around({ x, y }: Point, { width, height }: Size, rotation = 0): Frame {
  return { x: x - width / 2, y: y - height / 2, width, height, rotation }
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: Math.max(0, width - 2 * by), height: Math.max(0, height - 2 * by) }
}

export function moved<Moving extends Point>(thing: Moving, by: Point): Moving {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y }
}

export function turned({ x, y }: Point, about: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))]
  const [dx, dy] = [x - about.x, y - about.y]
  return { x: about.x + dx * cos - dy * sin, y: about.y + dx * sin + dy * cos }
}

/** Where a point of a frame lies on the slide. `across` and `down` are shares of its size. */
export function pointOf(frame: Frame, across: number, down: number): Point {
  const point = { x: frame.x + frame.width * across, y: frame.y + frame.height * down }
  return turned(point, centreOf(frame), frame.rotation)
}

/** Where a box that is given in a frame's own coordinates lies on the slide. */
export function partOnSlide(frame: Frame, part: Box): Frame {
  return around(turned(moved(centreOf(part), frame), centreOf(frame), frame.rotation), part, frame.rotation)
}

export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
}

export function boundsOf(frames: readonly Frame[]): Box {
  return boxAround(frames.flatMap((frame) => [0, 1, 2, 3].map((at) => pointOf(frame, at % 2, at >> 1))))
}

export function overlaps(one: Box, other: Box): boolean {
  return (
    one.x <= other.x + other.width &&
    other.x <= one.x + one.width &&
    one.y <= other.y + other.height &&
    other.y <= one.y + one.height
  )
}

/** A frame of another size, with its top left corner where it was, however it is turned. */
export function resized(frame: Frame, size: Partial<Size>): Frame {
  const [before, after] = [pointOf(frame, 0, 0), pointOf({ ...frame, ...size }, 0, 0)]
  return moved({ ...frame, ...size }, { x: before.x - after.x, y: before.y - after.y })
}

/** A frame of no height that runs between two points. */
export function frameBetween(from: Point, to: Point): Frame {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const size = { width: Math.hypot(dx, dy), height: 0 }
  return around({ x: from.x + dx / 2, y: from.y + dy / 2 }, size, (Math.atan2(dy, dx) * 180) / Math.PI)
}

/** Where a frame ends up when the selection's frame around it changes from `from` to `to`. */
export function carried(frame: Frame, from: Frame, to: Frame): Frame {
  const [across, down] = [from.width ? to.width / from.width : 1, from.height ? to.height / from.height : 1]
  const [start, end] = [centreOf(from), centreOf(to)]
  const own = turned(centreOf(frame), start, -from.rotation)
  const centre = { x: end.x + (own.x - start.x) * across, y: end.y + (own.y - start.y) * down }
  const tilt = radians(frame.rotation - from.rotation)
  const size = {
    width: frame.width * Math.hypot(across * Math.cos(tilt), down * Math.sin(tilt)),
    height: frame.height * Math.hypot(across * Math.sin(tilt), down * Math.cos(tilt)),
  }
  return around(turned(centre, end, to.rotation), size, frame.rotation + to.rotation - from.rotation)
}

/** The largest size of the same proportions that fits in `room`. */
export function fitted({ width, height }: Size, room: Size): Size {
  const scale = Math.min(room.width / width, room.height / height)
  return { width: width * scale, height: height * scale }
}
