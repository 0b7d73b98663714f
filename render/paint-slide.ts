import { THEME } from '#schema/deck/theme.ts'
import type { ElementByKind, ElementKind, SlideElement } from '#schema/elements/element.ts'
import { SLIDE_SIZE } from '#schema/elements/frame.ts'
import { paintQr } from './elements/qr.ts'
import { paintShape } from './elements/shape.ts'
import { paintText } from './elements/text.ts'
import type { Context, Painter } from './painter.ts'

const PAINTERS: { [Kind in ElementKind]: Painter<ElementByKind[Kind]> } = {
  text: paintText,
  shape: paintShape,
  qr: paintQr,
}

function paintElement<Kind extends ElementKind>(context: Context, kind: Kind, element: ElementByKind[Kind]) {
  PAINTERS[kind](context, element)
}

/** Paints a slide `width` pixels wide, from the context's origin. */
export function paintSlide(context: Context, elements: readonly SlideElement[], width: number): void {
  context.save()
  context.scale(width / SLIDE_SIZE.width, width / SLIDE_SIZE.width)
  context.fillStyle = THEME.background
  context.fillRect(0, 0, SLIDE_SIZE.width, SLIDE_SIZE.height)
  for (const element of elements) paintElement(context, element.kind, element)
  context.restore()
}
