// Rich text. Every run states its whole style, so that it looks the same whatever it would inherit.

import { numberingOf } from '#render/text/markers.ts'
import { type ShownRun, shownText } from '#render/text/shown-text.ts'
import { INDENT, type ParagraphStyle, paragraphStyles, SCRIPT, strutOf } from '#render/text/text-style.ts'
import type { Frame } from '#schema/elements/frame.ts'
import type { Paragraph } from '#schema/elements/text/rich-text.ts'
import type { StyledText, TextBox } from '#schema/elements/text/text-box.ts'
import type { Page } from '../page.ts'
import { TEXTS } from '../texts.ts'
import { typeface } from '../theme.ts'
import { bit, centipoints, emu, percent } from '../units.ts'
import { type Xml, xml } from '../xml.ts'
import { colorXml, fillXml, inkOf, shadowXml, strokeXml } from './ink.ts'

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

function styleXml(page: Page, text: Lettered, run: Omit<ShownRun, 'text'>, scale: number, tag = 'rPr'): Xml {
  const size = (run.size ?? text.size) * scale
  const { textStroke, textShadow, frame } = text
  const width = Math.min(textStroke?.width ?? 0, size * WIDEST_STROKE)
  return xml`
    <a:${tag} lang="${TEXTS[page.host.language].tag}" sz="${Math.max(100, centipoints(size))}"
      b="${bit(!run.code && (run.bold || text.bold))}" i="${bit(!run.code && (run.italic || text.italic))}"
      ${(run.underline || text.underline || run.link !== undefined) && xml` u="sng"`}
      ${(run.strike || text.strike) && xml` strike="sngStrike"`}
      ${run.script && xml` baseline="${percent(SCRIPT[run.script])}"`}>
      ${textStroke && strokeXml(page, { ...textStroke, width, style: 'solid' })}
      ${fillXml(page, run.color ?? inkOf(page, { color: text.color, fill: run.highlight ?? text.fill }))}
      ${shadowXml(page, textShadow, frame)}
      ${run.highlight && xml`<a:highlight>${colorXml(page, run.highlight)}</a:highlight>`}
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

const NUMERALS = { 1: 'arabic', a: 'alphaLc', A: 'alphaUc', i: 'romanLc', I: 'romanUc' }
const ENDINGS = { '#': 'Plain', '#.': 'Period', '#)': 'ParenR', '(#)': 'ParenBoth' }
const SCHEMES = new Map(
  Object.entries(NUMERALS).flatMap(([first, numeral]) =>
    Object.entries(ENDINGS).map(([form, ending]) => [form.replace('#', first), numeral + ending]),
  ),
)

function markerXml(page: Page, paragraph: Paragraph, { marker }: ParagraphStyle): Xml {
  const { list, start = 1, markerColor } = paragraph
  if (!marker) return xml`<a:buNone/>`
  const sign =
    list === 'number'
      ? xml`<a:buFont typeface="+mn-lt"/>
        <a:buAutoNum type="${SCHEMES.get(numberingOf(paragraph))}"${start > 1 && xml` startAt="${start}"`}/>`
      : xml`<a:buFont typeface="Arial"/><a:buChar char="${marker.text}"/>`
  return xml`${markerColor && xml`<a:buClr>${colorXml(page, markerColor)}</a:buClr>`}${sign}`
}

function layoutXml(page: Page, paragraph: Paragraph, style: ParagraphStyle): Xml {
  const { list, level = 0 } = paragraph
  const { indent, align, lineHeight, spaceBefore, marker, strut, tabSize } = style
  const hang = marker ? strut.size * (list === 'bullet' ? 0.9 : INDENT) : 0
  return xml`
    <a:pPr marL="${emu(indent)}" indent="${emu(style.firstLine ?? -hang)}" lvl="${level}" algn="${ALIGNS[align]}"
      ${tabSize !== undefined && xml` defTabSz="${emu(tabSize)}"`}>
      <a:lnSpc><a:spcPct val="${percent(lineHeight / SINGLE)}"/></a:lnSpc>
      <a:spcBef><a:spcPts val="${centipoints(spaceBefore)}"/></a:spcBef>
      ${markerXml(page, paragraph, style)}
    </a:pPr>`
}

/** `scale` is how far the text has shrunk to fit. */
export function paragraphsXml(page: Page, typed: Lettered, scale = 1): Xml[] {
  const text = { ...typed, body: shownText(page.host, typed).text.body }
  return paragraphStyles(text, page.palette, scale).map((style, at) => {
    const paragraph = text.body[at] ?? { runs: [] }
    const strut = strutOf(paragraph)
    const runs = paragraph.runs.map((run) =>
      runsXml(
        // Without tab stops, a tab is drawn as a space in the editor.
        style.tabSize ? run.text : run.text.replaceAll('\t', ' '),
        styleXml(page, text, /[^\n]/.test(run.text) ? run : strut, scale),
      ),
    )
    const last = paragraph.runs.at(-1)
    const end = (!last || last.text.endsWith('\n')) && styleXml(page, text, strut, scale, 'endParaRPr')
    return xml`<a:p>${layoutXml(page, paragraph, style)}${runs}${end}</a:p>`
  })
}
