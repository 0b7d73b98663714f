import type * as Y from 'yjs'
import type { Deck } from './deck.ts'
import { metaOf, rootsOf, slidesOf } from './document.ts'
import { type Memory, OUTLINE, readDeck } from './read.ts'

/**
 * Gives a function that reads the deck, and calls `onChange` when it would give another. Only what changed is
 * read again: every other slide and element stays the same object.
 */
export function watchDeck(doc: Y.Doc, onChange?: () => void): () => Deck {
  const memory: Memory = new WeakMap()

  function forget(root: object, { target, keys }: Y.YEvent<Y.AbstractType<unknown>>): void {
    for (let type: Y.AbstractType<unknown> | null = target; type; type = type.parent) memory.delete(type)
    if (root === metaOf(doc)) return
    const isSlideMoved = target.parent === root && (keys.has('order') || keys.has('deleted'))
    if (root !== slidesOf(doc) || target === root || isSlideMoved) memory.delete(OUTLINE)
  }

  let changed = false
  for (const root of rootsOf(doc)) {
    root.observeDeep((events) => {
      for (const event of events) forget(root, event)
      changed = true
    })
  }
  doc.on('afterTransaction', () => {
    if (!changed) return
    changed = false
    onChange?.()
  })
  return () => readDeck(doc, memory)
}
