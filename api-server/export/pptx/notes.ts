// Speaker's notes, on upright pages under a picture of their slide.
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { runsXml } from './drawing/paragraphs.ts'
import { placeholderXml } from './drawing/placeholder.ts'
import { treeXml } from './drawing/placement.ts'
import { defaultStyleXml, MASTER_COLORS } from './master.ts'
import type { Part } from './package.ts'
import { type Job, startPage } from './page.ts'
import { TEXTS } from './texts.ts'
import { colorMap, themeXml } from './theme.ts'
import { PRESENTATION, xml } from './xml.ts'

export const NOTES_PAGE = { width: 720, height: 960 }
const PICTURE = { x: 72, y: 96, width: 576, height: 324 }
const TEXT = { x: 72, y: 456, width: 576, height: 420 }

/** Notes are printed, so they are dark on white in any deck. */
const theme = 'daylight'
const notesPage = (job: Job, part: Part) =>
  startPage({ ...job, theme }, part, paletteOf({ ...DEFAULT_LOOK, theme }))

export function writeNotesMaster(job: Job): Part {
  const page = notesPage(job, job.parts.add('notesMaster'))
  page.part.relate(job.parts.add('theme').write(themeXml(theme)))
  const places = [
    placeholderXml(page, 'slide', { box: PICTURE }),
    placeholderXml(page, 'notes', { box: TEXT }),
  ]
  return page.part.write(xml`
    <p:notesMaster${PRESENTATION}>
      <p:cSld><p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>${treeXml(places)}</p:cSld>
      ${colorMap(false)}<p:notesStyle><a:lvl1pPr>${defaultStyleXml(page, 16)}</a:lvl1pPr></p:notesStyle>
    </p:notesMaster>`)
}

export function writeNotes(job: Job, master: Part, slide: Part, notes: string): void {
  const page = notesPage(job, job.parts.add('notes'))
  page.part.relate(master)
  page.part.relate(slide)
  slide.relate(page.part)
  const style = xml`<a:rPr lang="${TEXTS[job.host.language].tag}"/>`
  const paragraphs = notes.split('\n').map((line) => xml`<a:p>${runsXml(line, style)}</a:p>`)
  const places = [placeholderXml(page, 'slide'), placeholderXml(page, 'notes', { paragraphs })]
  page.part.write(xml`<p:notes${PRESENTATION}><p:cSld>${treeXml(places)}</p:cSld>${MASTER_COLORS}</p:notes>`)
}
