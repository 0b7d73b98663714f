// What the writers of a slide's shapes are given.
import type { Host, Setting } from '#render/painter.ts'
import type { Palette } from '#schema/design/look.ts'
import type { ThemeId } from '#schema/design/themes.ts'
import type { Media } from './media.ts'
import type { Package, Part } from './package.ts'

/** What is the same throughout the file. */
export interface Job {
  parts: Package
  media: Media
  host: Host
  theme: ThemeId
  /** By the slides' ids. */
  slides: ReadonlyMap<string, Part>
}

/** A slide or a master, while it is written. */
export interface Page extends Job, Setting {
  part: Part
  /** DrawingML has no opacity for a whole shape, so it goes into each of the shape's colours. */
  opacity: number
  nextId(): number
}

export function startPage(job: Job, part: Part, palette: Palette): Page {
  // The tree of shapes is the first.
  let id = 1
  return { ...job, part, palette, opacity: 1, nextId: () => ++id }
}
