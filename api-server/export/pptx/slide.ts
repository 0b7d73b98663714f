import { settled } from '#render/paint-element.ts'
import { logoBox } from '#render/paint-slide.ts'
import type { Slide } from '#schema/deck/deck.ts'
import { paletteOf } from '#schema/design/look.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { boundsOf, upright } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import type { Scene } from '#schema/elements/scene.ts'
import { isBlank, plainText } from '#schema/elements/text/plain-text.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { ownBackdrop } from './backdrop.ts'
import { pictureXml } from './drawing/picture.ts'
import { groupXml, treeXml } from './drawing/placement.ts'
import { elementXml } from './elements/element.ts'
import { hasFormulas } from './elements/formulas.ts'
import { MASTER_COLORS, type Master } from './master.ts'
import type { Part } from './package.ts'
import { type Job, type Page, startPage } from './page.ts'
import { PRESENTATION, type Xml, xml } from './xml.ts'

/** What PowerPoint's outline and screen readers name the slide by. A still picture's texts have no roles. */
function titleAmong(page: Page, slide: Slide, elements: readonly SlideElement[]): SlideElement | undefined {
  return elements.find(
    (element) =>
      element.kind === 'text' &&
      !isBlank(element.body) &&
      !hasFormulas(page, element) &&
      (typeOf(slide).freeform ? element.role === 'title' : plainText(element.body) === slide.title),
  )
}

/** A group in PowerPoint is neighbours from back to front, and holds neither a title nor a table. */
async function shapesOf(page: Page, elements: readonly SlideElement[], title?: SlideElement): Promise<Xml[]> {
  const stretches: { group: string | null; members: SlideElement[]; shapes: Xml[] }[] = []
  for (const element of elements) {
    const shape = await elementXml(page, element, element === title)
    if (!shape) continue
    const group = element === title || element.kind === 'table' ? null : element.group
    const last = stretches.at(-1)
    if (group && last?.group === group) {
      last.members.push(element)
      last.shapes.push(shape)
    } else stretches.push({ group, members: [element], shapes: [shape] })
  }
  return stretches.flatMap(({ members, shapes }) =>
    members.length > 1
      ? groupXml(page, { kind: 'group' }, upright(boundsOf(members.map(({ frame }) => frame))), shapes)
      : shapes,
  )
}

export async function writeSlide(
  job: Job,
  master: Master,
  part: Part,
  slide: Slide,
  scene: Scene,
): Promise<void> {
  const { look } = scene
  const page = startPage(job, part, paletteOf(look))
  const elements = scene.elements.filter(({ hidden }) => !hidden).map((element) => settled(page, element))
  const title = titleAmong(page, slide, elements)
  part.relate(master.layouts[title ? 'titleOnly' : 'blank'])
  const backdrop = look.background && (await ownBackdrop(page, look.background))
  const shapes = [...(backdrop?.shapes ?? []), ...(await shapesOf(page, elements, title))]
  // It lies over the elements, so it cannot be on the master.
  const logo = await job.media.uploaded(look.logo)
  if (logo) shapes.push(pictureXml(page, newElement('image', { frame: upright(logoBox(logo)) }), logo.part))
  part.write(xml`
    <p:sld${PRESENTATION}${backdrop && xml` showMasterSp="0"`}${slide.hidden && xml` show="0"`}>
      <p:cSld>${backdrop?.background}${treeXml(shapes)}</p:cSld>${MASTER_COLORS}
    </p:sld>`)
}
