import * as Y from 'yjs'
import { rootsOf } from './document.ts'

/** The origin of every command's transaction. Updates from colleagues and from storage have others. */
export const LOCAL = Symbol('local edit')

/** An undo removes my letters first. A paragraph of mine that still has some holds a colleague's. */
function isMineAlone({ content }: Y.Item): boolean {
  const type = content instanceof Y.ContentType ? content.type : undefined
  return !((type instanceof Y.XmlText || type instanceof Y.XmlElement) && type.length > 0)
}

/** Undoes this client's own commands, and nobody else's. */
export function createUndo(doc: Y.Doc): Y.UndoManager {
  return new Y.UndoManager(rootsOf(doc), { trackedOrigins: new Set([LOCAL]), deleteFilter: isMineAlone })
}
