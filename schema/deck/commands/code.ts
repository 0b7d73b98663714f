import type * as Y from 'yjs'
import { LIMITS } from '../../plans/limits.ts'
import { cleanText } from '../../text.ts'
import { type ElementRef, elementRecord } from '../document.ts'
import { setText } from '../records.ts'

export function setCode(doc: Y.Doc, ref: ElementRef, source: string): void {
  const record = elementRecord(doc, ref)
  if (record?.get('kind') === 'code') setText(doc, record, 'source', cleanText(source, LIMITS.textLength))
}
