// Rich text in the document, in the form that Tiptap's binding edits: `paragraph` elements that hold texts
// and `hardBreak` elements. A text's attributes are its marks: `bold: {}`, `size: { value: 40 }`,
// `link: { href }`. The binding's own converter would delete from the document what it does not know.
import * as Y from 'yjs'
import { type Paragraph, type Run, TEXT_FLAGS } from '../elements/text/rich-text.ts'
import type { YRecord } from './document.ts'

export const VALUE_MARKS = ['font', 'size', 'color'] as const

type Marks = Record<string, { value?: unknown; href?: unknown } | null | undefined>

export function bodyOf(record: YRecord | undefined): Y.XmlFragment | undefined {
  const body = record?.get('body')
  return body instanceof Y.XmlFragment ? body : undefined
}

export const paragraphsOf = (body: Y.XmlFragment): Y.XmlElement[] =>
  body.toArray().filter((node) => node instanceof Y.XmlElement)

/** A run as it is stored, before it is validated. */
export function runOf(text: unknown, marks: Marks = {}): object {
  const run: Record<string, unknown> = { text }
  for (const name of TEXT_FLAGS) if (marks[name]) run[name] = true
  for (const name of VALUE_MARKS) if (marks[name]) run[name] = marks[name].value
  if (marks.link) run.link = marks.link.href
  return run
}

/** The paragraphs as they are stored, before they are validated. */
export function readBody(body: Y.XmlFragment): object[] {
  return paragraphsOf(body).map((paragraph) => ({
    ...paragraph.getAttributes(),
    runs: paragraph.toArray().flatMap((node) => {
      if (!(node instanceof Y.XmlText))
        return node instanceof Y.XmlElement && node.nodeName === 'hardBreak' ? [{ text: '\n' }] : []
      const delta: { insert: unknown; attributes?: Marks }[] = node.toDelta()
      return delta.map(({ insert, attributes }) => runOf(insert, attributes))
    }),
  }))
}

function marksOf(run: Run): Marks {
  const marks: Marks = {}
  for (const name of TEXT_FLAGS) if (run[name]) marks[name] = {}
  for (const name of VALUE_MARKS) if (run[name] !== undefined) marks[name] = { value: run[name] }
  if (run.link) marks.link = { href: run.link }
  return marks
}

/** Even an empty one has a text, for two people to type the first letters into. */
export function newParagraph({ runs, ...style }: Paragraph): Y.XmlElement {
  const lines: { insert: string; attributes: Marks }[][] = [[]]
  for (const run of runs) {
    for (const [at, insert] of run.text.split('\n').entries()) {
      if (at > 0) lines.push([])
      if (insert) lines.at(-1)?.push({ insert, attributes: marksOf(run) })
    }
  }
  const paragraph = new Y.XmlElement<Record<string, string | number>>('paragraph')
  for (const [name, value] of Object.entries(style)) paragraph.setAttribute(name, value)
  paragraph.insert(
    0,
    lines.flatMap((delta, at) => {
      const text = new Y.XmlText()
      text.applyDelta(delta)
      return at > 0 ? [new Y.XmlElement('hardBreak'), text] : [text]
    }),
  )
  return paragraph as Y.XmlElement
}

export function newBody(paragraphs: readonly Paragraph[]): Y.XmlFragment {
  const body = new Y.XmlFragment()
  body.insert(0, paragraphs.map(newParagraph))
  return body
}
