import * as Y from 'yjs'
import { ApiError } from '#schema/api/errors.ts'
import type { Deck } from '#schema/deck/deck.ts'
import { readDeck } from '#schema/deck/read.ts'

/** In the worker, since a large deck takes a second to read. */
export function deckOf(updates: readonly Uint8Array[]): Deck {
  const doc = new Y.Doc()
  for (const update of updates) {
    try {
      Y.applyUpdate(doc, update)
    } catch {
      // It was never acknowledged, and the editor skips it too.
    }
  }
  const deck = readDeck(doc)
  if (deck.slides.length === 0) throw new ApiError('deck_empty')
  return deck
}
