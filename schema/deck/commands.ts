// The only writers of a deck, in the editor and on the server alike. A command on a slide or option that
// does not exist does nothing: a colleague may have undone its creation a moment ago.
import { simpleDiffString } from 'lib0/diff'
import { nanoid } from 'nanoid'
import * as Y from 'yjs'
import { LIMITS } from '../plans/limits.ts'
import { isKnownKind, SLIDE_TYPES } from '../slide-types/registry.ts'
import { cleanLine, cleanText } from '../text.ts'
import { draftsOf, type SlideDraft } from './deck.ts'
import { childRecord, childText, entriesOf, metaOf, slidesOf, type YRecord } from './layout.ts'
import { makeRoom } from './order.ts'
import { readDeck } from './read.ts'
import { LOCAL } from './undo.ts'

export interface OptionRef {
  slideId: string
  optionId: string
}

const slideRecord = (doc: Y.Doc, slideId: string) => childRecord(slidesOf(doc), slideId)
const optionsOf = (doc: Y.Doc, slideId: string) => childRecord(slideRecord(doc, slideId), 'options')
const optionRecord = (doc: Y.Doc, ref: OptionRef) => childRecord(optionsOf(doc, ref.slideId), ref.optionId)
const newRecord = (fields: object): YRecord => new Y.Map(Object.entries(fields))

function optionCount(doc: Y.Doc, slideId: string) {
  const kind = slideRecord(doc, slideId)?.get('type')
  return SLIDE_TYPES[isKnownKind(kind) ? kind : 'unknown'].optionCount
}

function insert(list: YRecord, index: number, records: readonly object[]): string[] {
  const siblings = entriesOf(list)
  const keys = makeRoom(siblings, Math.min(index, siblings.length), records.length)
  return records.map((fields, offset) => {
    const id = nanoid(8)
    list.set(id, newRecord({ ...fields, order: keys[offset] }))
    return id
  })
}

/** Writes only the changed stretch, so that two people can type in one text. */
function replaceText(doc: Y.Doc, target: Y.Text | undefined, text: string): void {
  if (!target) return
  const change = simpleDiffString(target.toString(), text)
  doc.transact(() => {
    target.delete(change.index, change.remove)
    target.insert(change.index, change.insert)
  }, LOCAL)
}

function setField(doc: Y.Doc, record: YRecord | undefined, key: string, value: unknown): void {
  doc.transact(() => record?.set(key, value), LOCAL)
}

export function renameDeck(doc: Y.Doc, name: string): void {
  setField(doc, metaOf(doc), 'name', cleanLine(name, LIMITS.deckNameLength))
}

export function setCategory(doc: Y.Doc, categoryId: number): void {
  setField(doc, metaOf(doc), 'categoryId', categoryId)
}

/** Adds as many of the drafts as the deck has room for, at `index` or at the end, and returns their ids. */
export function addSlides(
  doc: Y.Doc,
  drafts: readonly SlideDraft[],
  index = Number.POSITIVE_INFINITY,
): string[] {
  const room = Math.max(0, LIMITS.slidesPerDeck - entriesOf(slidesOf(doc)).length)
  const taken = drafts.slice(0, room)
  return doc.transact(() => {
    const slides = taken.map(({ type, title, settings = {} }) => ({
      type,
      title: new Y.Text(cleanText(title)),
      settings: newRecord(SLIDE_TYPES[type].settings.parse(settings)),
      options: newRecord({}),
    }))
    const ids = insert(slidesOf(doc), index, slides)
    slides.forEach((slide, at) => {
      const options = taken[at]?.options ?? []
      insert(
        slide.options,
        0,
        options.map(({ text, correct }) => ({ text: new Y.Text(cleanText(text)), correct })),
      )
    })
    return ids
  }, LOCAL)
}

/** Puts a copy after the slide, and returns its id. */
export function duplicateSlide(doc: Y.Doc, slideId: string): string | undefined {
  const { slides } = readDeck(doc)
  const index = slides.findIndex((slide) => slide.id === slideId)
  return index < 0 ? undefined : addSlides(doc, draftsOf(slides.slice(index, index + 1)), index + 1)[0]
}

/** Moves a slide so that it ends up at `index`. */
export function moveSlide(doc: Y.Doc, slideId: string, index: number): void {
  const others = entriesOf(slidesOf(doc)).filter((entry) => entry.id !== slideId)
  doc.transact(() => {
    const [key] = makeRoom(others, Math.max(0, Math.min(index, others.length)), 1)
    slideRecord(doc, slideId)?.set('order', key)
  }, LOCAL)
}

export function deleteSlide(doc: Y.Doc, slideId: string): void {
  setField(doc, slideRecord(doc, slideId), 'deleted', true)
}

export function setTitle(doc: Y.Doc, slideId: string, title: string): void {
  replaceText(doc, childText(slideRecord(doc, slideId), 'title'), cleanText(title, LIMITS.titleLength))
}

export function setSettings(doc: Y.Doc, slideId: string, changes: object): void {
  const settings = childRecord(slideRecord(doc, slideId), 'settings')
  doc.transact(() => {
    for (const [key, value] of Object.entries(changes)) settings?.set(key, value)
  }, LOCAL)
}

/** Adds an empty option at the end if the slide's type takes one more, and returns its id. */
export function addOption(doc: Y.Doc, slideId: string): string | undefined {
  const options = optionsOf(doc, slideId)
  const count = entriesOf(options).length
  if (!options || count >= optionCount(doc, slideId).max) return undefined
  return doc.transact(() => insert(options, count, [{ text: new Y.Text(), correct: false }])[0], LOCAL)
}

export function deleteOption(doc: Y.Doc, ref: OptionRef): void {
  if (entriesOf(optionsOf(doc, ref.slideId)).length <= optionCount(doc, ref.slideId).min) return
  setField(doc, optionRecord(doc, ref), 'deleted', true)
}

export function setOptionText(doc: Y.Doc, ref: OptionRef, text: string): void {
  replaceText(doc, childText(optionRecord(doc, ref), 'text'), cleanText(text, LIMITS.optionLength))
}

export function setCorrect(doc: Y.Doc, ref: OptionRef, correct: boolean): void {
  setField(doc, optionRecord(doc, ref), 'correct', correct)
}

/** Writes every option's flag, so that of two concurrent choices one wins whole. */
export function setOnlyCorrect(doc: Y.Doc, ref: OptionRef): void {
  doc.transact(() => {
    for (const { id, record } of entriesOf(optionsOf(doc, ref.slideId)))
      record.set('correct', id === ref.optionId)
  }, LOCAL)
}
