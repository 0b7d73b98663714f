import { withAlpha } from '#schema/design/color.ts'
import type { CommonProps } from '#schema/elements/element-props.ts'
import type { Box, Point } from '#schema/elements/frame.ts'
import { type Outline, stepsOf } from '#schema/elements/shape/outline.ts'
import { castShadow, fillStyle, setStroke } from '../ink.ts'
import { type Brush, type Context, ownBox } from '../painter.ts'
import { headLength, paintLineEnd } from './line-end.ts'

type Path = Outline['paths'][number]

const inBox = ({ x, y }: Point, box: Box): Point => ({ x: box.x + x * box.width, y: box.y + y * box.height })

function tracePath(context: Context, path: Path, box: Box): void {
  for (const { command, points } of stepsOf(path)) {
    const [first, second, third] = points.map((point) => inBox(point, box))
    if (!first) context.closePath()
    else if (second && third) context.bezierCurveTo(first.x, first.y, second.x, second.y, third.x, third.y)
    else context[command === 'M' ? 'moveTo' : 'lineTo'](first.x, first.y)
  }
}

/** What the outline encloses. Says false for one that is only lines. */
export function traceArea(context: Context, outline: Outline | null, box: Box): boolean {
  const areas = outline?.paths.filter(({ filled }) => filled) ?? []
  for (const path of areas) tracePath(context, path, box)
  return areas.length > 0
}

function paintEnds(context: Context, { start, end }: Outline, path: Path, box: Box): void {
  const steps = stepsOf(path)
  if (steps.at(-1)?.command === 'Z') return
  const points = steps.flatMap((step) => step.points).map((point) => inBox(point, box))
  for (const [style, [tip, ...rest]] of [[start, points] as const, [end, points.toReversed()] as const]) {
    const from = tip && rest.find(({ x, y }) => Math.hypot(x - tip.x, y - tip.y) > 0.5)
    if (!tip || !from) continue
    const angle = Math.atan2(tip.y - from.y, tip.x - from.x)
    // The head reaches past the line's own end, which would blunt it.
    const ahead = style === 'arrow' ? context.lineWidth : 0
    const point = { x: tip.x + ahead * Math.cos(angle), y: tip.y + ahead * Math.sin(angle) }
    paintLineEnd(context, style, point, angle, headLength(context.lineWidth))
  }
}

export function paintOutline(
  brush: Brush,
  { frame, fill, border, shadow }: CommonProps,
  outline: Outline,
): void {
  const { context, palette } = brush
  const box = ownBox(frame)
  function draw(): void {
    for (const path of outline.paths) {
      context.beginPath()
      tracePath(context, path, box)
      if (fill && path.filled) {
        context.fillStyle = fillStyle(context, fill, box, palette.colors)
        context.fill('evenodd')
        context.fillStyle = withAlpha(path.shade < 0 ? '#000000' : '#ffffff', Math.abs(path.shade))
        if (path.shade !== 0) context.fill('evenodd')
      }
      if (!border?.width || !path.stroked) continue
      setStroke(brush, border)
      context.lineJoin = 'round'
      context.stroke()
      paintEnds(context, outline, path, box)
    }
  }
  context.save()
  if (shadow && !shadow.inset) castShadow(brush, shadow, draw)
  draw()
  context.restore()
}
