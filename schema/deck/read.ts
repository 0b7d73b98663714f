// The one gate between a Y.Doc, which any client may have written, and everything that shows or runs a
// deck. It is total: it never throws, and never changes the document.

import type * as Y from 'yjs'
import { answerProfile, background, themeId } from '../design/fields.ts'
import { LIMITS } from '../plans/limits.ts'
import { validOptionProps } from '../slide-types/option.ts'
import { isKnownKind, typeOf } from '../slide-types/registry.ts'
import { cleanLine, cleanText } from '../text.ts'
import { isCategory, OTHER_CATEGORY } from './categories.ts'
import type { Deck, Section, Slide } from './deck.ts'
import {
  childRecord,
  childText,
  type Entry,
  entriesOf,
  metaOf,
  outlineOf,
  sectionsOf,
  type YRecord,
} from './document.ts'
import { deckSettings } from './settings.ts'
import { readElement } from './stored-element.ts'

/** What was read from each record, kept by whoever forgets a record when it changes. */
export type Memory = WeakMap<object, unknown>

/** The key under which the order of slides and sections is remembered. */
export const OUTLINE = {}

function recall<Value>(memory: Memory, key: object, read: () => Value): Value {
  if (!memory.has(key)) memory.set(key, read())
  return memory.get(key) as Value
}

const readText = (record: YRecord, key: string, max: number) =>
  cleanText(childText(record, key)?.toString() ?? '', max)

function readLine(record: YRecord, key: string, max: number): string {
  const text = record.get(key)
  return typeof text === 'string' ? cleanLine(text, max) : ''
}

const fieldsOf = (record: YRecord | undefined) => Object.fromEntries(record?.entries() ?? [])

function readSlide({ id, record }: Entry, memory: Memory): Slide {
  const kind = record.get('type')
  const type = isKnownKind(kind) ? kind : 'unknown'
  const { settings, optionCount, freeform, paired } = typeOf({ type })
  const elements = (freeform ? entriesOf(childRecord(record, 'elements')) : [])
    .slice(0, LIMITS.elementsPerSlide)
    .map((entry) => recall(memory, entry.record, () => readElement(entry)))
  return {
    id,
    type,
    title: freeform ? freeform.titleOf(elements) : readText(record, 'title', LIMITS.titleLength),
    settings: settings.parse(fieldsOf(childRecord(record, 'settings'))) as Slide['settings'],
    options: entriesOf(childRecord(record, 'options'))
      .slice(0, optionCount.max)
      .map((option) => ({
        id: option.id,
        text: readText(option.record, 'text', LIMITS.optionLength),
        correct: option.record.get('correct') === true,
        ...(paired && { pair: readText(option.record, 'pair', LIMITS.optionLength) }),
        ...validOptionProps(fieldsOf(option.record)),
      })),
    elements,
    notes: readText(record, 'notes', LIMITS.notesLength),
    hidden: record.get('hidden') === true,
    background: background.parse(record.get('background') ?? null),
    answers: answerProfile.parse(record.get('answers') ?? 'default'),
  }
}

function readMeta(meta: YRecord) {
  const categoryId = meta.get('categoryId')
  return {
    name: readLine(meta, 'name', LIMITS.deckNameLength),
    categoryId: isCategory(categoryId) ? categoryId : OTHER_CATEGORY,
    theme: themeId.parse(meta.get('theme')),
    settings: deckSettings.parse(fieldsOf(meta)),
  }
}

function readOutline(doc: Y.Doc) {
  const slides: Entry[] = []
  const sections: Section[] = []
  for (const entry of outlineOf(doc)) {
    if (entry.record.parent !== sectionsOf(doc)) slides.push(entry)
    else
      sections.push({
        id: entry.id,
        name: readLine(entry.record, 'name', LIMITS.labelLength),
        start: slides.length,
      })
  }
  return { slides, sections }
}

export function readDeck(doc: Y.Doc, memory: Memory = new WeakMap()): Deck {
  const { slides, sections } = recall(memory, OUTLINE, () => readOutline(doc))
  return {
    ...recall(memory, metaOf(doc), () => readMeta(metaOf(doc))),
    slides: slides.map((entry) => recall(memory, entry.record, () => readSlide(entry, memory))),
    sections,
  }
}
