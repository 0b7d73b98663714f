// The commands in this folder are the only writers of a deck, in the editor and on the server alike. One on
// something that does not exist does nothing: a colleague may have undone its creation a moment ago.
import type * as Y from 'yjs'
import type { ThemeId } from '../../design/themes.ts'
import { LIMITS } from '../../plans/limits.ts'
import { cleanLine } from '../../text.ts'
import { metaOf } from '../document.ts'
import { setFields } from '../records.ts'
import type { DeckSettings } from '../settings.ts'

export function renameDeck(doc: Y.Doc, name: string): void {
  setFields(doc, metaOf(doc), { name: cleanLine(name, LIMITS.deckNameLength) })
}

export function setCategory(doc: Y.Doc, categoryId: number): void {
  setFields(doc, metaOf(doc), { categoryId })
}

export function setTheme(doc: Y.Doc, theme: ThemeId): void {
  setFields(doc, metaOf(doc), { theme })
}

export function setDeckSettings(doc: Y.Doc, changes: Partial<DeckSettings>): void {
  setFields(doc, metaOf(doc), changes)
}
