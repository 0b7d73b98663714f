import { CREDIT_PLATE, layOutCredit } from '#render/elements/credit.ts'
import { shownPart } from '#render/elements/image.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { around, centreOf, fitted, moved, partOnSlide, type Size } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { cropXml, type Framed, pictureXml } from '../drawing/picture.ts'
import type { Page } from '../page.ts'
import { type Xml, xml } from '../xml.ts'
import { paintedXml } from './painted.ts'
import { plateXml, shapeXml } from './shape.ts'

/** A text box over the picture's corner, which leads to the source. */
function creditXml(page: Page, image: ElementOf<'image'>, shown: Size): Xml | undefined {
  const credit = layOutCredit(page, image, shown)
  if (!credit) return undefined
  const { box, text, area } = credit
  const { fill, radius } = CREDIT_PLATE
  const frame = partOnSlide(image.frame, box)
  const link = image.credit?.url ? { url: image.credit.url } : null
  const plate = newElement('text', { frame, fill, link, radius: [radius, radius, radius, radius] })
  return shapeXml(page, plate, { text: { ...text, frame }, area: moved(area, { x: -box.x, y: -box.y }) })
}

export async function imageXml(page: Page, image: ElementOf<'image'>): Promise<Xml | undefined> {
  const { file, frame, scaling, radius } = image
  if (!file || frame.width === 0 || frame.height === 0) return plateXml(page, image)
  const picture = await page.media.uploaded(file)
  if (!picture) return paintedXml(page, image)
  const shown = shownPart(picture, frame, image)
  const crop = cropXml(picture, shown)
  const size = scaling === 'contain' ? fitted(shown, frame) : frame
  const gap = Math.max(frame.width - size.width, frame.height - size.height) / 2
  if (gap < 0.5) return xml`${pictureXml(page, image, picture.part, crop)}${creditXml(page, image, size)}`

  // A picture in PowerPoint always fills its frame, so one that does not lies on a shape of the frame's size.
  const inner: Framed = {
    ...image,
    ...{ fill: null, border: null, shadow: image.fill ? null : image.shadow },
    origin: { room: [frame.width / size.width, frame.height / size.height] },
    frame: around(centreOf(frame), size, frame.rotation),
    radius: radius.map((corner) => Math.max(0, corner - gap)) as Framed['radius'],
  }
  return xml`${plateXml(page, image)}${pictureXml(page, inner, picture.part, crop)}${creditXml(page, image, size)}`
}
