// Putting new things into the deck, wherever they come from.
import i18next from 'i18next'
import { addElements } from '#schema/deck/commands/elements.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { type LayoutId, layoutElements } from '#schema/design/layouts.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { moved } from '#schema/elements/frame.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { toast } from '../../../ui/toast.ts'
import { focusCanvas, type Workbench } from '../workbench.ts'

const CASCADE = 24

/** After the selected slides. A draft that says nothing of its colours takes the open slide's. */
export function insertSlides(bench: Workbench, drafts: readonly SlideDraft[]): string[] {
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
export function insertElements(bench: Workbench, elements: readonly SlideElement[]): string[] {
  const open = bench.slide()
  if (elements.length === 0) return []
  if (!open || !typeOf(open).freeform) {
    if (insertLayout(bench, 'blank').length === 0) return []
    if (open) toast('success', i18next.t('insert.onNewSlide'))
  }
  const { slideId } = bench.selection()
  const ids = bench.opened.step((doc) =>
    addElements(doc, slideId, cascaded(elements, bench.slide()?.elements ?? [])),
  )
  if (ids?.length === 0) toast('warning', i18next.t('insert.slideFull', { max: LIMITS.elementsPerSlide }))
  bench.select(ids ?? [])
  bench.view.setState({ tab: 'content' })
  focusCanvas()
  return ids ?? []
}

/** Adds one, and opens it for editing. */
export function insertAndEdit(bench: Workbench, element: SlideElement): void {
  const [id] = insertElements(bench, [element])
  if (id) bench.beginEditing(id)
}
