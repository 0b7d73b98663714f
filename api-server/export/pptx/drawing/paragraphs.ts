// Rich text. Every run states its whole style, so that it looks the same whatever it would inherit.
import { type ParagraphStyle, paragraphStyles } from '#render/text/text-style.ts'
import type { Frame } from '#schema/elements/frame.ts'
import type { Paragraph, Run } from '#schema/elements/text/rich-text.ts'
import type { StyledText, TextBox } from '#schema/elements/text/text-box.ts'
import type { Page } from '../page.ts'
import { TEXTS } from '../texts.ts'
import { typeface } from '../theme.ts'
import { bit, centipoints, emu, percent } from '../units.ts'
import { type Xml, xml } from '../xml.ts'
import { fillXml, inkOf, shadowXml, strokeXml } from './ink.ts'

export type Lettered = StyledText & Partial<Pick<TextBox, 'textShadow' | 'textStroke'>> & { frame: Frame }

/** PowerPoint's single spacing, in sizes of the type. */
const SINGLE = 1.2
/** PowerPoint strokes over the letters, not around them. A wider share of their size would blot them out. */
const WIDEST_STROKE = 1 / 24
const ALIGNS = { left: 'l', center: 'ctr', right: 'r', justify: 'just' }

/** Without it a link takes the theme's colour for links. */
const OWN_COLOR = xml`
  <a:extLst><a:ext uri="{A12FA001-AC4F-418D-AE19-62706E023703}">
    <ahyp:hlinkClr xmlns:ahyp="http://schemas.microsoft.com/office/drawing/2018/hyperlinkcolor" val="tx"/>
  </a:ext></a:extLst>`

function styleXml(page: Page, text: Lettered, run: Omit<Run, 'text'>, scale: number, tag = 'rPr'): Xml {
  const size = (run.size ?? text.size) * scale
  const { textStroke, textShadow, frame } = text
  const width = Math.min(textStroke?.width ?? 0, size * WIDEST_STROKE)
  return xml`
    <a:${tag} lang="${TEXTS[page.host.language].tag}" sz="${Math.max(100, centipoints(size))}"
      b="${bit(run.bold || text.bold)}" i="${bit(run.italic || text.italic)}"
      ${(run.underline || text.underline || run.link !== undefined) && xml` u="sng"`}
      ${(run.strike || text.strike) && xml` strike="sngStrike"`}>
      ${textStroke && strokeXml(page, { ...textStroke, width, style: 'solid' })}
      ${fillXml(page, run.color ?? inkOf(page, text))}
      ${shadowXml(page, textShadow, frame)}
      ${typeface(run.font ?? text.font)}
      ${run.link && xml`<a:hlinkClick r:id="${page.part.relate(run.link)}">${OWN_COLOR}</a:hlinkClick>`}
    </a:${tag}>`
}

/** Office reads `_x0041_` as the code of a character, but not across two runs. */
export const runsXml = (text: string, style: Xml): Xml[] =>
  text
    .split(/(\n)|(?<=_)(?=x[\da-f]{4}_)/i)
    .filter(Boolean)
    .map((piece) =>
      piece === '\n' ? xml`<a:br>${style}</a:br>` : xml`<a:r>${style}<a:t>${piece}</a:t></a:r>`,
    )

function layoutXml({ list, level = 0 }: Paragraph, style: ParagraphStyle): Xml {
  const { indent, align, lineHeight, spaceBefore, marker, strut } = style
  const hang = marker ? strut.size * (list === 'bullet' ? 0.9 : 1.3) : 0
  const sign =
    list === 'number'
      ? xml`<a:buFont typeface="+mn-lt"/><a:buAutoNum type="${level % 2 ? 'alphaLcParenR' : 'arabicPeriod'}"/>`
      : xml`<a:buFont typeface="Arial"/><a:buChar char="${marker?.text}"/>`
  return xml`
    <a:pPr marL="${emu(indent)}" indent="${emu(-hang)}" lvl="${level}" algn="${ALIGNS[align]}">
      <a:lnSpc><a:spcPct val="${percent(lineHeight / SINGLE)}"/></a:lnSpc>
      <a:spcBef><a:spcPts val="${centipoints(spaceBefore)}"/></a:spcBef>
      ${list ? sign : xml`<a:buNone/>`}
    </a:pPr>`
}

/** `scale` is how far the text has shrunk to fit. */
export function paragraphsXml(page: Page, text: Lettered, scale = 1): Xml[] {
  return paragraphStyles(text, page.palette, scale).map((style, at) => {
    const paragraph = text.body[at] ?? { runs: [] }
    // A tab is drawn as a space in the editor.
    const runs = paragraph.runs.map((run) =>
      runsXml(run.text.replaceAll('\t', ' '), styleXml(page, text, run, scale)),
    )
    const last = paragraph.runs.at(-1)
    const endsEmpty = !last || last.text.endsWith('\n')
    const end = endsEmpty && styleXml(page, text, { size: last?.size }, scale, 'endParaRPr')
    return xml`<a:p>${layoutXml(paragraph, style)}${runs}${end}</a:p>`
  })
}
