import type { ElementOf } from '#schema/elements/element.ts'
import { type Box, inset } from '#schema/elements/frame.ts'
import { SHAPES } from '#schema/elements/shape/shapes.ts'
import { isBlank } from '#schema/elements/text/plain-text.ts'
import type { Painter } from '../painter.ts'
import { paintText } from '../text/paint-text.ts'
import { layOutText, placeText } from '../text/text-layout.ts'

export type Worded = ElementOf<'text' | 'shape'>

const HINT_OPACITY = 0.55

const shareOf = (element: Worded) => SHAPES['shape' in element ? element.shape : 'rectangle'].textArea

/** Where an element's text goes, in its own coordinates. */
export function textAreaOf(element: Worded): Box {
  const [{ width, height }, share] = [element.frame, shareOf(element)]
  const area = {
    x: share.x * width,
    y: share.y * height,
    width: share.width * width,
    height: share.height * height,
  }
  return inset(area, element.padding)
}

export const textPainter: Painter<Worded> = {
  paint(brush, element) {
    if (!isBlank(element.body))
      return brush.editing ? undefined : paintText(brush, element, textAreaOf(element))
    const text = brush.host.hint?.(element)
    if (!text) return
    brush.context.globalAlpha *= HINT_OPACITY
    paintText(
      brush,
      { ...element, fit: 'shrink', body: [{ ...element.body[0], runs: [{ text }] }] },
      textAreaOf(element),
    )
  },

  height(setting, element) {
    if (element.fit === 'shrink') return 0
    return (
      (layOutText(setting, element, textAreaOf(element)).height + 2 * element.padding) /
      shareOf(element).height
    )
  },

  textAt: (_setting, element) => ({ text: element, area: textAreaOf(element) }),

  hotspots(setting, element) {
    const { lines, box } = placeText(setting, element, textAreaOf(element))
    return lines.flatMap(({ pieces, y, height }) =>
      pieces.flatMap(({ text, style: { link }, x, width }) =>
        link ? [{ href: link, text, box: { x: box.x + x, y: box.y + y, width, height } }] : [],
      ),
    )
  },
}
