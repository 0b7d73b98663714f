// A PDF's text is read and copied in the order in which it was painted. So a page is painted in reading order, as far
// as that leaves the picture the same: of two elements that may touch, the lower still goes first.
import { settled } from '#render/paint-element.ts'
import type { Setting } from '#render/painter.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { type Box, boundsOf, inset, overlaps, SLIDE_BOX } from '#schema/elements/frame.ts'
import { readingOrder } from '#schema/elements/reading-order.ts'

/** Letters alone. Where two such texts cross, it hardly matters which is on top. */
const isBare = (element: SlideElement) =>
  element.kind === 'text' &&
  !(element.fill || element.border || element.shadow || element.textShadow || element.textStroke) &&
  !element.body.some(({ runs }) => runs.some(({ highlight }) => highlight))

/** All that an element may paint on. */
function reachOf(setting: Setting, element: SlideElement): Box {
  const spills = 'fit' in element && (element.fit === 'overflow' || !element.wrap)
  if (spills || element.kind === 'line') return SLIDE_BOX
  const { shadow, border, frame } = settled(setting, element)
  const cast = shadow ? Math.hypot(shadow.x, shadow.y) + 2 * shadow.blur + Math.abs(shadow.spread) : 0
  return inset(boundsOf([frame]), -cast - (border?.width ?? 0))
}

export function inReadingLayers(setting: Setting, elements: readonly SlideElement[]): SlideElement[] {
  const layers = elements.map((element) => ({
    element,
    reach: reachOf(setting, element),
    bare: isBare(element),
  }))
  const painted = new Set<SlideElement>()
  function paint(element: SlideElement): void {
    if (painted.has(element)) return
    const index = elements.indexOf(element)
    const own = layers[index]
    for (const lower of layers.slice(0, index))
      if (own && !(own.bare && lower.bare) && overlaps(own.reach, lower.reach)) paint(lower.element)
    painted.add(element)
  }
  for (const element of [...readingOrder(elements), ...elements]) paint(element)
  return [...painted]
}
