// A shape, a text box or a connector.

import { ownBox } from '#render/painter.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import {
  around,
  type Box,
  centreOf,
  type Frame,
  frameBetween,
  partOnSlide,
  pointOf,
  turned,
} from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { SHAPES } from '#schema/elements/shape/shapes.ts'
import { child, type XmlNode } from '../xml.ts'
import { type Geometry, geometryOf } from './geometry/geometry.ts'
import { type Decor, decorOf } from './ink/decor.ts'
import { pictureIn } from './picture.ts'
import { ancestryOf, identityOf, placeholderOf, roleOf } from './placeholder.ts'
import { placementOf } from './placement.ts'
import { type Placement, type Scope, type ShapeReader, together } from './scope.ts'
import { looseText } from './text/loose-text.ts'
import { withSlideLinks } from './text/slide-links.ts'
import { readTextBody, type TextBody, textProps } from './text/text-body.ts'
import { withLetterColor } from './text/word-art.ts'
import { type Chain, flagIn, inherited, numberIn } from './values.ts'

export interface Drawn {
  shapes: Chain
  placement: Placement
  geometry: Geometry
  decor: Decor
}

/** What shapes and pictures share. */
export function drawnOf(scope: Scope, node: XmlNode): Drawn {
  const shapes = ancestryOf(scope, node)
  const properties = shapes.map((shape) => child(shape, 'spPr'))
  const placement = placementOf(scope, inherited(properties, 'xfrm'))
  const geometry = geometryOf(scope, inherited(properties, 'prstGeom', 'custGeom'), placement)
  return { shapes, placement, geometry, decor: decorOf(scope, shapes, placement) }
}

const partOf = ({ width, height }: Frame, share: Box): Box => ({
  x: share.x * width,
  y: share.y * height,
  width: share.width * width,
  height: share.height * height,
})

const within = ({ x, y, width, height }: Box, [top, right, bottom, left]: TextBody['margins']): Box => ({
  x: x + left,
  y: y + top,
  width: width - left - right,
  height: height - top - bottom,
})

/** The shape without its words, as a line if it is one. */
function bodyOf({ placement: { frame }, geometry, decor }: Drawn) {
  const { shape, radius, outline, line } = geometry
  const { fill, border, shadow, ends } = decor
  if (!line || !border)
    return newElement('shape', {
      frame,
      shape,
      radius,
      fill,
      border,
      shadow,
      outline: outline && { ...outline, ...ends },
    })
  const [from, to] = line
  const between = frameBetween(pointOf(frame, from.x, from.y), pointOf(frame, to.x, to.y))
  return newElement('line', { frame: between, border, shadow, ...ends })
}

/** SmartArt gives its texts places of their own, which are turned with their shapes. */
function textFrameOf(scope: Scope, shape: XmlNode | undefined): Frame | undefined {
  const own = child(shape, 'txXfrm')
  const rot = String(numberIn(own, 'rot') + numberIn(child(shape, 'spPr', 'xfrm'), 'rot'))
  return own && placementOf(scope, { ...own, attributes: { rot } }).frame
}

function withWords(scope: Scope, drawn: Drawn, text: TextBody): SlideElement[] {
  const { shapes, placement, geometry, decor } = drawn
  const [{ frame }, [node], body] = [placement, shapes, bodyOf(drawn)]
  const isBare = !decor.fill && !decor.border
  // A shadow is cast by what is drawn, which without a fill is the letters.
  if (!decor.fill && decor.shadow) text.box.textShadow ??= decor.shadow
  const shadow = decor.fill ? decor.shadow : null
  const own = textFrameOf(scope, node)
  const holder = own ?? frame
  const area = within(own ? ownBox(own) : partOf(frame, geometry.textArea), text.margins)
  const turn = text.turn + holder.rotation - frame.rotation
  if (turn % 360 !== 0 || text.columns.count > 1 || body.kind === 'line')
    return [...(isBare ? [] : [body]), ...looseText(text, partOnSlide(holder, area))]

  const centre = turned(centreOf(partOnSlide(holder, area)), centreOf(frame), -frame.rotation)
  const inFrame = around({ x: centre.x - frame.x, y: centre.y - frame.y }, area)
  const isText = flagIn(child(identityOf(node), 'cNvSpPr'), 'txBox') || placeholderOf(node) !== undefined
  if (isBare || (isText && geometry.shape === 'rectangle' && !geometry.outline))
    return [
      newElement('text', {
        ...body,
        ...textProps(text, inFrame, ownBox(frame)),
        shadow,
        role: roleOf(shapes),
      }),
    ]
  const usual = partOf(frame, (geometry.outline ?? SHAPES[geometry.shape]).textArea)
  return [newElement('shape', { ...body, ...textProps(text, inFrame, usual), shadow })]
}

export const readShape: ShapeReader = async (scope, node) => {
  const drawn = drawnOf(scope, node)
  const { decor, placement, shapes } = drawn
  const text = readTextBody(await withLetterColor(scope, node), shapes, placement.frame)
  const isBlank = text.paragraphs.every(({ runs }) => runs.every((run) => run.text.trim() === ''))
  const bare = { ...drawn, decor: { ...decor, fill: null, border: null, shadow: null } }
  const pictures = decor.picture ? await pictureIn(decor.picture, drawn) : []
  if (isBlank && decor.picture) return pictures
  // PowerPoint shows an empty placeholder only to its author, and so do we.
  if (isBlank && placeholderOf(node))
    return roleOf(shapes) && placement.frame.width > 0 ? withWords(scope, bare, text) : []
  if (isBlank) {
    const body = bodyOf(drawn)
    const isLinked = child(identityOf(node), 'cNvPr', 'hlinkClick') !== undefined
    if (!decor.fill && !decor.border && !isLinked) return []
    return [decor.fill || body.kind === 'line' || drawn.geometry.outline ? body : { ...body, shadow: null }]
  }
  const words = await withSlideLinks(scope, text.paragraphs, (paragraphs) =>
    withWords(scope, decor.picture ? bare : drawn, { ...text, paragraphs }),
  )
  return together(scope, [...pictures, ...words])
}
