import type Konva from 'konva'
import { Circle } from 'react-konva'
import type { Point } from '#schema/elements/frame.ts'
import { useView } from '../use-workbench.ts'

export const IS_TOUCH = matchMedia('(pointer: coarse)').matches
export const HANDLE = {
  stroke: '#6c61e8',
  fill: '#ffffff',
  size: IS_TOUCH ? 16 : 10,
}

interface HandleProps {
  at: Point
  cursor?: string
  /** Gives where the handle goes, which need not be where it was pulled. */
  onDrag(to: Point, event: MouseEvent): Point
  onDrop(): void
}

/** A point that can be dragged, in the slide's units. It is the same size on the screen at any zoom. */
export function Handle({ at, cursor = 'crosshair', onDrag, onDrop }: HandleProps) {
  const scale = useView((view) => view.scale)
  const point =
    (style: string) =>
    ({ target }: Konva.KonvaEventObject<MouseEvent>) =>
      target.getStage()?.content.style.setProperty('cursor', style)
  return (
    <Circle
      {...at}
      radius={(HANDLE.size / 2 + 1) / scale}
      fill={HANDLE.fill}
      stroke={HANDLE.stroke}
      strokeWidth={1.5 / scale}
      hitStrokeWidth={12 / scale}
      draggable
      onMouseEnter={point(cursor)}
      onMouseLeave={point('')}
      onDragMove={({ target, evt }) => target.position(onDrag(target.position(), evt))}
      onDragEnd={onDrop}
    />
  )
}
