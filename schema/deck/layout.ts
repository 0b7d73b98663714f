// A deck's Y.Doc:
//
//   meta    { name, categoryId }
//   slides  { <id>: { type, order, deleted?, title: Y.Text, settings: { ... },
//                     options: { <id>: { order, deleted?, text: Y.Text, correct } } } }
//
// Lists are id-keyed maps with order keys, because concurrent moves in a Y.Array duplicate items.
// Deleting sets a flag, so that an undo brings back what a colleague typed meanwhile. Nested types are
// created with their parent: of two created concurrently under one key, one would be lost.
// Changes to this layout must be additive, since an offline client can return at any time.
import * as Y from 'yjs'

export type YRecord = Y.Map<unknown>

export interface Entry {
  id: string
  order: string
  record: YRecord
}

const ID = /^[\w-]{1,32}$/

export const metaOf = (doc: Y.Doc): YRecord => doc.getMap('meta')
export const slidesOf = (doc: Y.Doc): YRecord => doc.getMap('slides')

export function childRecord(parent: YRecord | undefined, key: string): YRecord | undefined {
  const child = parent?.get(key)
  return child instanceof Y.Map ? child : undefined
}

export function childText(parent: YRecord | undefined, key: string): Y.Text | undefined {
  const child = parent?.get(key)
  return child instanceof Y.Text ? child : undefined
}

/** A list's records that are not deleted, in order. Keys compare with `<`: `localeCompare` misorders them. */
export function entriesOf(list: YRecord | undefined): Entry[] {
  const entries: Entry[] = []
  list?.forEach((record, id) => {
    if (!(record instanceof Y.Map) || !ID.test(id) || record.get('deleted') === true) return
    const order: unknown = record.get('order')
    entries.push({ id, order: typeof order === 'string' ? order : '', record })
  })
  return entries.sort((a, b) => ((a.order === b.order ? a.id < b.id : a.order < b.order) ? -1 : 1))
}
