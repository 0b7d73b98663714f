import * as Y from 'yjs'
import { LIMITS } from '../../plans/limits.ts'
import { type Option, validOptionProps } from '../../slide-types/option.ts'
import { isKnownKind, typeOf } from '../../slide-types/registry.ts'
import { cleanText } from '../../text.ts'
import { childRecord, entriesOf, slideRecord } from '../document.ts'
import { insert, move, setFields, setText, transact, withIds } from '../records.ts'

export interface OptionRef {
  slideId: string
  optionId: string
}

const optionsOf = (doc: Y.Doc, slideId: string) => childRecord(slideRecord(doc, slideId), 'options')
const optionRecord = (doc: Y.Doc, ref: OptionRef) => childRecord(optionsOf(doc, ref.slideId), ref.optionId)

function slideType(doc: Y.Doc, slideId: string) {
  const kind = slideRecord(doc, slideId)?.get('type')
  return typeOf({ type: isKnownKind(kind) ? kind : 'unknown' })
}

export function optionFields(
  { text, correct, pair = '', ...props }: Omit<Option, 'id'>,
  paired = false,
): object {
  const texts = { text: new Y.Text(cleanText(text)), ...(paired && { pair: new Y.Text(cleanText(pair)) }) }
  return { ...texts, correct, ...validOptionProps(props) }
}

/** Adds as many of these options at the end as the slide's type has room for, and returns their ids. */
export function addOptions(doc: Y.Doc, slideId: string, texts: readonly string[]): string[] {
  const options = optionsOf(doc, slideId)
  const count = entriesOf(options).length
  const { optionCount, paired } = slideType(doc, slideId)
  const added = texts
    .slice(0, Math.max(0, optionCount.max - count))
    .map((text) => optionFields({ text: text.slice(0, LIMITS.optionLength), correct: false }, paired))
  return options && added.length > 0 ? transact(doc, () => insert(options, count, withIds(added))) : []
}

export const addOption = (doc: Y.Doc, slideId: string): string | undefined =>
  addOptions(doc, slideId, [''])[0]

export function moveOption(doc: Y.Doc, { slideId, optionId }: OptionRef, index: number): void {
  transact(doc, () => move(entriesOf(optionsOf(doc, slideId)), [optionId], index))
}

export function deleteOption(doc: Y.Doc, ref: OptionRef): void {
  if (entriesOf(optionsOf(doc, ref.slideId)).length <= slideType(doc, ref.slideId).optionCount.min) return
  setFields(doc, optionRecord(doc, ref), { deleted: true })
}

export function setOptionText(
  doc: Y.Doc,
  ref: OptionRef,
  text: string,
  side: 'text' | 'pair' = 'text',
): void {
  setText(doc, optionRecord(doc, ref), side, cleanText(text, LIMITS.optionLength))
}

export function setOptionProps(
  doc: Y.Doc,
  ref: OptionRef,
  changes: { picture?: string | null; weight?: number; color?: string },
): void {
  setFields(doc, optionRecord(doc, ref), changes)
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
