import type { QrElement } from './qr/qr.ts'
import type { ShapeElement } from './shape/shape.ts'
import type { TextElement } from './text/text.ts'

export interface ElementByKind {
  text: TextElement
  shape: ShapeElement
  qr: QrElement
}

export type ElementKind = keyof ElementByKind
export type SlideElement = ElementByKind[ElementKind]
