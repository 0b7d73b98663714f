// The one gate between a Y.Doc, which any client may have written, and everything that shows or runs a
// deck. It is total: it never throws, and never changes the document.
import type * as Y from 'yjs'
import { LIMITS } from '../plans/limits.ts'
import { isKnownKind, SLIDE_TYPES } from '../slide-types/registry.ts'
import { cleanLine, cleanText } from '../text.ts'
import { isCategory, OTHER_CATEGORY } from './categories.ts'
import type { Deck, Slide } from './deck.ts'
import { childRecord, childText, type Entry, entriesOf, metaOf, slidesOf, type YRecord } from './layout.ts'

function readText(record: YRecord, key: string, max: number): string {
  return cleanText(childText(record, key)?.toString() ?? '', max)
}

function readSlide({ id, record }: Entry): Slide {
  const kind = record.get('type')
  const type = isKnownKind(kind) ? kind : 'unknown'
  const { settings, optionCount } = SLIDE_TYPES[type]
  return {
    id,
    type,
    title: readText(record, 'title', LIMITS.titleLength),
    settings: settings.parse(Object.fromEntries(childRecord(record, 'settings')?.entries() ?? [])),
    options: entriesOf(childRecord(record, 'options'))
      .slice(0, optionCount.max)
      .map((option) => ({
        id: option.id,
        text: readText(option.record, 'text', LIMITS.optionLength),
        correct: option.record.get('correct') === true,
      })),
  }
}

/** `known` holds slides that have not changed since an earlier read, and is filled with the rest. */
export function readDeck(doc: Y.Doc, known = new Map<string, Slide>()): Deck {
  const name = metaOf(doc).get('name')
  const categoryId = metaOf(doc).get('categoryId')
  return {
    name: typeof name === 'string' ? cleanLine(name, LIMITS.deckNameLength) : '',
    categoryId: isCategory(categoryId) ? categoryId : OTHER_CATEGORY,
    slides: entriesOf(slidesOf(doc)).map((entry) => {
      const slide = known.get(entry.id) ?? readSlide(entry)
      known.set(entry.id, slide)
      return slide
    }),
  }
}
