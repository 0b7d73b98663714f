import type { Worded } from '#render/elements/text.ts'
import type { ElementKind, ElementOf, SlideElement } from '#schema/elements/element.ts'
import { chartXml } from '../chart/chart.ts'
import { faded } from '../drawing/ink.ts'
import type { Page } from '../page.ts'
import type { Xml } from '../xml.ts'
import { codeXml } from './code.ts'
import { contactXml } from './contact.ts'
import { formulasXml, hasFormulas, tableHasFormulas } from './formulas.ts'
import { imageXml } from './image.ts'
import { lineXml } from './line.ts'
import { paintedXml } from './painted.ts'
import { wordedXml } from './shape.ts'
import { tableXml } from './table.ts'

type Writer<Element> = (
  page: Page,
  element: Element,
  isTitle: boolean,
) => Xml | undefined | Promise<Xml | undefined>

const textXml: Writer<Worded> = (page, element, isTitle) =>
  hasFormulas(page, element) ? formulasXml(page, element) : wordedXml(page, element, isTitle)

const WRITERS: { [Kind in ElementKind]: Writer<ElementOf<Kind>> } = {
  text: textXml,
  image: imageXml,
  video: (page, video) => paintedXml(page, video.url ? { ...video, link: { url: video.url } } : video),
  shape: textXml,
  line: lineXml,
  table: (page, table) => (tableHasFormulas(page, table) ? paintedXml(page, table) : tableXml(page, table)),
  chart: (page, { chart, ...rest }) =>
    chart === 'polar' ? paintedXml(page, { ...rest, chart }) : chartXml(page, { ...rest, chart }),
  code: codeXml,
  contact: contactXml,
  qr: paintedXml,
  unknown: paintedXml,
}

/** Nothing for an element that shows nothing. */
export async function elementXml(
  page: Page,
  element: SlideElement,
  isTitle = false,
): Promise<Xml | undefined> {
  const write = WRITERS[element.kind] as Writer<SlideElement>
  return write(faded(page, element.opacity), element, isTitle)
}
