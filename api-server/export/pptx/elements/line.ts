import type { ElementOf } from '#schema/elements/element.ts'
import { around, centreOf } from '#schema/elements/frame.ts'
import { presetXml } from '../drawing/geometry.ts'
import { shadowXml, strokeXml } from '../drawing/ink.ts'
import { frameXml, identityXml } from '../drawing/placement.ts'
import type { Page } from '../page.ts'
import { type Xml, xml } from '../xml.ts'

const ENDS = { none: 'none', arrow: 'triangle', dot: 'oval' }

export function lineXml(page: Page, line: ElementOf<'line'>): Xml {
  const { border, shadow, start, end } = line
  const frame = around(centreOf(line.frame), { width: line.frame.width, height: 0 }, line.frame.rotation)
  const ends = Object.entries({ headEnd: start, tailEnd: end }).map(([tag, style]) => {
    // PowerPoint's ends are three or five times as wide as the line. Ours are nearer to five on a thin one.
    const size = border.width < (style === 'dot' ? 5 : 10) ? 'lg' : 'med'
    return xml`<a:${tag} type="${ENDS[style]}" w="${size}" len="${size}"/>`
  })
  return xml`
    <p:cxnSp>
      <p:nvCxnSpPr>${identityXml(page, line)}<p:cNvCxnSpPr/><p:nvPr/></p:nvCxnSpPr>
      <p:spPr>
        ${frameXml(frame)}${presetXml('line')}${strokeXml(page, border, { ends })}
        ${shadowXml(page, shadow && { ...shadow, spread: 0, inset: false }, frame)}
      </p:spPr>
    </p:cxnSp>`
}
