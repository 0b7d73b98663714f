import * as Y from 'yjs'

type Decoded = ReturnType<typeof Y.decodeUpdate>
/** Picks the items whose deletion is of no interest. */
type Ignored = (item: Y.Item) => boolean

function isDeleted({ store }: Y.Doc, { client, clock }: Y.ID, length: number, isIgnored?: Ignored): boolean {
  const structs = store.clients.get(client)
  if (!structs || clock + length > Y.getState(store, client)) return false
  for (let at = Y.findIndexSS(structs, clock); ; at++) {
    const struct = structs[at]
    if (!struct || struct.id.clock >= clock + length) return true
    if (!struct.deleted && !(struct instanceof Y.Item && isIgnored?.(struct))) return false
  }
}

export const newStructs = ({ store }: Y.Doc, { structs }: Decoded) =>
  structs.filter(({ id, length }) => id.clock + length > Y.getState(store, id.client))

/** The document's living items that the update deletes. */
export function* deletedItems({ store }: Y.Doc, { ds }: Decoded): Generator<Y.Item> {
  for (const [client, ranges] of ds.clients) {
    const structs = store.clients.get(client) ?? []
    for (const { clock, len } of ranges) {
      if (clock >= Y.getState(store, client)) continue
      for (let at = Y.findIndexSS(structs, clock); ; at++) {
        const struct = structs[at]
        if (!struct || struct.id.clock >= clock + len) break
        if (struct instanceof Y.Item && !struct.deleted) yield struct
      }
    }
  }
}

export function hasNewDeletions(document: Y.Doc, { ds }: Decoded, isIgnored?: Ignored): boolean {
  return [...ds.clients].some(([client, ranges]) =>
    ranges.some(
      ({ clock, len }) => len > 0 && !isDeleted(document, Y.createID(client, clock), len, isIgnored),
    ),
  )
}

/**
 * Whether an update holds anything that the document lacks. Throws if it does not decode. It looks only at
 * what the update names: Yjs's own check takes a snapshot, whose cost grows with the document.
 */
export function isNews(document: Y.Doc, update: Uint8Array): boolean {
  const decoded = Y.decodeUpdate(update)
  return newStructs(document, decoded).length > 0 || hasNewDeletions(document, decoded)
}
