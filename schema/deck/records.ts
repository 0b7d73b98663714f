// How commands write lists, fields and texts.
import { generateNKeysBetween } from 'fractional-indexing'
import { simpleDiffString } from 'lib0/diff'
import { equalityDeep } from 'lib0/function'
import { nanoid } from 'nanoid'
import * as Y from 'yjs'
import { childText, type Entry, entriesOf, type YRecord } from './document.ts'
import { makeRoom } from './order.ts'

/** The origin of every command's transaction. Updates from colleagues and from storage have others. */
export const LOCAL = Symbol('local edit')

export type NewEntry = readonly [id: string, fields: object]

export const newId = (): string => nanoid(8)
export const newRecord = (fields: object): YRecord => new Y.Map(Object.entries(fields))
export const withIds = (records: readonly object[]): NewEntry[] => records.map((fields) => [newId(), fields])

export const transact = <Result>(doc: Y.Doc, write: () => Result): Result => doc.transact(write, LOCAL)

/** A list that goes into the document with its parent. */
export function newList(entries: readonly NewEntry[]): YRecord {
  const keys = generateNKeysBetween(null, null, entries.length)
  return new Y.Map(entries.map(([id, fields], at) => [id, newRecord({ ...fields, order: keys[at] })]))
}

/** Adds records before `siblings[index]`, and returns their ids. */
export function insert(
  list: YRecord,
  index: number,
  entries: readonly NewEntry[],
  siblings = entriesOf(list),
): string[] {
  const keys = makeRoom(siblings, Math.min(index, siblings.length), entries.length)
  return entries.map(([id, fields], at) => {
    list.set(id, newRecord({ ...fields, order: keys[at] }))
    return id
  })
}

/** Moves records, in their order, to `index` among the siblings that stay. */
export function move(siblings: readonly Entry[], ids: readonly string[], index: number): void {
  const moving = siblings.filter(({ id }) => ids.includes(id))
  const staying = siblings.filter(({ id }) => !ids.includes(id))
  const at = Math.max(0, Math.min(index, staying.length))
  if (moving.every((entry, offset) => siblings[at + offset] === entry)) return
  const keys = makeRoom(staying, at, moving.length)
  for (const [offset, { record }] of moving.entries()) record.set('order', keys[offset])
}

/** Writes the fields that differ, so that a change of nothing is no step to undo. */
export function setFields(doc: Y.Doc, record: YRecord | undefined, fields: object): void {
  transact(doc, () => {
    for (const [key, value] of Object.entries(fields))
      if (!equalityDeep(record?.get(key), value)) record?.set(key, value)
  })
}

/** Writes only the changed stretch, so that two people can type in one text. */
export function changeText(target: Y.Text, from: string, to: string): void {
  const change = simpleDiffString(from, to)
  target.delete(change.index, change.remove)
  target.insert(change.index, change.insert)
}

export function setText(doc: Y.Doc, record: YRecord | undefined, key: string, text: string): void {
  transact(doc, () => {
    const target = childText(record, key) ?? record?.set(key, new Y.Text())
    if (target) changeText(target, target.toString(), text)
  })
}
