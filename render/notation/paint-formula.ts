import type { Context, Host } from '../painter.ts'
import { type FormulaPiece, fontOfMark, type Mark } from './formula.ts'

function paintMark(context: Context, host: Host, mark: Mark, weight: number): void {
  if (mark.kind === 'text') {
    // Some canvases cap a font's size.
    const font = fontOfMark(mark).replace('1000px', '100px')
    context.font = font
    context.scale(mark.width / (host.measure(mark.text, font) || 1), 10)
    context.fillText(mark.text, 0, 0)
    return
  }
  const path = host.path(mark.path)
  if (mark.kind === 'fill') context.fill(path)
  context.lineWidth = mark.kind === 'stroke' ? mark.thickness : weight
  context.stroke(path)
}

/** In the formula's own units, from the context's origin. `weight` thickens every outline. */
export function paintFormula(
  context: Context,
  host: Host,
  { marks }: FormulaPiece,
  ink: string,
  weight: number,
): void {
  context.setLineDash([])
  Object.assign(context, { lineJoin: 'round', lineCap: 'butt', fillStyle: ink, strokeStyle: ink })
  for (const mark of marks) {
    const { clip, color, matrix } = mark
    context.save()
    if (color) context.fillStyle = context.strokeStyle = color
    if (clip) {
      context.beginPath()
      context.rect(clip.x, clip.y, clip.width, clip.height)
      context.clip()
    }
    context.transform(...matrix)
    paintMark(context, host, mark, weight)
    context.restore()
  }
}
