import { settled } from '#render/paint-element.ts'
import type { Setting } from '#render/painter.ts'
import { painterOf } from '#render/painters.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import {
  around,
  type Box,
  boundsOf,
  centreOf,
  type Frame,
  partOnSlide,
  SLIDE_SIZE,
} from '#schema/elements/frame.ts'
import type { Page } from '../canvas/pdf.ts'

type Target = NonNullable<SlideElement['link']>

/** A line has no height, and still has to be hit. */
const LEAST_SIDE = 16

/** A part of an element, as it lies on the slide. */
function placed(part: Box, frame: Frame): Frame {
  const size = { width: Math.max(LEAST_SIDE, part.width), height: Math.max(LEAST_SIDE, part.height) }
  return partOnSlide(frame, around(centreOf(part), size))
}

/** From back to front. */
function linksOf(setting: Setting, element: SlideElement): { target: Target; area: Frame }[] {
  const { frame } = element
  const target = element.kind === 'video' && element.url ? { url: element.url } : element.link
  const parts = painterOf(element).hotspots?.(setting, element) ?? []
  return [
    ...(target ? [{ target, area: placed({ ...frame, x: 0, y: 0 }, frame) }] : []),
    ...parts.map(({ href, box }) => ({ target: { url: href }, area: placed(box, frame) })),
  ]
}

/** Adds a slide's links, in the slide's coordinates. One to a slide that is not `printed` is left out. */
export function addLinks(
  page: Page,
  setting: Setting,
  elements: readonly SlideElement[],
  printed: ReadonlySet<string>,
): void {
  for (const { target, area } of elements.flatMap((element) => linksOf(setting, settled(setting, element)))) {
    const { x, y, width, height } = boundsOf([area])
    const [left, top] = [Math.max(0, x), Math.max(0, y)]
    const [right, bottom] = [Math.min(SLIDE_SIZE.width, x + width), Math.min(SLIDE_SIZE.height, y + height)]
    if (right <= left || bottom <= top) continue
    // A PDF holds an address in ASCII, and a contact's may have any letters.
    if ('url' in target) page.annotateLinkUrl(left, top, right, bottom, new URL(target.url).href)
    else if (printed.has(target.slide)) page.annotateLinkToDestination(left, top, right, bottom, target.slide)
  }
}
