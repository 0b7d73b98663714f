import { type Box, upright } from '#schema/elements/frame.ts'
import type { Page } from '../page.ts'
import { TEXTS } from '../texts.ts'
import { type Xml, xml } from '../xml.ts'
import { presetXml } from './geometry.ts'
import { frameXml, identityXml } from './placement.ts'

const PLACES = {
  title: xml`type="title"`,
  text: xml`type="body" idx="1"`,
  content: xml`idx="1"`,
  notes: xml`type="body" idx="1"`,
  slide: xml`type="sldImg" idx="2"`,
}

/** A place on a master, a layout or a page of notes. Without a box it is where its master has it. */
export function placeholderXml(
  page: Page,
  kind: keyof typeof PLACES,
  { box, paragraphs }: { box?: Box; paragraphs?: Xml[] } = {},
): Xml {
  const { shapes, tag } = TEXTS[page.host.language]
  const prompt = xml`<a:p><a:r><a:rPr lang="${tag}"/><a:t>${shapes[kind]}</a:t></a:r></a:p>`
  const anchor = kind === 'title' && xml` anchor="ctr"`
  const body = xml`<p:txBody><a:bodyPr${anchor}/><a:lstStyle/>${paragraphs ?? prompt}</p:txBody>`
  return xml`
    <p:sp>
      <p:nvSpPr>
        ${identityXml(page, { kind })}<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
        <p:nvPr><p:ph ${PLACES[kind]}/></p:nvPr>
      </p:nvSpPr>
      <p:spPr>${box && [frameXml(upright(box)), presetXml('rect')]}</p:spPr>
      ${kind !== 'slide' && body}
    </p:sp>`
}
