import { type Point, SLIDE_SIZE } from '#schema/elements/frame.ts'

/** The element that has exactly the open slide's place on the screen. */
export const SHEET_ID = 'slide-sheet'

/** A point on the screen, in the slide's own units. */
export function onSlide({ clientX, clientY }: { clientX: number; clientY: number }): Point {
  const {
    left = 0,
    top = 0,
    width = 1,
    height = 1,
  } = document.getElementById(SHEET_ID)?.getBoundingClientRect() ?? {}
  return {
    x: ((clientX - left) * SLIDE_SIZE.width) / width,
    y: ((clientY - top) * SLIDE_SIZE.height) / height,
  }
}
