import type { ElementKind, ElementOf, SlideElement } from '#schema/elements/element.ts'
import { chartPainter } from './elements/chart/chart.ts'
import { codePainter } from './elements/code.ts'
import { contactPainter } from './elements/contact.ts'
import { imagePainter } from './elements/image.ts'
import { linePainter } from './elements/line.ts'
import { qrPainter } from './elements/qr.ts'
import { shapePainter } from './elements/shape.ts'
import { tablePainter } from './elements/table/table.ts'
import { textPainter } from './elements/text.ts'
import { unknownPainter } from './elements/unknown.ts'
import { videoPainter } from './elements/video.ts'
import type { Painter } from './painter.ts'

const PAINTERS = {
  text: textPainter,
  image: imagePainter,
  video: videoPainter,
  shape: shapePainter,
  line: linePainter,
  table: tablePainter,
  chart: chartPainter,
  code: codePainter,
  contact: contactPainter,
  qr: qrPainter,
  unknown: unknownPainter,
} satisfies { [Kind in ElementKind]: Painter<ElementOf<Kind>> }

export const painterOf = (element: SlideElement): Painter<SlideElement> => PAINTERS[element.kind]
