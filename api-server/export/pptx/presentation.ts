// The parts that name the others.
import type { Deck } from '#schema/deck/deck.ts'
import { SLIDE_SIZE } from '#schema/elements/frame.ts'
import { cleanLine } from '#schema/text.ts'
import { SCHEMAS } from '../office-xml.ts'
import { MASTER_ID, type Master } from './master.ts'
import { NOTES_PAGE } from './notes.ts'
import type { Part } from './package.ts'
import type { Job } from './page.ts'
import { TEXTS } from './texts.ts'
import { emu } from './units.ts'
import { PRESENTATION, type Xml, xml } from './xml.ts'

const FIRST_SLIDE_ID = 256

/** Where there are sections, PowerPoint wants every slide in one. */
function sectionsXml({ host }: Job, { sections, slides }: Deck): Xml | undefined {
  const [first] = sections
  if (!first) return undefined
  const all =
    first.start > 0 ? [{ name: TEXTS[host.language].firstSection, start: 0 }, ...sections] : sections
  const ids = slides.map((_, at) => xml`<p14:sldId id="${FIRST_SLIDE_ID + at}"/>`)
  const each = all.map(
    ({ name, start }, at) => xml`
      <p14:section name="${cleanLine(name) || at + 1}"
        id="{00000000-0000-4000-8000-${String(at + 1).padStart(12, '0')}}">
        <p14:sldIdLst>${ids.slice(start, all[at + 1]?.start)}</p14:sldIdLst>
      </p14:section>`,
  )
  return xml`
    <p:extLst><p:ext uri="{521415D9-36F7-43E2-AB2F-B90AF26B5E84}">
      <p14:sectionLst xmlns:p14="http://schemas.microsoft.com/office/powerpoint/2010/main">${each}</p14:sectionLst>
    </p:ext></p:extLst>`
}

export function writePresentation(job: Job, deck: Deck, master: Master, notesMaster: Part | undefined): Part {
  const part = job.parts.add('presentation')
  const masters = xml`<p:sldMasterId id="${MASTER_ID}" r:id="${part.relate(master.part)}"/>`
  const slides = Array.from(
    job.slides.values(),
    (slide, at) => xml`<p:sldId id="${FIRST_SLIDE_ID + at}" r:id="${part.relate(slide)}"/>`,
  )
  const notes = notesMaster && xml`<p:notesMasterId r:id="${part.relate(notesMaster)}"/>`
  part.relate(master.theme)
  part.relate(job.parts.add('showSettings').write(xml`<p:presentationPr${PRESENTATION}/>`))
  return part.write(xml`
    <p:presentation${PRESENTATION}>
      <p:sldMasterIdLst>${masters}</p:sldMasterIdLst>
      ${notes && xml`<p:notesMasterIdLst>${notes}</p:notesMasterIdLst>`}
      <p:sldIdLst>${slides}</p:sldIdLst>
      <p:sldSz cx="${emu(SLIDE_SIZE.width)}" cy="${emu(SLIDE_SIZE.height)}"/>
      <p:notesSz cx="${emu(NOTES_PAGE.width)}" cy="${emu(NOTES_PAGE.height)}"/>
      <p:defaultTextStyle><a:defPPr><a:defRPr lang="${TEXTS[job.host.language].tag}"/></a:defPPr></p:defaultTextStyle>
      ${sectionsXml(job, deck)}
    </p:presentation>`)
}

export const writeProperties = ({ parts }: Job, { name }: Deck): Part =>
  parts.add('properties').write(xml`
    <cp:coreProperties xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties"
      xmlns:dc="http://purl.org/dc/elements/1.1/">
      <dc:title>${cleanLine(name)}</dc:title><dc:creator>Rostra</dc:creator>
    </cp:coreProperties>`)
