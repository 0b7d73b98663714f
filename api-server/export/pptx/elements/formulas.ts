// PowerPoint cannot put a picture within a line, so a text that has formulas goes in as one picture. Its source is
// the picture's description, and an import brings the element back.
import { layOutTable } from '#render/elements/table/layout.ts'
import { textAreaOf, type Worded } from '#render/elements/text.ts'
import { paintText } from '#render/text/paint-text.ts'
import { shownText } from '#render/text/shown-text.ts'
import { placeText } from '#render/text/text-layout.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { boundsOf, inset, moved, upright } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { plainText } from '#schema/elements/text/plain-text.ts'
import type { StyledText } from '#schema/elements/text/text-box.ts'
import { pictureOf } from '../drawing/origin.ts'
import { pictureXml } from '../drawing/picture.ts'
import { groupXml } from '../drawing/placement.ts'
import type { Page } from '../page.ts'
import type { Xml } from '../xml.ts'
import { paintPart } from './painted.ts'
import { shapeXml } from './shape.ts'

/** For what reaches out of a line, such as an italic's tail. */
const MARGIN = 8

export const hasFormulas = ({ host }: Page, text: StyledText): boolean =>
  shownText(host, text).text.body.some(({ runs }) => runs.some(({ formula }) => formula))

export const tableHasFormulas = (page: Page, table: ElementOf<'table'>): boolean =>
  layOutTable(page, table).some(({ text }) => hasFormulas(page, text))

/** The shape stays PowerPoint's own, under the picture of its text. */
export async function formulasXml(page: Page, element: Worded): Promise<Xml> {
  const { link, kind, body } = element
  const [frame, area] = [upright(element.frame), textAreaOf(element)]
  const { lines, box } = placeText(page, element, area)
  const inked = lines.flatMap((line) => [line, ...(line.marker ? [{ ...line, x: line.marker.x }] : [])])
  const place = inset(
    boundsOf(inked.map(({ x, y, width, height }) => upright(moved({ x, y, width, height }, box)))),
    -MARGIN,
  )
  const picture = await paintPart(page, place, (brush) => {
    brush.context.translate(-place.x, -place.y)
    paintText(brush, element, area)
  })
  const framed = { ...newElement('image'), frame: upright(moved(place, frame)), link, alt: plainText(body) }
  return groupXml(page, { kind, link, origin: pictureOf(element) }, element.frame, [
    shapeXml(page, { ...element, frame, shadow: element.fill ? element.shadow : null }),
    pictureXml(page, framed, picture),
  ])
}
