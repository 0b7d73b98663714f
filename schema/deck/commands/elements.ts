import type * as Y from 'yjs'
import type { Frames } from '../../elements/arrange.ts'
import type { SlideElement } from '../../elements/element.ts'
import { kindOf, validProps } from '../../elements/registry.ts'
import { LIMITS } from '../../plans/limits.ts'
import { type Entry, elementRecord, elementsOf, entriesOf } from '../document.ts'
import { insert, move, newId, setFields, transact } from '../records.ts'
import { NESTED_PROPS, newElements } from '../stored-element.ts'

/** Some of a slide's elements. */
export interface Selection {
  slideId: string
  ids: readonly string[]
}

export type ElementChanges = Partial<SlideElement>

/** Adds them on top, or at `index` from the back, and returns their ids. None, unless the slide has room for all. */
export function addElements(
  doc: Y.Doc,
  slideId: string,
  drafts: readonly object[],
  index = Number.POSITIVE_INFINITY,
): string[] {
  const list = elementsOf(doc, slideId)
  if (!list || entriesOf(list).length + drafts.length > LIMITS.elementsPerSlide) return []
  return transact(doc, () => insert(list, index, newElements(drafts)))
}

/** Each element takes those of the changes that its kind has. */
export function setProps(doc: Y.Doc, { slideId, ids }: Selection, changes: ElementChanges): void {
  const plain = Object.fromEntries(Object.entries(changes).filter(([name]) => !NESTED_PROPS.includes(name)))
  transact(doc, () => {
    for (const elementId of ids) {
      const record = elementRecord(doc, { slideId, elementId })
      setFields(doc, record, validProps(kindOf(record?.get('kind')), plain))
    }
  })
}

/** A locked element stays where it is. */
export function setFrames(doc: Y.Doc, slideId: string, frames: Frames): void {
  transact(doc, () => {
    for (const [elementId, frame] of Object.entries(frames)) {
      const isLocked = elementRecord(doc, { slideId, elementId })?.get('locked') === true
      if (!isLocked) setProps(doc, { slideId, ids: [elementId] }, { frame })
    }
  })
}

/** A locked element stays. */
export function deleteElements(doc: Y.Doc, { slideId, ids }: Selection): void {
  transact(doc, () => {
    for (const elementId of ids) {
      const record = elementRecord(doc, { slideId, elementId })
      if (record?.get('locked') !== true) setFields(doc, record, { deleted: true })
    }
  })
}

/** Moves elements in the layer order, to `index` from the back among the others. */
export function placeElements(doc: Y.Doc, { slideId, ids }: Selection, index: number): void {
  transact(doc, () => move(entriesOf(elementsOf(doc, slideId)), ids, index))
}

/** How many other elements lie under the topmost or the lowest of these. */
function depthOf(doc: Y.Doc, { slideId, ids }: Selection, end: 'top' | 'bottom'): number {
  const layers = entriesOf(elementsOf(doc, slideId))
  const isOwn = ({ id }: Entry) => ids.includes(id)
  const edge = end === 'top' ? layers.findLastIndex(isOwn) : layers.findIndex(isOwn)
  return layers.slice(0, Math.max(0, edge)).filter((entry) => !isOwn(entry)).length
}

/** Moves elements `by` layers towards the front, or towards the back if it is negative. */
export function restack(doc: Y.Doc, selection: Selection, by: number): void {
  placeElements(doc, selection, depthOf(doc, selection, by > 0 ? 'top' : 'bottom') + by)
}

/** Groups do not nest: members of other groups join the new one. It lies where its topmost member did. */
export function groupElements(doc: Y.Doc, selection: Selection): void {
  transact(doc, () => {
    setProps(doc, selection, { group: newId() })
    placeElements(doc, selection, depthOf(doc, selection, 'top'))
  })
}
