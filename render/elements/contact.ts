import { contactText, parseContact } from '#schema/elements/contact/channels.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { inkFor } from '../ink.ts'
import { ownBox, type Painter } from '../painter.ts'
import { label, paintText } from '../text/paint-text.ts'
import { runStyle } from '../text/text-style.ts'
import { paintGlyph } from './glyphs.ts'

export const contactPainter: Painter<ElementOf<'contact'>> = {
  paint(brush, element) {
    const { frame, channel, color, fill } = element
    const { palette, host } = brush
    const side = Math.min(frame.height, frame.width / 3)
    const badge = { x: side * 0.1, y: 0, width: side, height: frame.height }
    paintGlyph(brush, channel, badge, side * 0.52, inkFor(color, fill, palette.colors))

    // An address reads better small on one line than broken over two.
    const area = { x: side * 1.1, y: 0, width: Math.max(0, frame.width - side * 1.4), height: frame.height }
    const text = label(contactText(element), { size: side * 0.4, color, fill, align: 'left' })
    const natural = host.measure(contactText(element), runStyle(text, {}, palette, 1).font)
    const size = Math.floor(text.size * Math.min(1, area.width / (natural + 1)))
    paintText(brush, { ...text, size: Math.max(8, size) }, area)
  },

  hotspots(_setting, element) {
    const href = parseContact(element.channel, element.address)?.href
    return href ? [{ href, text: contactText(element), box: ownBox(element.frame) }] : []
  },
}
