// The master has the theme's backdrop, so a slide that is added in PowerPoint looks like the others.
import { isDark } from '#schema/design/color.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { themeBackdrop } from './backdrop.ts'
import { fillXml } from './drawing/ink.ts'
import { placeholderXml } from './drawing/placeholder.ts'
import { treeXml } from './drawing/placement.ts'
import type { Part } from './package.ts'
import { type Job, type Page, startPage } from './page.ts'
import { TEXTS } from './texts.ts'
import { colorMap, themeXml, typeface } from './theme.ts'
import { bit, centipoints, emu } from './units.ts'
import { PRESENTATION, type Xml, xml } from './xml.ts'

/** Masters and layouts share one range of ids, which starts here. */
export const MASTER_ID = 2 ** 31

export const MASTER_COLORS = xml`<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>`

export interface Master {
  part: Part
  theme: Part
  layouts: Record<'obj' | 'titleOnly' | 'blank', Part>
}

const TITLE = { x: 70, y: 44, width: 1140, height: 116 }
const BODY = { x: 70, y: 176, width: 1140, height: 484 }

export const defaultStyleXml = (page: Page, size: number, font: 'heading' | 'body' = 'body'): Xml => xml`
  <a:defRPr sz="${centipoints(size)}" b="${bit(font === 'heading')}">${fillXml(page, 'text')}${typeface(font)}</a:defRPr>`

function stylesXml(page: Page): Xml {
  const levels = [1, 2, 3, 4, 5].map(
    (level) => xml`
      <a:lvl${level}pPr marL="${emu(level * 40)}" indent="${emu(-30)}">
        <a:spcBef><a:spcPts val="1000"/></a:spcBef><a:buFont typeface="Arial"/><a:buChar char="•"/>
        ${defaultStyleXml(page, 32)}
      </a:lvl${level}pPr>`,
  )
  return xml`
    <p:txStyles>
      <p:titleStyle><a:lvl1pPr algn="l">${defaultStyleXml(page, 52, 'heading')}</a:lvl1pPr></p:titleStyle>
      <p:bodyStyle>${levels}</p:bodyStyle>
      <p:otherStyle><a:lvl1pPr>${defaultStyleXml(page, 24)}</a:lvl1pPr></p:otherStyle>
    </p:txStyles>`
}

export function writeMaster(job: Job): Master {
  const { parts, host } = job
  const palette = paletteOf({ ...DEFAULT_LOOK, theme: job.theme })
  const page = startPage(job, parts.add('master'), palette)

  function layout(type: keyof Master['layouts'], ...places: ('title' | 'content')[]): Part {
    const own = startPage(job, parts.add('layout'), palette)
    own.part.relate(page.part)
    return own.part.write(xml`
      <p:sldLayout${PRESENTATION} type="${type}" preserve="1">
        <p:cSld name="${TEXTS[host.language].layouts[type]}">
          ${treeXml(places.map((place) => placeholderXml(own, place)))}
        </p:cSld>
        ${MASTER_COLORS}
      </p:sldLayout>`)
  }

  const layouts = {
    obj: layout('obj', 'title', 'content'),
    titleOnly: layout('titleOnly', 'title'),
    blank: layout('blank'),
  }
  const ids = Object.values(layouts).map(
    (part, at) => xml`<p:sldLayoutId id="${MASTER_ID + at + 1}" r:id="${page.part.relate(part)}"/>`,
  )
  const theme = parts.add('theme').write(themeXml(job.theme))
  page.part.relate(theme)
  const { background, shapes } = themeBackdrop(page)
  const places = [placeholderXml(page, 'title', { box: TITLE }), placeholderXml(page, 'text', { box: BODY })]
  const part = page.part.write(xml`
    <p:sldMaster${PRESENTATION}>
      <p:cSld>${background}${treeXml([...shapes, ...places])}</p:cSld>
      ${colorMap(isDark(palette.colors.background))}<p:sldLayoutIdLst>${ids}</p:sldLayoutIdLst>${stylesXml(page)}
    </p:sldMaster>`)
  return { part, theme, layouts }
}
