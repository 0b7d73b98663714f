import type * as Y from 'yjs'
import type { Deck, Slide } from './deck.ts'
import { metaOf, slidesOf } from './layout.ts'
import { readDeck } from './read.ts'

/** Reports the deck now and after each change. A slide that did not change stays the same object. */
export function watchDeck(doc: Y.Doc, onChange: (deck: Deck) => void): void {
  const known = new Map<string, Slide>()
  const report = () => onChange(readDeck(doc, known))
  slidesOf(doc).observeDeep((events) => {
    for (const event of events) {
      const ids = event.path.length > 0 ? [event.path[0]] : event.keys.keys()
      for (const id of ids) known.delete(String(id))
    }
    report()
  })
  metaOf(doc).observe(report)
  report()
}
