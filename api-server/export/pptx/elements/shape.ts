// Texts and shapes, which are one thing in PowerPoint.

import { textAreaOf, type Worded } from '#render/elements/text.ts'
import { layOutText } from '#render/text/text-layout.ts'
import type { CommonProps } from '#schema/elements/element-props.ts'
import type { Box } from '#schema/elements/frame.ts'
import type { Outline } from '#schema/elements/shape/outline.ts'
import type { ShapeName } from '#schema/elements/shape/shapes.ts'
import { isBlank } from '#schema/elements/text/plain-text.ts'
import { freeGeometry, geometryOf } from '../drawing/geometry.ts'
import { type Decor, decorXml, endsXml } from '../drawing/ink.ts'
import { type Lettered, paragraphsXml } from '../drawing/paragraphs.ts'
import { frameXml, type Identity, identityXml } from '../drawing/placement.ts'
import type { Page } from '../page.ts'
import { ANCHORS, emu } from '../units.ts'
import { type Xml, xml } from '../xml.ts'

type Shape = Identity & Decor & Pick<CommonProps, 'radius'> & { shape?: ShapeName; outline?: Outline | null }

/** Shrunken text is written at the size that it has here: programs differ on a stored `fontScale`. */
function bodyXml(page: Page, text: Lettered, area: Box, within: Box, mayGrow: boolean): Xml {
  const { scale, height } = layOutText(page, text, area)
  // PowerPoint's growing frame also shrinks to its text, so one with room to spare must keep its size.
  const isSnug = mayGrow && text.fit === 'grow' && area.height - height < text.size / 4
  const fit = text.fit === 'shrink' ? 'normAutofit' : isSnug ? 'spAutoFit' : 'noAutofit'
  // Text that was meant to fit overflows downwards.
  const anchor = text.fit !== 'overflow' && height > area.height + text.size / 2 ? 't' : ANCHORS[text.valign]
  return xml`
    <p:txBody>
      <a:bodyPr wrap="${text.wrap === false ? 'none' : 'square'}" lIns="${emu(area.x - within.x)}" tIns="${emu(area.y - within.y)}"
        rIns="${emu(within.x + within.width - area.x - area.width)}"
        bIns="${emu(within.y + within.height - area.y - area.height)}" anchor="${anchor}"><a:${fit}/></a:bodyPr>
      <a:lstStyle/>${paragraphsXml(page, text, scale)}
    </p:txBody>`
}

/** `area` is where its text goes, in its own coordinates. */
export function shapeXml(page: Page, shape: Shape, words?: { text: Lettered; area: Box }): Xml {
  const { kind, frame, radius, shape: name = 'rectangle' } = shape
  const { outline, textBox } = shape.outline
    ? freeGeometry(frame, shape.outline)
    : geometryOf(frame, radius, name)
  // LibreOffice makes a growing title a line too tall.
  const mayGrow = name === 'rectangle' && kind !== 'title'
  return xml`
    <p:sp>
      <p:nvSpPr>
        ${identityXml(page, shape)}
        <p:cNvSpPr${kind === 'text' && xml` txBox="1"`}>${kind === 'title' && xml`<a:spLocks noGrp="1"/>`}</p:cNvSpPr>
        <p:nvPr>${kind === 'title' && xml`<p:ph type="title"/>`}</p:nvPr>
      </p:nvSpPr>
      <p:spPr>${frameXml(frame)}${outline}${decorXml(page, shape, shape.outline ? endsXml(shape.outline, shape.border) : undefined)}</p:spPr>
      ${words && bodyXml(page, words.text, words.area, textBox, mayGrow)}
    </p:sp>`
}

/** PowerPoint casts a shadow from what is drawn, so a frame without a fill cannot cast its own. */
const filledShadow = ({ fill, shadow }: Decor) => (fill ? shadow : null)

/** The fill, border and shadow of something that cannot have them itself. */
export function plateXml(page: Page, element: Shape): Xml | undefined {
  if (!element.fill && !element.border) return undefined
  return shapeXml(page, {
    ...element,
    kind: 'shape',
    alt: '',
    origin: { plate: true },
    shadow: filledShadow(element),
  })
}

export function wordedXml(page: Page, element: Worded, isTitle = false): Xml | undefined {
  const { body, link, textShadow } = element
  const isBare = !element.fill && !element.border
  // A layout's empty place is for the author's eyes only.
  if (isBare && isBlank(body) && !link) return undefined
  // A bare shape's shadow is its letters', in LibreOffice too, which ignores one on a run.
  const shadow = isBare ? textShadow && { ...textShadow, spread: 0, inset: false } : filledShadow(element)
  const text = isBare ? { ...element, textShadow: null } : element
  const kind = isTitle ? 'title' : element.kind
  return shapeXml(page, { ...element, kind, shadow }, { text, area: textAreaOf(element) })
}
