// Formatting a whole text. Within a text that is being edited, Tiptap's binding writes instead.
import * as Y from 'yjs'
import { listed } from '../../elements/text/lists.ts'
import { type Paragraph, type Run, richText, TEXT_FLAGS } from '../../elements/text/rich-text.ts'
import type { TextBox } from '../../elements/text/text-box.ts'
import { type ElementRef, elementRecord } from '../document.ts'
import { transact } from '../records.ts'
import { bodyOf, newParagraph, paragraphOf, paragraphsOf, rewriteBody, VALUE_MARKS } from '../stored-text.ts'
import { type Selection, setProps } from './elements.ts'
import { clearCellStyles } from './table.ts'

export type TextStyle = Pick<
  TextBox,
  'font' | 'size' | 'color' | 'bold' | 'italic' | 'underline' | 'strike' | 'align' | 'lineHeight'
>

/** What only runs can have, or their lack of it. */
export type RunMarks = { [Name in 'script' | 'highlight']?: Run[Name] | null }

/** All that a run can say but its link. */
export const FORMATTING = [...TEXT_FLAGS, ...VALUE_MARKS]

/** The attribute by which a paragraph sets a style aside, where it is named otherwise. */
const OVERRIDES: Record<string, string> = { color: 'markerColor', spacing: 'spaceBefore' }

function eachParagraph(
  doc: Y.Doc,
  { slideId, ids }: Selection,
  change: (paragraph: Y.XmlElement, at: number, before: Paragraph[]) => void,
): void {
  transact(doc, () => {
    for (const elementId of ids) {
      const body = bodyOf(elementRecord(doc, { slideId, elementId }))
      const paragraphs = body ? paragraphsOf(body) : []
      const before = paragraphs.map(paragraphOf)
      for (const [at, paragraph] of paragraphs.entries()) change(paragraph, at, before)
    }
  })
}

function mark(paragraph: Y.XmlElement, marks: object): void {
  for (const text of paragraph.toArray()) if (text instanceof Y.XmlText) text.format(0, text.length, marks)
}

/** Takes away what the elements' paragraphs and runs say of these styles. */
export function clearStyles(doc: Y.Doc, selection: Selection, names: readonly string[]): void {
  const cleared = Object.fromEntries(names.map((name) => [name, null]))
  eachParagraph(doc, selection, (paragraph) => {
    for (const name of names) paragraph.removeAttribute(OVERRIDES[name] ?? name)
    mark(paragraph, cleared)
  })
}

/** Sets the elements' own style, and takes away what their paragraphs, runs and cells said instead. */
export function formatText(
  doc: Y.Doc,
  selection: Selection,
  style: Partial<TextStyle & Pick<TextBox, 'spacing'>>,
): void {
  const names = Object.keys(style)
  transact(doc, () => {
    setProps(doc, selection, style)
    clearStyles(doc, selection, names)
    for (const elementId of selection.ids)
      clearCellStyles(doc, { slideId: selection.slideId, elementId }, names)
  })
}

export function markText(doc: Y.Doc, selection: Selection, marks: RunMarks): void {
  const stored = Object.fromEntries(Object.entries(marks).map(([name, value]) => [name, value && { value }]))
  eachParagraph(doc, selection, (paragraph) => mark(paragraph, stored))
}

export function setList(doc: Y.Doc, selection: Selection, list: Paragraph['list']): void {
  eachParagraph(doc, selection, (paragraph, at, before) => {
    for (const [name, value] of Object.entries(listed(before, at, list)))
      if (value === null) paragraph.removeAttribute(name)
      else (paragraph as Y.XmlElement<Record<string, string | number>>).setAttribute(name, value)
  })
}

export function replaceText(doc: Y.Doc, ref: ElementRef, paragraphs: readonly Paragraph[]): void {
  const body = bodyOf(elementRecord(doc, ref))
  if (body) transact(doc, () => rewriteBody(body, richText.parse(paragraphs)))
}

/** The text for an editor to bind to. Two people can each delete one of its two paragraphs: then it gets one. */
export function editableBody(doc: Y.Doc, ref: ElementRef): Y.XmlFragment | undefined {
  const body = bodyOf(elementRecord(doc, ref))
  if (body?.length === 0) transact(doc, () => body.insert(0, [newParagraph({ runs: [] })]))
  return body
}
