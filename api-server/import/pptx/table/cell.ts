// A cell has plain text in one style: the one that most of its letters have.

import { markersOf } from '#render/text/markers.ts'
import { type CellStyle, CLEAR } from '#schema/elements/table/cell-style.ts'
import { child, type XmlNode } from '../../xml.ts'
import { colorNodeIn } from '../ink/color.ts'
import { fillNodeIn, fillOf } from '../ink/fill.ts'
import { commonest } from '../samples.ts'
import type { Scope } from '../scope.ts'
import { type FullParagraph, readParagraphs } from '../text/paragraphs.ts'
import type { FullRun } from '../text/runs.ts'
import { ANCHORS, MARGIN, styleForAll } from '../text/text-body.ts'
import { inherited, lookUp, madeUp, numberIn, wordIn } from '../values.ts'
import { type StylePart, styleFill } from './style.ts'

const SCRIPTS = { plain: '0123456789+-−() ', super: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ ', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎ ' }
/** A gradient's direction is worked out as for a square. */
const SQUARE = { width: 1, height: 1 }

/** What the table's style says of the text, as a list style. */
function listStyleOf(parts: StylePart[]): XmlNode {
  const styles = parts.map(({ node }) => child(node, 'tcTxStyle'))
  const flag = (name: string) =>
    styles.map((each) => wordIn(each, name)).find((word) => word && word !== 'def')
  const color = styles.map(colorNodeIn).find(Boolean)
  const font = inherited(styles, 'font', 'fontRef')
  const isMajor = wordIn(font, 'idx') === 'major'
  return styleForAll(
    { b: flag('b'), i: flag('i') },
    color && madeUp('solidFill', {}, color),
    isMajor ? madeUp('latin', { typeface: '+mj-lt' }) : child(font, 'latin'),
  )
}

/** Plain text has raised and lowered digits, without which 10³ would read 103. It has no such letters. */
function lettersOf({ text, script }: FullRun): string | undefined {
  if (!script) return text
  const forms = [...text].map((each) => SCRIPTS[script][SCRIPTS.plain.indexOf(each)])
  return forms.includes(undefined) ? undefined : forms.join('')
}

function plainText(paragraphs: FullParagraph[]): string {
  const markers = markersOf(paragraphs)
  const lines = paragraphs.map(({ runs, level = 0 }, at) => {
    const words = runs.map((run) => lettersOf(run) ?? run.text).join('')
    const marker = words.trim() && markers[at]
    return marker ? `${'  '.repeat(level)}${marker} ${words}` : words
  })
  return lines.join('\n')
}

const typeOf = ({ font, size, color, bold, italic, underline }: FullRun) => ({
  ...{ font, size, color },
  ...{ bold: bold === true, italic: italic === true, underline: underline === true },
})

/** Its style states everything but its sides. */
export function readCell(
  scope: Scope,
  node: XmlNode | undefined,
  parts: StylePart[],
): { text: string; style: CellStyle } {
  const properties = child(node, 'tcPr')
  const lists = [
    listStyleOf(parts),
    child(scope.master, 'txStyles', 'otherStyle'),
    child(scope.main.root, 'defaultTextStyle'),
  ]
  const body = child(node, 'txBody', 'p') ? child(node, 'txBody') : madeUp('txBody', {}, madeUp('p'))
  const paragraphs = readParagraphs(scope, body, lists)
  const written = paragraphs.filter(({ runs }) => runs.some(({ text }) => text.trim()))
  const runs = written.flatMap((each) => each.runs).filter(({ text }) => text.trim())
  const [first] = written.length > 0 ? written : paragraphs
  const type =
    commonest(runs.map(typeOf), (at) => runs[at]?.text.length ?? 0) ?? (first && typeOf(first.first))
  const looks = new Set(runs.map((run) => JSON.stringify(typeOf(run))))
  if (
    looks.size > 1 ||
    runs.some((run) => run.strike || run.highlight || !lettersOf(run)) ||
    written.some(({ align }) => align !== first?.align)
  )
    scope.note('table_text')
  if (runs.some((run) => run.link || run.slide)) scope.note('table_link')

  const own = fillNodeIn([properties])
  const isCrossed = ['lnTlToBr', 'lnBlToTr'].some((name) => child(properties, name, 'solidFill'))
  const isTurned = runs.length > 0 && (wordIn(properties, 'vert') ?? 'horz') !== 'horz'
  if (isCrossed || isTurned || own?.name === 'blipFill') scope.note('table_look')
  if (own?.name === 'pattFill') scope.note('pattern')
  const fill = own
    ? fillOf(scope, own, SQUARE)
    : styleFill(
        scope,
        parts.map((part) => child(part.node, 'tcStyle')),
        SQUARE,
      )
  const margin = (name: string, unset: number) =>
    Math.round(numberIn(properties, name, unset) * scope.scale * 100) / 100
  return {
    // An empty line in tiny type is only a gap, and would be a whole line here.
    text: plainText(
      paragraphs.filter((each) => written.includes(each) || each.first.size > (type?.size ?? 0) / 2),
    ),
    style: {
      ...type,
      fill: fill ?? CLEAR,
      align: first?.align,
      lineHeight: first && Math.round(first.lineHeight * 100) / 100,
      valign: lookUp(ANCHORS, wordIn(properties, 'anchor')) ?? 'top',
      padding: [
        margin('marT', MARGIN.down),
        margin('marR', MARGIN.across),
        margin('marB', MARGIN.down),
        margin('marL', MARGIN.across),
      ],
    },
  }
}
