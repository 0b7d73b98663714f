// Aligning and distributing. A group moves as one thing.
import { type Box, boundsOf, type Frame, moved, SLIDE_BOX } from './frame.ts'

interface Placed {
  id: string
  frame: Frame
  group: string | null
}

export type Axis = 'x' | 'y'
/** New frames, by element id. */
export type Frames = Record<string, Frame>

export const lengthOf = (box: Box, axis: Axis): number => (axis === 'x' ? box.width : box.height)

export function unitsOf<Element extends Placed>(elements: readonly Element[]) {
  const units = new Map<string, Element[]>()
  for (const element of elements) {
    const key = element.group ?? element.id
    units.set(key, [...(units.get(key) ?? []), element])
  }
  return [...units.values()].map((members) => ({ members, box: boundsOf(members.map(({ frame }) => frame)) }))
}

function shifted(members: readonly Placed[], axis: Axis, by: number) {
  return members.map(({ id, frame }) => [id, moved(frame, { x: 0, y: 0, [axis]: by })] as const)
}

/** Lines up starts (0), centres (0.5) or ends (1). One thing alone lines up with the slide. */
export function aligned(elements: readonly Placed[], axis: Axis, at: number): Frames {
  const units = unitsOf(elements)
  const room = units.length > 1 ? boundsOf(elements.map(({ frame }) => frame)) : SLIDE_BOX
  const line = (box: Box) => box[axis] + lengthOf(box, axis) * at
  return Object.fromEntries(
    units.flatMap(({ members, box }) => shifted(members, axis, line(room) - line(box))),
  )
}

/** Makes the gaps equal, within the room that the elements take now. */
export function distributed(elements: readonly Placed[], axis: Axis): Frames {
  const middle = (box: Box) => box[axis] + lengthOf(box, axis) / 2
  const units = unitsOf(elements).sort((one, other) => middle(one.box) - middle(other.box))
  const room = boundsOf(elements.map(({ frame }) => frame))
  const free = units.reduce((left, { box }) => left - lengthOf(box, axis), lengthOf(room, axis))
  let next = room[axis]
  return Object.fromEntries(
    units.flatMap(({ members, box }) => {
      const by = next - box[axis]
      next += lengthOf(box, axis) + free / Math.max(1, units.length - 1)
      return shifted(members, axis, by)
    }),
  )
}
