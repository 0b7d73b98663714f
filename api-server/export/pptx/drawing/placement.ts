// What every shape on a slide has: a name, perhaps a link, and a place.
import type { CommonProps } from '#schema/elements/element-props.ts'
import type { Box, Frame } from '#schema/elements/frame.ts'
import { cleanLine } from '#schema/text.ts'
import type { Page } from '../page.ts'
import { type ShapeKind, TEXTS } from '../texts.ts'
import { angle, emu } from '../units.ts'
import { type Xml, xml } from '../xml.ts'
import { type Origin, originXml } from './origin.ts'

export interface Identity {
  kind: ShapeKind
  link?: CommonProps['link']
  /** For those who cannot see it. */
  alt?: string
  origin?: Origin
}

function linkXml({ part, slides }: Page, link: Identity['link']): Xml | undefined {
  if (!link) return undefined
  if ('url' in link) return xml`<a:hlinkClick r:id="${part.relate(link.url)}"/>`
  const slide = slides.get(link.slide)
  return slide && xml`<a:hlinkClick r:id="${part.relate(slide)}" action="ppaction://hlinksldjump"/>`
}

export function identityXml(page: Page, { kind, link, alt, origin }: Identity): Xml {
  const id = page.nextId()
  const name = `${TEXTS[page.host.language].shapes[kind]} ${id - 1}`
  const description = alt ? xml` descr="${cleanLine(alt)}"` : undefined
  return xml`<p:cNvPr id="${id}" name="${name}"${description}>${linkXml(page, link)}${origin && originXml(origin)}</p:cNvPr>`
}

/** `tags` are other names for the offset and the extent. */
const boxXml = ({ x, y, width, height }: Box, [offset, extent] = ['off', 'ext']): Xml =>
  xml`<a:${offset} x="${emu(x)}" y="${emu(y)}"/><a:${extent} cx="${emu(width)}" cy="${emu(height)}"/>`

const turnXml = ({ rotation }: Frame): Xml | false => rotation !== 0 && xml` rot="${angle(rotation)}"`

export const frameXml = (frame: Frame, mirrored = false): Xml =>
  xml`<a:xfrm${turnXml(frame)}${mirrored && xml` flipH="1"`}>${boxXml(frame)}</a:xfrm>`

/** The shapes are placed as if the group were not turned. */
export const groupXml = (page: Page, identity: Identity, frame: Frame, shapes: Xml[]): Xml => xml`
  <p:grpSp>
    <p:nvGrpSpPr>${identityXml(page, identity)}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
    <p:grpSpPr><a:xfrm${turnXml(frame)}>${boxXml(frame)}${boxXml(frame, ['chOff', 'chExt'])}</a:xfrm></p:grpSpPr>
    ${shapes}
  </p:grpSp>`

/** Holds a table or a chart. PowerPoint turns neither, so they stand upright about the same centre. */
export function graphicXml(page: Page, element: Identity & { frame: Frame }, uri: string, graphic: Xml): Xml {
  const { frame } = element
  const identity = identityXml(page, {
    ...element,
    origin: frame.rotation ? { rotation: frame.rotation } : undefined,
  })
  return xml`
    <p:graphicFrame>
      <p:nvGraphicFramePr>${identity}<p:cNvGraphicFramePr/><p:nvPr/></p:nvGraphicFramePr>
      <p:xfrm>${boxXml(frame)}</p:xfrm>
      <a:graphic><a:graphicData uri="${uri}">${graphic}</a:graphicData></a:graphic>
    </p:graphicFrame>`
}

export const treeXml = (shapes: readonly (Xml | undefined)[]): Xml => xml`
  <p:spTree>
    <p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>${shapes}
  </p:spTree>`
