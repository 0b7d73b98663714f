import * as Y from 'yjs'
import { LIMITS } from '../../plans/limits.ts'
import { isKnownKind, SLIDE_TYPES } from '../../slide-types/registry.ts'
import { cleanText } from '../../text.ts'
import { childRecord, entriesOf, slideRecord } from '../document.ts'
import { insert, setFields, setText, transact, withIds } from '../records.ts'

export interface OptionRef {
  slideId: string
  optionId: string
}

const optionsOf = (doc: Y.Doc, slideId: string) => childRecord(slideRecord(doc, slideId), 'options')
const optionRecord = (doc: Y.Doc, ref: OptionRef) => childRecord(optionsOf(doc, ref.slideId), ref.optionId)

function optionCount(doc: Y.Doc, slideId: string) {
  const kind = slideRecord(doc, slideId)?.get('type')
  return SLIDE_TYPES[isKnownKind(kind) ? kind : 'unknown'].optionCount
}

/** Adds an empty option at the end if the slide's type takes one more, and returns its id. */
export function addOption(doc: Y.Doc, slideId: string): string | undefined {
  const options = optionsOf(doc, slideId)
  const count = entriesOf(options).length
  if (!options || count >= optionCount(doc, slideId).max) return undefined
  return transact(doc, () => insert(options, count, withIds([{ text: new Y.Text(), correct: false }]))[0])
}

export function deleteOption(doc: Y.Doc, ref: OptionRef): void {
  if (entriesOf(optionsOf(doc, ref.slideId)).length <= optionCount(doc, ref.slideId).min) return
  setFields(doc, optionRecord(doc, ref), { deleted: true })
}

export function setOptionText(doc: Y.Doc, ref: OptionRef, text: string): void {
  setText(doc, optionRecord(doc, ref), 'text', cleanText(text, LIMITS.optionLength))
}

export function setCorrect(doc: Y.Doc, ref: OptionRef, correct: boolean): void {
  setFields(doc, optionRecord(doc, ref), { correct })
}

/** Writes every option's flag, so that of two concurrent choices one wins whole. */
export function setOnlyCorrect(doc: Y.Doc, ref: OptionRef): void {
  transact(doc, () => {
    for (const { id, record } of entriesOf(optionsOf(doc, ref.slideId)))
      record.set('correct', id === ref.optionId)
  })
}
