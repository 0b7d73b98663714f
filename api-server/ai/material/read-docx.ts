// Names have no prefixes here, so strict and transitional files read alike. The package has already put one
// alternative in the place of each choice, so a text box comes once.
import { ApiError } from '#schema/api/errors.ts'
import type { Archive } from '../../import/archive.ts'
import { openPackage, targetOf, unlessDamaged } from '../../import/pptx/package.ts'
import { symbolOf, withSymbols } from '../../import/slides/symbol-text.ts'
import { child, childrenOf, textIn, type XmlNode } from '../../import/xml.ts'
import { equationText } from './docx-equation.ts'
import { raised, rowLine } from './plain-lines.ts'

/** Deleted and moved text, the reading above a character, and properties. */
const UNSAID = /^(del|moveFrom|rt|\w+Pr)$/
const SIGNS = new Map(Object.entries({ tab: ' ', ptab: ' ', br: ' ', cr: ' ', noBreakHyphen: '-' }))
const CONTENTS_STYLE = /^(toc ?(\d|heading)|table of figures)$/i
const CONTENTS_FIELD = /^\s*(TOC|INDEX)\b/i
/** Styles may be based on each other in a ring. */
const STYLE_DEPTH = 20

const valueAt = (node: XmlNode | undefined, ...path: string[]) => child(node, ...path)?.attributes.val

/** A table of contents, or a form's prompt such as "Click to enter text". */
const isFurniture = (node: XmlNode) =>
  valueAt(node, 'sdtPr', 'docPartObj', 'docPartGallery') === 'Table of Contents' ||
  child(node, 'sdtPr', 'showingPlcHdr') !== undefined ||
  CONTENTS_FIELD.test(node.attributes.instr ?? '')

/** A content control may wrap a cell. */
const cellsOf = (node: XmlNode): XmlNode[] => (node.name === 'tc' ? [node] : node.children.flatMap(cellsOf))

interface Paragraph {
  style: string | undefined
  /** The lines of its text boxes, which follow it. */
  boxes: string[]
}

function paragraphsOf(body: XmlNode, styleList: XmlNode | undefined): string[] {
  const styles = new Map(childrenOf(styleList, 'style').map((style) => [style.attributes.styleId, style]))
  /** The fields that are open. One may span paragraphs, and its code ends where its result starts. */
  let fields: { code: string; isShown: boolean }[] = []

  function inherited(id: string | undefined, name: string, depth = 0): XmlNode | undefined {
    const style = id && depth < STYLE_DEPTH ? styles.get(id) : undefined
    return style && (child(style, 'rPr', name) ?? inherited(valueAt(style, 'basedOn'), name, depth + 1))
  }

  function followField(node: XmlNode): void {
    const [field, mark] = [fields.at(-1), node.attributes.fldCharType]
    if (mark === 'begin') fields.push({ code: '', isShown: false })
    else if (mark === 'end') fields.pop()
    else if (field && mark === 'separate') field.isShown = !CONTENTS_FIELD.test(field.code)
    else if (field && node.name === 'instrText') field.code += textIn(node)
  }

  function runText(run: XmlNode, paragraph: Paragraph): string {
    const property = (name: string) =>
      child(run, 'rPr', name) ??
      inherited(valueAt(run, 'rPr', 'rStyle'), name) ??
      inherited(paragraph.style, name)
    const vanish = property('vanish')
    const isHidden = vanish && !/^(0|false|off)$/.test(vanish.attributes.val ?? '')
    let text = ''
    for (const node of run.children) {
      followField(node)
      if (isHidden || fields.some(({ isShown }) => !isShown)) continue
      const { font = '', char = '' } = node.attributes
      if (node.name === 't') text += withSymbols(textIn(node), property('rFonts')?.attributes.ascii)
      else if (node.name === 'sym') text += symbolOf(font, Number.parseInt(char, 16)) ?? ''
      else text += SIGNS.get(node.name) ?? inline(node, paragraph)
    }
    return property('vertAlign')?.attributes.val === 'superscript' ? raised(text) : text
  }

  function inline(node: XmlNode, paragraph: Paragraph): string {
    if (UNSAID.test(node.name) || isFurniture(node)) return ''
    if (node.name === 'r') return runText(node, paragraph)
    if (node.name === 'oMath') return equationText(node)
    if (node.name !== 'txbxContent') return node.children.map((each) => inline(each, paragraph)).join('')
    for (const line of apart(node)) paragraph.boxes.push(line)
    return ''
  }

  function blocks(node: XmlNode): string[] {
    if (UNSAID.test(node.name) || isFurniture(node) || child(node, 'trPr', 'del')) return []
    if (node.name === 'tr') return [rowLine(cellsOf(node).map(blocks))]
    if (node.name !== 'p') return node.children.flatMap(blocks)
    const paragraph: Paragraph = { style: valueAt(node, 'pPr', 'pStyle'), boxes: [] }
    const text = inline(node, paragraph)
    const styleName = valueAt(styles.get(paragraph.style), 'name') ?? paragraph.style ?? ''
    return CONTENTS_STYLE.test(styleName) ? [] : [text, ...paragraph.boxes]
  }

  /** A text box has fields of its own. */
  function apart(box: XmlNode): string[] {
    const outer = fields
    fields = []
    const lines = blocks(box)
    fields = outer
    return lines
  }
  return blocks(body)
}

/** Nothing, for an archive of another kind. */
export async function readDocx(archive: Archive): Promise<string[] | undefined> {
  const parts = openPackage(archive)
  const related = (await unlessDamaged(parts.relatedTo(''))) ?? []
  const path = targetOf({ related }, 'officeDocument') ?? 'word/document.xml'
  if (!parts.entry(path)) return undefined
  const main = await unlessDamaged(parts.part(path))
  if (!main) throw new ApiError('archive_damaged')
  const body = child(main.root, 'body')
  return body && paragraphsOf(body, (await unlessDamaged(parts.part(targetOf(main, 'styles'))))?.root)
}
