import type { ElementOf } from '#schema/elements/element.ts'
import { around, type Box, centreOf, fitted, type Size } from '#schema/elements/frame.ts'
import { type Context, ownBox, type Painter, type Picture } from '../painter.ts'
import { label, paintText } from '../text/paint-text.ts'
import { layOutCredit, paintCredit } from './credit.ts'
import { paintGlyph } from './glyphs.ts'
import { traceArea } from './outline.ts'

type Framing = Partial<Pick<ElementOf<'image'>, 'crop' | 'scaling'>>

/** The part of a picture that a frame shows, in the picture's pixels. */
export function shownPart(picture: Size, frame: Size, { crop, scaling = 'cover' }: Framing): Box {
  const { x, y, width, height } = crop ?? { x: 0, y: 0, width: 1, height: 1 }
  const part = {
    x: x * picture.width,
    y: y * picture.height,
    width: width * picture.width,
    height: height * picture.height,
  }
  return scaling === 'cover' ? around(centreOf(part), fitted(frame, part)) : part
}

export function drawPicture(context: Context, picture: Picture, frame: Size, framing: Framing = {}): void {
  if (frame.width === 0 || frame.height === 0) return
  const from = shownPart(picture, frame, framing)
  const to = around(centreOf(ownBox(frame)), framing.scaling === 'contain' ? fitted(from, frame) : frame)
  context.imageSmoothingQuality = 'medium'
  context.drawImage(picture.source, from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height)
}

/** The size that the picture takes within its frame. */
const shownSize = (picture: Size, element: ElementOf<'image'>): Size =>
  element.scaling === 'contain'
    ? fitted(shownPart(picture, element.frame, element), element.frame)
    : element.frame

export const imagePainter: Painter<ElementOf<'image'>> = {
  clipped: true,
  trace: (context, { outline }, box) => traceArea(context, outline, box),
  paint(brush, element) {
    const { context, host, palette } = brush
    const { file, frame, mirrored } = element
    const picture = file && host.picture(file)
    if (picture) {
      context.save()
      if (mirrored) context.transform(-1, 0, 0, 1, frame.width, 0)
      drawPicture(context, picture, frame, element)
      context.restore()
      return paintCredit(brush, element, shownSize(picture, element))
    }
    // An empty place is for the author's eyes only.
    if (!file && !host.hint) return
    const size = Math.min(88, frame.width / 2, frame.height / 2)
    context.fillStyle = palette.colors.surface
    context.fillRect(0, 0, frame.width, frame.height)
    paintGlyph(brush, 'picture', ownBox(frame), size, palette.colors.muted)
    const hint = label(file ? '' : (host.hint?.(element) ?? ''), { size: 22, color: 'muted', valign: 'top' })
    paintText(brush, hint, {
      x: 16,
      y: (frame.height + size) / 2 + 8,
      width: Math.max(0, frame.width - 32),
      height: 80,
    })
  },

  hotspots(setting, element) {
    const { file, credit, frame, scaling } = element
    if (!file || !credit?.url) return []
    const picture = scaling === 'contain' ? setting.host.picture(file) : undefined
    const box = layOutCredit(setting, element, picture ? shownSize(picture, element) : frame)?.box
    return box ? [{ box, href: credit.url, text: credit.text }] : []
  },
}
