import type { CommonProps } from '#schema/elements/element-props.ts'
import type { Box, Size } from '#schema/elements/frame.ts'
import type { Outline } from '#schema/elements/shape/outline.ts'
import type { Part } from '../package.ts'
import type { Page } from '../page.ts'
import { percent } from '../units.ts'
import { type Xml, xml } from '../xml.ts'
import { freeGeometry, geometryOf } from './geometry.ts'
import { type Decor, decorXml } from './ink.ts'
import { frameXml, type Identity, identityXml } from './placement.ts'

/** The whole picture stays in the file, so a crop can be undone. */
export function cropXml(whole: Size, { x, y, width, height }: Box): Xml {
  return xml`<a:srcRect l="${percent(x / whole.width)}" t="${percent(y / whole.height)}"
    r="${percent(1 - (x + width) / whole.width)}" b="${percent(1 - (y + height) / whole.height)}"/>`
}

export function blipXml({ part, opacity }: Page, picture: Part, crop?: Xml): Xml {
  const alpha = opacity < 1 && xml`<a:alphaModFix amt="${percent(opacity)}"/>`
  return xml`<a:blip r:embed="${part.relate(picture)}">${alpha}</a:blip>${crop}<a:stretch><a:fillRect/></a:stretch>`
}

export type Framed = Identity &
  Decor &
  Pick<CommonProps, 'radius'> & { mirrored?: boolean; outline?: Outline | null }

export function pictureXml(page: Page, framed: Framed, picture: Part, crop?: Xml): Xml {
  const { frame, mirrored, radius } = framed
  // PowerPoint mirrors the outline with the picture, and we do not.
  const [first, second, third, fourth] = radius
  const { outline } = framed.outline
    ? freeGeometry(frame, framed.outline, mirrored)
    : geometryOf(frame, mirrored ? [second, first, fourth, third] : radius)
  return xml`
    <p:pic>
      <p:nvPicPr>
        ${identityXml(page, framed)}<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/>
      </p:nvPicPr>
      <p:blipFill>${blipXml(page, picture, crop)}</p:blipFill>
      <p:spPr>${frameXml(frame, mirrored)}${outline}${decorXml(page, framed)}</p:spPr>
    </p:pic>`
}
