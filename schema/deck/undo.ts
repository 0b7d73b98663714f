import * as Y from 'yjs'
import { metaOf, slidesOf } from './layout.ts'

/** The origin of every command's transaction. Updates from colleagues and from storage have others. */
export const LOCAL = Symbol('local edit')

/** Undoes this client's own commands, and nobody else's. */
export function createUndo(doc: Y.Doc): Y.UndoManager {
  return new Y.UndoManager([metaOf(doc), slidesOf(doc)], { trackedOrigins: new Set([LOCAL]) })
}
