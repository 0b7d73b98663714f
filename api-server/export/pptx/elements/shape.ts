// Texts and shapes, which are one thing in PowerPoint.
import { textAreaOf, type Worded } from '#render/elements/text.ts'
import { layOutText } from '#render/text/text-layout.ts'
import type { CommonProps } from '#schema/elements/common.ts'
import type { Box } from '#schema/elements/frame.ts'
import type { ShapeName } from '#schema/elements/shape/shapes.ts'
import { isBlank } from '#schema/elements/text/plain-text.ts'
import { geometryOf } from '../drawing/geometry.ts'
import { type Decor, decorXml } from '../drawing/ink.ts'
import { type Lettered, paragraphsXml } from '../drawing/paragraphs.ts'
import { frameXml, type Identity, identityXml } from '../drawing/placement.ts'
import type { Page } from '../page.ts'
import { emu } from '../units.ts'
import { type Xml, xml } from '../xml.ts'

type Shape = Identity & Decor & Pick<CommonProps, 'radius'> & { shape?: ShapeName }

const ANCHORS = { top: 't', middle: 'ctr', bottom: 'b' }

/** Shrunken text is written at the size that it has here: programs differ on a stored `fontScale`. */
function bodyXml(page: Page, text: Lettered, area: Box, within: Box, isRectangle: boolean): Xml {
  const { scale, height } = layOutText(page, text, area)
  // PowerPoint's growing frame also shrinks to its text, so one with room to spare must keep its size.
  const isSnug = isRectangle && area.height - height < text.size / 4
  const fit = text.fit === 'shrink' ? 'normAutofit' : isSnug ? 'spAutoFit' : 'noAutofit'
  // Text that overflows does so downwards.
  const anchor = height > area.height + text.size / 2 ? 't' : ANCHORS[text.valign]
  return xml`
    <p:txBody>
      <a:bodyPr wrap="square" lIns="${emu(area.x - within.x)}" tIns="${emu(area.y - within.y)}"
        rIns="${emu(within.x + within.width - area.x - area.width)}"
        bIns="${emu(within.y + within.height - area.y - area.height)}" anchor="${anchor}"><a:${fit}/></a:bodyPr>
      <a:lstStyle/>${paragraphsXml(page, text, scale)}
    </p:txBody>`
}

/** `area` is where its text goes, in its own coordinates. */
export function shapeXml(page: Page, shape: Shape, words?: { text: Lettered; area: Box }): Xml {
  const { kind, frame, radius, shape: name = 'rectangle' } = shape
  const { outline, textBox } = geometryOf(frame, radius, name)
  return xml`
    <p:sp>
      <p:nvSpPr>
        ${identityXml(page, shape)}
        <p:cNvSpPr${kind === 'text' && xml` txBox="1"`}>${kind === 'title' && xml`<a:spLocks noGrp="1"/>`}</p:cNvSpPr>
        <p:nvPr>${kind === 'title' && xml`<p:ph type="title"/>`}</p:nvPr>
      </p:nvSpPr>
      <p:spPr>${frameXml(frame)}${outline}${decorXml(page, shape)}</p:spPr>
      ${words && bodyXml(page, words.text, words.area, textBox, name === 'rectangle')}
    </p:sp>`
}

const isDecorated = ({ fill, border, shadow }: Decor) => Boolean(fill || border || shadow)

/** The fill, border and shadow of something that cannot have them itself. */
export const plateXml = (page: Page, element: Shape): Xml | undefined =>
  isDecorated(element) ? shapeXml(page, { ...element, kind: 'shape', alt: '' }) : undefined

export function wordedXml(page: Page, element: Worded, isTitle = false): Xml | undefined {
  // A layout's empty place is for the author's eyes only.
  if (isBlank(element.body) && !isDecorated(element) && !element.link) return undefined
  const words = { text: element, area: textAreaOf(element) }
  return shapeXml(page, isTitle ? { ...element, kind: 'title' } : element, words)
}
