import { IconHelpHexagon, IconQrcode } from '@tabler/icons-react'
import i18next from 'i18next'
import type { ElementKind, SlideElement } from '#schema/elements/element.ts'
import { labelOf } from '#schema/elements/registry.ts'
import { cleanLine } from '#schema/text.ts'
import { chartViews } from './chart/views.tsx'
import { codeViews } from './code/views.tsx'
import { contactViews } from './contact/views.tsx'
import { imageViews } from './image/views.tsx'
import { lineViews } from './line/views.tsx'
import { shapeViews } from './shape/views.tsx'
import { tableViews } from './table/views.tsx'
import { textViews } from './text/views.tsx'
import { videoViews } from './video/views.tsx'
import type { ElementViews } from './views.ts'

/** In the toolbar's order. */
export const ELEMENT_VIEWS: { [Kind in ElementKind]: ElementViews<Kind> } = {
  text: textViews,
  image: imageViews,
  shape: shapeViews,
  line: lineViews,
  table: tableViews,
  chart: chartViews,
  code: codeViews,
  video: videoViews,
  contact: contactViews,
  qr: { icon: IconQrcode, resize: 'ratio' },
  unknown: { icon: IconHelpHexagon, resize: 'free' },
}

export const viewsOf = (element: SlideElement) => ELEMENT_VIEWS[element.kind] as ElementViews<ElementKind>

/** What the layers list and a screen reader call an element. */
export function elementName(element: SlideElement): string {
  const words = cleanLine(labelOf(element), 60)
  const { nameOf, goesByWords } = viewsOf(element)
  const name = nameOf?.(element) ?? i18next.t(`elements.${element.kind}`)
  if (!words) return name
  return goesByWords ? words : `${name}: ${words}`
}
