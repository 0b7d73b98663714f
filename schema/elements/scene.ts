import type { Look } from '../design/look.ts'
import type { SlideElement } from './element.ts'

/** All that it takes to paint a slide. */
export interface Scene {
  look: Look
  /** From back to front. */
  elements: readonly SlideElement[]
}
