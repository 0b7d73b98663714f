// A deck's Y.Doc:
//
//   meta      { name, categoryId, theme, ...settings }
//   sections  { <id>: { order, deleted?, name } }
//   slides    { <id>: { type, order, deleted?, hidden?, background?, answers?,
//                       title: Y.Text, notes: Y.Text, settings: { ... },
//                       options: { <id>: { order, deleted?, text: Y.Text, correct,
//                                          pair?: Y.Text, picture?, weight?, color? } },
//                       elements: { <id>: { kind, order, deleted?, ...properties } } } }
//   comments  see `comments.ts`
//
// An element stores only the properties that differ from its kind's defaults. Its `body` is a Y.XmlFragment
// (`stored-text.ts`) and its `cells` are nested lists (`stored-grid.ts`). Sections and slides share one
// order: a section holds the slides between it and the next one.
//
// Lists are id-keyed maps with order keys, because concurrent moves in a Y.Array duplicate items.
// Deleting sets a flag, so that an undo brings back what a colleague typed meanwhile. Nested types are
// created with their parent: of two created concurrently under one key, one would be lost.
// Changes to this layout must be additive, since an offline client can return at any time.
import * as Y from 'yjs'
import { RECORD_ID } from '../design/fields.ts'

export type YRecord = Y.Map<unknown>

export interface Entry {
  id: string
  order: string
  record: YRecord
}

export interface ElementRef {
  slideId: string
  elementId: string
}

export const metaOf = (doc: Y.Doc): YRecord => doc.getMap('meta')
export const slidesOf = (doc: Y.Doc): YRecord => doc.getMap('slides')
export const sectionsOf = (doc: Y.Doc): YRecord => doc.getMap('sections')
export const rootsOf = (doc: Y.Doc): YRecord[] => [metaOf(doc), slidesOf(doc), sectionsOf(doc)]

export function childRecord(parent: YRecord | undefined, key: string): YRecord | undefined {
  const child = parent?.get(key)
  return child instanceof Y.Map ? child : undefined
}

export function childText(parent: YRecord | undefined, key: string): Y.Text | undefined {
  const child = parent?.get(key)
  // An XmlText is a Text too, but its `toString` gives markup, and can throw.
  return child instanceof Y.Text && !(child instanceof Y.XmlText) ? child : undefined
}

export const slideRecord = (doc: Y.Doc, slideId: string) => childRecord(slidesOf(doc), slideId)
export const elementsOf = (doc: Y.Doc, slideId: string) => childRecord(slideRecord(doc, slideId), 'elements')
export const elementRecord = (doc: Y.Doc, { slideId, elementId }: ElementRef) =>
  childRecord(elementsOf(doc, slideId), elementId)

/** The records of one list or several that are not deleted, in order. Keys compare with `<`: `localeCompare` misorders them. */
export function entriesOf(...lists: (YRecord | undefined)[]): Entry[] {
  const entries: Entry[] = []
  for (const list of lists) {
    list?.forEach((record, id) => {
      if (!(record instanceof Y.Map) || !RECORD_ID.test(id) || record.get('deleted') === true) return
      const order: unknown = record.get('order')
      entries.push({ id, order: typeof order === 'string' ? order : '', record })
    })
  }
  return entries.sort((a, b) => ((a.order === b.order ? a.id < b.id : a.order < b.order) ? -1 : 1))
}

/** Sections and slides together. */
export const outlineOf = (doc: Y.Doc): Entry[] => entriesOf(slidesOf(doc), sectionsOf(doc))
