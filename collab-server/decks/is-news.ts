import * as Y from 'yjs'

function isDeleted({ store }: Y.Doc, client: number, clock: number, length: number): boolean {
  const structs = store.clients.get(client)
  if (!structs || clock + length > Y.getState(store, client)) return false
  for (let at = Y.findIndexSS(structs, clock); ; at++) {
    const struct = structs[at]
    if (!struct || struct.id.clock >= clock + length) return true
    if (!struct.deleted) return false
  }
}

/**
 * Whether an update holds anything that the document lacks. Throws if it does not decode. It looks only at
 * what the update names: Yjs's own check takes a snapshot, whose cost grows with the document.
 */
export function isNews(document: Y.Doc, update: Uint8Array): boolean {
  const { structs, ds } = Y.decodeUpdate(update)
  return (
    structs.some(({ id, length }) => id.clock + length > Y.getState(document.store, id.client)) ||
    [...ds.clients].some(([client, ranges]) =>
      ranges.some(({ clock, len }) => len > 0 && !isDeleted(document, client, clock, len)),
    )
  )
}
