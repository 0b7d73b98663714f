// What a press on the slide goes on to do: select, move, or draw a marquee. A drag is only previewed, and is
// written to the deck once, on release.

import { spillOf } from '#render/elements/text.ts'
import { addElements } from '#schema/deck/commands/elements.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import {
  boundsOf,
  boxAround,
  centreOf,
  type Frame,
  inset,
  moved,
  overlaps,
  type Point,
  turned,
} from '#schema/elements/frame.ts'
import { textOf } from '#schema/elements/registry.ts'
import { NO_GUIDES, snap } from '#schema/elements/snap.ts'
import { viewsOf } from '../../../elements/registry.ts'
import type { Workbench } from '../workbench.ts'
import { commitPreviews, guidesAround, SNAP_REACH } from './dragging.ts'
import { onSlide } from './sheet.ts'

/** In pixels of the screen. */
const DRAG_FROM = 4
const EDGE = 5

interface Drag {
  /** `by` is how far the pointer has come, in the slide's units. */
  move(by: Point, event: PointerEvent): void
  drop?(event: PointerEvent): void
  /** The press ended without a drag. */
  click?(event: PointerEvent): void
}

/** Follows the pointer until it is released. Escape, or the browser taking the pointer, cancels. */
function follow({ view }: Workbench, down: PointerEvent, drag: Drag): void {
  const from = onSlide(down)
  const listening = new AbortController()
  const options = { signal: listening.signal }
  let dragging = false
  const end = () => {
    listening.abort()
    view.setState({ previews: null, isMoving: false, guides: NO_GUIDES, marquee: null })
  }
  const onMove = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return
    dragging ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_FROM
    const to = onSlide(event)
    if (dragging) drag.move({ x: to.x - from.x, y: to.y - from.y }, event)
  }
  const onUp = (event: PointerEvent) => {
    if (dragging) drag.drop?.(event)
    end()
    if (!dragging) drag.click?.(event)
  }
  window.addEventListener('pointermove', onMove, options)
  window.addEventListener('pointerup', onUp, options)
  window.addEventListener('pointercancel', end, options)
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && end(), options)
}

/** The ids of these elements, and of the others in their groups. */
export function withGroups(all: readonly SlideElement[], picked: readonly SlideElement[]): string[] {
  const groups = new Set(picked.map(({ group }) => group))
  return all
    .filter((element) => picked.includes(element) || (element.group && groups.has(element.group)))
    .map(({ id }) => id)
}

function moveSelection(bench: Workbench): Pick<Drag, 'move' | 'drop'> {
  const moving = bench.opened.store.getState().writable
    ? bench.selected().filter(({ locked }) => !locked)
    : []
  const box = boundsOf(moving.map(({ frame }) => frame))
  const guides = guidesAround(
    bench,
    moving.map(({ id }) => id),
  )
  return {
    move(pulled, { shiftKey, ctrlKey, metaKey }) {
      if (moving.length === 0) return
      const isAcross = Math.abs(pulled.x) > Math.abs(pulled.y)
      const [x, y] = [shiftKey && !isAcross ? 0 : 1, shiftKey && isAcross ? 0 : 1]
      const by = { x: Math.round(pulled.x) * x, y: Math.round(pulled.y) * y }
      const snapped = snap(
        moved(box, by),
        ctrlKey || metaKey ? NO_GUIDES : guides,
        SNAP_REACH / bench.view.getState().scale,
      )
      const total = moved(by, { x: snapped.by.x * x, y: snapped.by.y * y })
      bench.view.setState({
        previews: Object.fromEntries(moving.map(({ id, frame }) => [id, moved(frame, total)])),
        isMoving: true,
        guides: snapped.met,
      })
    },
    drop({ altKey }) {
      const { previews, slideId = '' } = bench.view.getState()
      if (!altKey || !previews) return commitPreviews(bench)
      const copies = moving.map((element) => ({ ...element, frame: previews[element.id] }))
      bench.select(bench.opened.step((doc) => addElements(doc, slideId, copies)) ?? [])
    },
  }
}

function drawMarquee(bench: Workbench, down: PointerEvent, kept: readonly string[]): Drag {
  const [from, all] = [onSlide(down), bench.elements()]
  return {
    move: (by) => bench.view.setState({ marquee: boxAround([from, moved(from, by)]) }),
    drop() {
      const { marquee } = bench.view.getState()
      const touched = all.filter(
        ({ frame, locked }) => marquee && !locked && overlaps(marquee, boundsOf([frame])),
      )
      bench.select([...new Set([...kept, ...withGroups(all, touched)])])
    },
  }
}

/** A finger on the empty slide scrolls it. */
function pan(scroller: Element, down: PointerEvent): Drag {
  const { scrollLeft, scrollTop } = scroller
  return {
    move: (_by, { clientX, clientY }) =>
      scroller.scrollTo(scrollLeft + down.clientX - clientX, scrollTop + down.clientY - clientY),
  }
}

export function isWellInside(frame: Frame, point: Point, scale: number): boolean {
  const edge = Math.min(EDGE / scale, frame.width / 5, frame.height / 5)
  return overlaps(inset(frame, edge), {
    ...turned(point, centreOf(frame), -frame.rotation),
    width: 0,
    height: 0,
  })
}

function isOnContent(bench: Workbench, element: SlideElement, point: Point): boolean {
  const { frame } = element
  const upright = { ...turned(point, centreOf(frame), -frame.rotation), width: 0, height: 0 }
  return (
    isWellInside(frame, point, bench.view.getState().scale) ||
    spillOf(bench.setting(), element).some((line) => overlaps(moved(line, frame), upright))
  )
}

/** `hitId` is the element under the pointer, if there is one. */
export function press(
  bench: Workbench,
  down: PointerEvent,
  hitId: string | undefined,
  scroller: Element,
): void {
  const all = bench.elements()
  const hit = all.find(({ id }) => id === hitId)
  const before = bench.view.getState().selected
  const adds = down.shiftKey || down.ctrlKey || down.metaKey
  if (!hit || hit.locked) {
    // A locked element is often the slide's backdrop, so a drag over it selects what lies on it.
    bench.select(adds ? before : hit ? [hit.id] : [])
    const drag =
      down.pointerType === 'touch' ? pan(scroller, down) : drawMarquee(bench, down, adds ? before : [])
    follow(bench, down, drag)
    return
  }

  const unit = withGroups(all, [hit])
  const wasSelected = before.includes(hit.id)
  bench.select(wasSelected ? before : adds ? [...new Set([...before, ...unit])] : unit)
  follow(bench, down, {
    ...moveSelection(bench),
    click(up) {
      if (adds) return wasSelected && bench.select(before.filter((id) => !unit.includes(id)))
      // A click in a text or a table puts the caret there, and one on its edge selects it whole. In a group, or
      // with a finger, each click goes one level in.
      const isAlone = wasSelected
        ? before.length === 1
        : unit.length === 1 && (up.pointerType !== 'touch' || textOf(hit) === '')
      if (isAlone && viewsOf(hit).editsOnClick && isOnContent(bench, hit, onSlide(up)))
        bench.beginEditing(hit.id, { x: up.clientX, y: up.clientY })
      else if (wasSelected) bench.select(before.length > unit.length ? unit : [hit.id])
    },
  })
}
