import { type Point, SLIDE_SIZE } from '#schema/elements/frame.ts'

/** The element that has exactly the open slide's place on the screen. */
export const SHEET_ID = 'slide-sheet'

function place() {
  const {
    left = 0,
    top = 0,
    width = 1,
    height = 1,
  } = document.getElementById(SHEET_ID)?.getBoundingClientRect() ?? {}
  return { left, top, across: width / SLIDE_SIZE.width, down: height / SLIDE_SIZE.height }
}

/** A point on the screen, in the slide's own units. */
export function onSlide({ clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { left, top, across, down } = place()
  return { x: (clientX - left) / across, y: (clientY - top) / down }
}

export function onScreen({ x, y }: Point): Point {
  const { left, top, across, down } = place()
  return { x: left + x * across, y: top + y * down }
}
