import { layOutCode, untabbed } from '#render/elements/code.ts'
import { CODE_COLORS } from '#render/notation/code-colors.ts'
import type { ElementOf } from '#schema/elements/element.ts'
import { upright } from '#schema/elements/frame.ts'
import { pictureOf } from '../drawing/origin.ts'
import { groupXml } from '../drawing/placement.ts'
import type { Page } from '../page.ts'
import type { Xml } from '../xml.ts'
import { shapeXml } from './shape.ts'

/** Coloured text on its panel. The numbers are a text of their own, so that the code can be copied without them. */
export function codeXml(page: Page, element: ElementOf<'code'>): Xml {
  const frame = upright(element.frame)
  // LibreOffice ignores a paragraph's own distance between tab stops.
  const source = element.source.split('\n').map(untabbed).join('\n')
  const { code, numbers } = layOutCode(page, { ...element, source })
  const fill = element.fill ?? CODE_COLORS[element.scheme].ground
  const panel = shapeXml(page, { ...element, frame, fill }, { ...code, text: { ...code.text, frame } })
  const gutter = { ...frame, width: code.area.x }
  const bare = {
    kind: 'text',
    frame: gutter,
    radius: [0, 0, 0, 0],
    fill: null,
    border: null,
    shadow: null,
  } satisfies Parameters<typeof shapeXml>[1]
  return groupXml(page, { kind: 'code', link: element.link, origin: pictureOf(element) }, element.frame, [
    panel,
    ...(numbers
      ? [
          shapeXml(page, bare, {
            text: { ...numbers.text, frame },
            area: { ...numbers.area, width: gutter.width - numbers.area.x },
          }),
        ]
      : []),
  ])
}
