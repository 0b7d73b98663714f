// A picture's credit: white on a dark plate, which reads on any photo and in any theme.
import type { ElementOf } from '#schema/elements/element.ts'
import { around, type Box, centreOf, inset, type Size, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { cleanLine } from '#schema/text.ts'
import { type Brush, ownBox, remember, type Setting } from '../painter.ts'
import { label, paintText } from '../text/paint-text.ts'
import { layOutText } from '../text/text-layout.ts'
import { runStyle } from '../text/text-style.ts'

export const CREDIT_PLATE = { fill: '#000000a6', radius: 5 }
const SIZE = { usual: 14, least: 10 }
const MARGIN = 8
const PADDING = { x: 7, y: 3 }
/** In less room than this, the credit would be all that there is to see. */
const LEAST_ROOM = { width: 56, height: 24 }
/** How far a rounded corner cuts in, as a share of its radius. */
const CORNER_CUT = 1 - Math.SQRT1_2

type Image = ElementOf<'image'>

/** What is seen of a picture of this size, in the element's coordinates. */
function roomOf({ frame, radius, border, outline }: Image, shown: Size): Box {
  const box = around(centreOf(ownBox(frame)), shown)
  const shorter = Math.min(shown.width, shown.height)
  // An outline of its own is most often an oval.
  const cut = Math.min(outline ? shorter : radius[2], shorter / 2) * CORNER_CUT
  const { x, y, width, height } = inset(box, Math.max(MARGIN, cut) + (border?.width ?? 0) / 2)
  if (frame.rotation !== 0) return { x, y, width, height }
  // A picture may run off the slide's edge.
  const [right, bottom] = [SLIDE_SIZE.width - frame.x - MARGIN, SLIDE_SIZE.height - frame.y - MARGIN]
  return { x, y, width: Math.min(width, right - x), height: Math.min(height, bottom - y) }
}

/** Its plate, and its text with the area for it. `shown` is the picture's size within the frame. */
export function layOutCredit(setting: Setting, element: Image, shown: Size) {
  const { credit } = element
  const words = cleanLine(credit?.text ?? '')
  if (!credit || !words) return undefined
  const room = roomOf(element, shown)
  if (room.width < LEAST_ROOM.width || room.height < LEAST_ROOM.height) return undefined
  const { host, palette } = setting
  const { text, width, height } = remember(host, credit, [room.width, room.height, palette.fonts], () => {
    const most = { width: room.width - 2 * PADDING.x, height: room.height - 2 * PADDING.y }
    const usual = label(words, { size: SIZE.usual, color: '#ffffff' })
    // With a little to spare, or another program would wrap its last word.
    const natural = host.measure(words, runStyle(usual, {}, palette, 1).font) * 1.03 + 2
    const size = Math.max(SIZE.least, Math.floor(SIZE.usual * Math.min(1, most.width / natural)))
    const area = { ...most, width: Math.min(most.width, (natural * size) / SIZE.usual) }
    const text = { ...usual, size }
    return {
      text,
      width: area.width,
      height: Math.min(most.height, layOutText(setting, text, area).height + 1),
    }
  })
  const plate = { width: width + 2 * PADDING.x, height: height + 2 * PADDING.y }
  const box = { ...plate, x: room.x + room.width - plate.width, y: room.y + room.height - plate.height }
  return { box, text, area: { x: box.x + PADDING.x, y: box.y + PADDING.y, width, height } }
}

export function paintCredit(brush: Brush, element: Image, shown: Size): void {
  const credit = layOutCredit(brush, element, shown)
  if (!credit) return
  const { context } = brush
  const { x, y, width, height } = credit.box
  context.beginPath()
  context.roundRect(x, y, width, height, CREDIT_PLATE.radius)
  context.fillStyle = CREDIT_PLATE.fill
  context.fill()
  paintText(brush, credit.text, credit.area)
}
