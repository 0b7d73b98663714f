// The order of slides, and the sections among them.
import type * as Y from 'yjs'
import { LIMITS } from '../../plans/limits.ts'
import { cleanLine } from '../../text.ts'
import type { Section } from '../deck.ts'
import { childRecord, type Entry, entriesOf, outlineOf, sectionsOf } from '../document.ts'
import { insert, move, setFields, transact, withIds } from '../records.ts'

/** Moves slides, in their order, to one side of a slide or of a section's heading. */
export function moveSlides(
  doc: Y.Doc,
  ids: readonly string[],
  side: 'before' | 'after',
  targetId: string,
): void {
  const outline = outlineOf(doc)
  const target = outline.findIndex(({ id }) => id === targetId)
  if (target < 0) return
  const ahead = outline.slice(0, target + (side === 'after' ? 1 : 0)).filter(({ id }) => !ids.includes(id))
  transact(doc, () => move(outline, ids, ahead.length))
}

/** Moves slides past one neighbour, which may be a section's heading. */
export function shiftSlides(doc: Y.Doc, ids: readonly string[], by: -1 | 1): void {
  const outline = outlineOf(doc)
  const isMoved = ({ id }: Entry) => ids.includes(id)
  const neighbour = outline[(by < 0 ? outline.findIndex(isMoved) : outline.findLastIndex(isMoved)) + by]
  if (neighbour) moveSlides(doc, ids, by < 0 ? 'before' : 'after', neighbour.id)
}

/** Starts a section at a slide, or with null at the end, and returns its id. Nothing, if the deck has too many. */
export function addSection(doc: Y.Doc, slideId: string | null, name: string): string | undefined {
  const outline = outlineOf(doc)
  const index = slideId === null ? outline.length : outline.findIndex(({ id }) => id === slideId)
  if (index < 0 || entriesOf(sectionsOf(doc)).length >= LIMITS.sectionsPerDeck) return undefined
  const section = withIds([{ name: cleanLine(name, LIMITS.labelLength) }])
  return transact(doc, () => insert(sectionsOf(doc), index, section, outline)[0])
}

/**
 * Gives new slides their sections, and returns those that the deck has no room for. A `start` is an index in
 * `slideIds`; past them, the section is empty.
 */
export function addSections(
  doc: Y.Doc,
  slideIds: readonly string[],
  sections: readonly Omit<Section, 'id'>[],
): Omit<Section, 'id'>[] {
  return sections.filter(({ name, start }) => !addSection(doc, slideIds[start] ?? null, name))
}

export function renameSection(doc: Y.Doc, sectionId: string, name: string): void {
  setFields(doc, childRecord(sectionsOf(doc), sectionId), { name: cleanLine(name, LIMITS.labelLength) })
}

/** Its slides stay, and join the section before. */
export function deleteSection(doc: Y.Doc, sectionId: string): void {
  setFields(doc, childRecord(sectionsOf(doc), sectionId), { deleted: true })
}

/** Swaps a section, slides and all, with the section before or after it. */
export function shiftSection(doc: Y.Doc, sectionId: string, by: -1 | 1): void {
  const outline = outlineOf(doc)
  const starts = outline.flatMap(({ record }, at) => (record.parent === sectionsOf(doc) ? [at] : []))
  const own = starts.findIndex((at) => outline[at]?.id === sectionId)
  const [earlier, later, end] = starts.slice(by < 0 ? own - 1 : own)
  if (own < 0 || earlier === undefined || later === undefined) return
  const ids = outline.slice(later, end).map(({ id }) => id)
  transact(doc, () => move(outline, ids, earlier))
}
