// Restoring a version is one more edit, and a small one: it changes only what differs. So it reaches
// colleagues, merges with what an offline one sends later, and can be undone.
import { equalityDeep } from 'lib0/function'
import * as Y from 'yjs'
import { richText } from '../../elements/text/rich-text.ts'
import { childRecord, childText, rootsOf, type YRecord } from '../document.ts'
import { setFields, setText, transact } from '../records.ts'
import { readBody, rewriteBody } from '../stored-text.ts'

/** Deeper than anything that a deck holds. */
const DEPTH = 10

function restoreBody(record: YRecord, key: string, earlier: Y.XmlFragment): void {
  const present = record.get(key)
  const body = present instanceof Y.XmlFragment ? present : record.set(key, new Y.XmlFragment())
  if (!equalityDeep(readBody(body), readBody(earlier))) rewriteBody(body, richText.parse(readBody(earlier)))
}

function restoreRecord(doc: Y.Doc, record: YRecord, earlier: YRecord, depth: number): void {
  if (depth > DEPTH) return
  for (const [key, value] of [...record.entries()]) {
    if (earlier.has(key)) continue
    if (value instanceof Y.Map) setFields(doc, value, { deleted: true })
    else if (value instanceof Y.Text) setText(doc, record, key, '')
    else record.delete(key)
  }
  for (const [key, value] of earlier.entries()) {
    if (value instanceof Y.Map)
      restoreRecord(doc, childRecord(record, key) ?? record.set(key, new Y.Map()), value, depth + 1)
    else if (value instanceof Y.Text) setText(doc, record, key, childText(earlier, key)?.toString() ?? '')
    else if (value instanceof Y.XmlFragment) restoreBody(record, key, value)
    else if (!(value instanceof Y.AbstractType || value instanceof Y.Doc))
      setFields(doc, record, { [key]: value })
  }
}

export function restoreDeck(doc: Y.Doc, version: Y.Doc): void {
  const earlier = rootsOf(version)
  transact(doc, () => {
    for (const [at, root] of rootsOf(doc).entries()) restoreRecord(doc, root, earlier[at] ?? root, 0)
  })
}
