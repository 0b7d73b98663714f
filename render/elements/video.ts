import type { ElementOf } from '#schema/elements/element.ts'
import { centreOf } from '#schema/elements/frame.ts'
import { parseVideo } from '#schema/elements/video/hosts.ts'
import { ownBox, type Painter } from '../painter.ts'
import { label, paintText } from '../text/paint-text.ts'

/** A card in place of the player. The host's own preview would tell it who looks at the slide, and when. */
export const videoPainter: Painter<ElementOf<'video'>> = {
  clipped: true,
  paint(brush, { frame, fill, url, title }) {
    const { context } = brush
    const { x, y } = centreOf(ownBox(frame))
    const radius = Math.min(frame.width, frame.height) / 8
    context.fillStyle = fill ? '#00000066' : '#101018'
    context.fillRect(0, 0, frame.width, frame.height)
    context.beginPath()
    context.arc(x, y, radius, 0, 2 * Math.PI)
    context.fillStyle = '#ffffff'
    context.fill()
    context.beginPath()
    for (const [across, down] of [
      [-0.28, -0.42],
      [0.46, 0],
      [-0.28, 0.42],
    ] as const)
      context.lineTo(x + across * radius, y + down * radius)
    context.fillStyle = '#101018'
    context.fill()
    const caption = [title, parseVideo(url ?? '')?.host].filter(Boolean).join(' · ')
    const area = { x: frame.width * 0.05, y: y + radius * 1.4, width: frame.width * 0.9, height: radius * 2 }
    paintText(brush, label(caption, { size: Math.max(8, Math.round(radius / 2)), color: '#ffffff' }), area)
  },
}
