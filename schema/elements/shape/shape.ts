import type { Frame } from '../frame.ts'
import type { Outline } from './outlines.ts'

export interface ShapeElement {
  kind: 'shape'
  frame: Frame
  shape: 'rectangle' | Outline
  fill: string
  /** Rounds a rectangle's corners. */
  radius: number
}

export function shapeElement(
  props: Pick<ShapeElement, 'frame' | 'fill'> & Partial<ShapeElement>,
): ShapeElement {
  return { shape: 'rectangle', radius: 0, ...props, kind: 'shape' }
}
