// Undo of one's own edits. Yjs's manager groups edits into steps, and undoes the typing in them. Fields and
// new records are undone here, because for those it does harm: after two concurrent writes it
// erases the field, it steps over a colleague's later write, and it deletes a record with their work in it.
import { equalityDeep } from 'lib0/function'
import * as Y from 'yjs'
import { rootsOf, type YRecord } from './document.ts'
import { LOCAL } from './records.ts'
import { textsAlong } from './stored-grid.ts'

type Step = Y.UndoManager['undoStack'][number]
type Items = Step['insertions']

interface FieldChange {
  record: YRecord
  key: string
  before: unknown
  after: unknown
  /** The step made the record. Undoing that sets its flag. */
  isCreation?: true
}

/** The origin of the fields that an undo or a redo writes. */
const REVERT = Symbol('undo')

/** An undo removes my letters first. A paragraph of mine that still has some holds a colleague's. */
function isMineAlone({ content }: Y.Item): boolean {
  const type = content instanceof Y.ContentType ? content.type : undefined
  return !((type instanceof Y.XmlText || type instanceof Y.XmlElement) && type.length > 0)
}

function holdsWorkOfOthers(type: Pick<Y.AbstractType<unknown>, '_map' | '_start'>, me: number): boolean {
  const items = [...type._map.values()]
  for (let item = type._start; item; item = item.right) items.push(item)
  return items.some(
    ({ deleted, id, content }) =>
      !deleted &&
      (id.client !== me || (content instanceof Y.ContentType && holdsWorkOfOthers(content.type, me))),
  )
}

function changesIn({ target: record, changes }: Y.YMapEvent<unknown>): FieldChange[] {
  return [...changes.keys].flatMap(([key, { oldValue: before }]): FieldChange[] => {
    const after = record.get(key)
    if (after instanceof Y.Map)
      return [{ record: after, key: 'deleted', before: true, after: undefined, isCreation: true }]
    return after instanceof Y.AbstractType || before instanceof Y.AbstractType
      ? []
      : [{ record, key, before, after }]
  })
}

/** Takes back the changes that nobody has built on since, and gives what would make them again. */
function revert(doc: Y.Doc, changes: readonly FieldChange[]): FieldChange[] {
  return changes.toReversed().flatMap((change) => {
    const { record, key, before, after, isCreation } = change
    const isShared =
      isCreation &&
      before === true &&
      [record, ...textsAlong(record)].some((type) => holdsWorkOfOthers(type, doc.clientID))
    if (isShared || !equalityDeep(record.get(key), after)) return []
    if (before === undefined) record.delete(key)
    else record.set(key, before)
    return [{ ...change, before: after, after: before }]
  })
}

/** Those of the items that are typing: neither a record's field, nor what a new record came with. */
function typingIn(transaction: Y.Transaction, items: Items, created: ReadonlySet<unknown>): Items {
  const typing = Y.createDeleteSet()
  Y.iterateDeletedStructs(transaction, items, (item) => {
    if (!(item instanceof Y.Item) || item.parent instanceof Y.Map) return
    for (let type = item.parent; type instanceof Y.AbstractType; type = type.parent)
      if (created.has(type)) return
    const ranges = typing.clients.get(item.id.client) ?? []
    ranges.push({ clock: item.id.clock, len: item.length })
    typing.clients.set(item.id.client, ranges)
  })
  return typing
}

export function createUndo(doc: Y.Doc) {
  const manager = new Y.UndoManager(rootsOf(doc), {
    trackedOrigins: new Set([LOCAL]),
    deleteFilter: isMineAlone,
  })
  const fields = new WeakMap<Step, FieldChange[]>()

  // Observers hear of a transaction just before the manager files it under a step.
  let pending: FieldChange[] = []
  for (const root of rootsOf(doc)) {
    root.observeDeep((events, { origin }) => {
      if (!manager.trackedOrigins.has(origin)) return
      pending = pending.concat(
        events.flatMap((event) => (event instanceof Y.YMapEvent ? changesIn(event) : [])),
      )
    })
  }
  function file({ stackItem }: { stackItem: Step }): void {
    fields.set(stackItem, (fields.get(stackItem) ?? []).concat(pending))
    pending = []
  }
  manager.on('stack-item-added', file)
  manager.on('stack-item-updated', file)

  /** Goes back one step that still changes something. */
  function travel(way: 'undo' | 'redo'): void {
    const [from, to] =
      way === 'undo' ? [manager.undoStack, manager.redoStack] : [manager.redoStack, manager.undoStack]
    manager.stopCapturing()
    for (let step = from.pop(); step; step = from.pop()) {
      const [changes, taken] = [fields.get(step) ?? [], step]
      const created = new Set(changes.flatMap(({ record, isCreation }) => (isCreation ? [record] : [])))
      const reverted = doc.transact((transaction) => {
        taken.insertions = typingIn(transaction, taken.insertions, created)
        taken.deletions = typingIn(transaction, taken.deletions, created)
        return revert(doc, changes)
      }, REVERT)
      // Alone on the stack, or the manager would go on to earlier steps when this one has no typing.
      const earlier = from.splice(0, from.length, taken)
      const hadTyping = manager[way]() !== null
      from.push(...earlier)
      if (!hadTyping && reverted.length === 0) continue
      const opposite = (hadTyping && to.pop()) || {
        insertions: Y.createDeleteSet(),
        deletions: Y.createDeleteSet(),
        meta: new Map(),
      }
      fields.set(opposite, reverted)
      to.push(opposite)
      return
    }
  }

  return {
    undo: () => travel('undo'),
    redo: () => travel('redo'),
    canUndo: () => manager.canUndo(),
    canRedo: () => manager.canRedo(),
    /** Makes the next edit a step of its own, however soon it follows. */
    stopCapturing: () => manager.stopCapturing(),
    /** Counts another origin's transactions as this client's edits. */
    track: (origin: unknown) => manager.addTrackedOrigin(origin),
    isOwn: (origin: unknown) => origin === REVERT || manager.trackedOrigins.has(origin),
  }
}
