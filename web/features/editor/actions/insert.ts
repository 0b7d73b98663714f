// Putting new things into the deck, wherever they come from.

import i18next from 'i18next'
import * as Y from 'yjs'
import { addElements, deleteElements } from '#schema/deck/commands/elements.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { type LayoutId, layoutElements } from '#schema/design/layouts.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { inset, moved, type Size, upright } from '#schema/elements/frame.ts'
import { compact, textOf } from '#schema/elements/registry.ts'
import { type Counted, exceededByAdding } from '#schema/plans/deck-size.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { showLimit } from '../../../app/limit.ts'
import { toast } from '../../../ui/toast.ts'
import { focusCanvas, type Workbench } from '../workbench.ts'

const CASCADE = 24
const BODY_PADDING = 10

/** Less than this is nowhere near a limit, and is not worth measuring. */
const SMALL_JSON = 20_000

/** Says so if the server would refuse these as one update, or the deck would be left with no room to be edited. */
function hasRoom({ opened }: Workbench, drafts: readonly SlideDraft[]): boolean {
  if (JSON.stringify(drafts).length < SMALL_JSON) return true
  const scratch = new Y.Doc()
  addSlides(scratch, drafts)
  const { length } = Y.encodeStateAsUpdate(scratch)
  const fault =
    length > LIMITS.clipboardBytes
      ? 'insert.tooMuch'
      : opened.bytes() + length > LIMITS.deckBytes - LIMITS.deckUpdateBytes
        ? 'errors.deck_too_large'
        : null
  if (fault) toast('warning', i18next.t(fault))
  return fault === null
}

/** Opens the limit dialog if the plan has no room for these beside `present`. */
export function planHasRoom(
  bench: Workbench,
  added: readonly Counted[],
  present = bench.deck().slides,
): boolean {
  const column = exceededByAdding(bench.view.getState().limits, present, added)
  if (column) showLimit(column)
  return !column
}

/** After the selected slides. A draft that says nothing of its colours takes the open slide's. */
export function insertSlides(bench: Workbench, drafts: readonly SlideDraft[]): string[] {
  if (!hasRoom(bench, drafts) || !planHasRoom(bench, drafts)) return []
  const { background, answers } = bench.slide() ?? {}
  const index = bench.deck().slides.findLastIndex(({ id }) => bench.view.getState().slideIds.includes(id)) + 1
  const ids = bench.opened.step((doc) =>
    addSlides(
      doc,
      drafts.map((draft) => ({ background, answers, ...draft })),
      index,
    ),
  )
  if (ids && ids.length < drafts.length) toast('warning', i18next.t('errors.deck_full'))
  bench.showSlides(ids ?? [])
  return ids ?? []
}

export function insertLayout(bench: Workbench, layout: LayoutId): string[] {
  return insertSlides(bench, [{ type: 'content', title: '', options: [], elements: layoutElements(layout) }])
}

/** Moved aside, so that they do not hide exactly behind what is there already. */
function cascaded(elements: readonly SlideElement[], present: readonly SlideElement[]): SlideElement[] {
  const taken = new Set(present.map(({ frame }) => `${Math.round(frame.x)} ${Math.round(frame.y)}`))
  let by = 0
  while (elements.every(({ frame }) => taken.has(`${Math.round(frame.x + by)} ${Math.round(frame.y + by)}`)))
    by += CASCADE
  return elements.map((element) => ({ ...element, frame: moved(element.frame, { x: by, y: by }) }))
}

/** Adds them to the open slide, or to a new one if that is a question, and selects them. */
export function insertElements(
  bench: Workbench,
  elements: readonly SlideElement[],
  replacedId?: string,
): string[] {
  const open = bench.slide()
  const draft: SlideDraft = { type: 'content', title: '', options: [], elements: elements.map(compact) }
  if (elements.length === 0 || !hasRoom(bench, [draft])) return []
  let ids: string[] = []
  if (open && typeOf(open).freeform) {
    bench.opened.step((doc) => {
      ids = addElements(doc, open.id, replacedId ? elements : cascaded(elements, open.elements))
      if (ids.length === 0) toast('warning', i18next.t('insert.slideFull', { max: LIMITS.elementsPerSlide }))
      else if (replacedId) deleteElements(doc, { slideId: open.id, ids: [replacedId] })
    })
  } else if (insertSlides(bench, [draft]).length > 0) {
    ids = bench.elements().map(({ id }) => id)
    if (open) toast('success', i18next.t('insert.onNewSlide'))
  }
  bench.select(ids)
  bench.view.setState({ tab: 'content', comments: null })
  // A new slide has no canvas until it has been drawn.
  queueMicrotask(() => bench.view.getState().editing || focusCanvas())
  return ids
}

/** Adds one in the place of the layout's empty body text, if there is one. `sizeIn` gives its size there. */
export function insertAsBody(
  bench: Workbench,
  element: SlideElement,
  sizeIn: (room: Size) => Size,
): string[] {
  const place = bench
    .elements()
    .find((each) => each.kind === 'text' && each.role === 'body' && !each.locked && textOf(each) === '')
  if (!place) return insertElements(bench, [element])
  const room = inset(place.frame, BODY_PADDING)
  const size = sizeIn(room)
  return insertElements(
    bench,
    [{ ...element, frame: upright({ ...size, x: room.x + (room.width - size.width) / 2, y: room.y }) }],
    place.id,
  )
}

/** Opens what was just added for editing. */
export function editAdded(bench: Workbench, [id]: readonly string[]): void {
  if (id) bench.beginEditing(id)
}
