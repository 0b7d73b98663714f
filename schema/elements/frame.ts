/** Every slide is laid out on this logical canvas, and scaled to wherever it is shown. */
export const SLIDE_SIZE = { width: 1280, height: 720 } as const

export interface Frame {
  x: number
  y: number
  width: number
  height: number
}

export function inset({ x, y, width, height }: Frame, by: number): Frame {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by }
}
