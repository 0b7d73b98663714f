import { contactText, parseContact } from '#schema/elements/contact/channels.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import type { Box } from '#schema/elements/frame.ts'
import { inkFor } from '../ink.ts'
import { type Brush, ownBox, type Painter, type Setting } from '../painter.ts'
import { label, paintText } from '../text/paint-text.ts'
import { runStyle } from '../text/text-style.ts'
import { paintGlyph } from './glyphs.ts'

type Contact = ElementOf<'contact'>

/** The box around its glyph, and its text with the area for it. */
export function layOutContact({ palette, host }: Setting, element: Contact) {
  const { frame, color, fill } = element
  const side = Math.min(frame.height, frame.width / 3)
  const badge = { x: side * 0.1, y: 0, width: side, height: frame.height }
  // An address reads better small on one line than broken over two.
  const area = { x: side * 1.1, y: 0, width: Math.max(0, frame.width - side * 1.4), height: frame.height }
  const text = label(contactText(element), { size: side * 0.4, color, fill, align: 'left' })
  const natural = host.measure(contactText(element), runStyle(text, {}, palette, 1).font)
  const size = Math.floor(text.size * Math.min(1, area.width / (natural + 1)))
  return { badge, area, text: { ...text, size: Math.max(8, size) } }
}

export function paintBadge(brush: Brush, { channel, color, fill }: Contact, badge: Box): void {
  paintGlyph(brush, channel, badge, badge.width * 0.52, inkFor(color, fill, brush.palette.colors))
}

export const contactPainter: Painter<Contact> = {
  paint(brush, element) {
    const { badge, area, text } = layOutContact(brush, element)
    paintBadge(brush, element, badge)
    paintText(brush, text, area)
  },

  hotspots(_setting, element) {
    const href = parseContact(element.channel, element.address)?.href
    return href ? [{ href, text: contactText(element), box: ownBox(element.frame) }] : []
  },
}
