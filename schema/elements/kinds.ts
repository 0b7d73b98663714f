import { chart } from './chart/chart.ts'
import { code } from './code/code.ts'
import { contact } from './contact/contact.ts'
import type { ElementType } from './element-type.ts'
import { image } from './image/image.ts'
import { line } from './line/line.ts'
import { qr } from './qr/qr.ts'
import { shape } from './shape/shape.ts'
import { table } from './table/table.ts'
import { text } from './text/text.ts'
import { unknown } from './unknown/unknown.ts'
import { video } from './video/video.ts'

/** The keys are stored in decks and session snapshots: never rename one. */
export const ELEMENT_TYPES = {
  text,
  image,
  video,
  shape,
  line,
  table,
  chart,
  code,
  contact,
  qr,
  unknown,
} satisfies Record<string, ElementType>
