import {
  IconCopyPlus,
  IconEyeOff,
  IconLayoutAlignBottom,
  IconLayoutAlignCenter,
  IconLayoutAlignLeft,
  IconLayoutAlignMiddle,
  IconLayoutAlignRight,
  IconLayoutAlignTop,
  IconLayoutDistributeHorizontal,
  IconLayoutDistributeVertical,
  IconLink,
  IconLock,
  IconLockOpen,
  IconPencil,
  IconSquares,
  IconSquaresDiagonal,
  IconStackBack,
  IconStackBackward,
  IconStackForward,
  IconStackFront,
  IconTrash,
} from '@tabler/icons-react'
import i18next from 'i18next'
import {
  deleteElements,
  type ElementChanges,
  groupElements,
  restack,
  setFrames,
  setProps,
} from '#schema/deck/commands/elements.ts'
import { type Axis, aligned, distributed, type Frames, unitsOf } from '#schema/elements/arrange.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { moved } from '#schema/elements/frame.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { toast } from '../../../ui/toast.ts'
import { CANVAS_ID, type Workbench } from '../workbench.ts'
import type { Action } from './action.ts'
import { insertElements } from './insert.ts'

const NUDGE = { plain: 1, shift: 10 }
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }

const any = (bench: Workbench) => bench.view.getState().selected.length > 0
const some = (test: (element: SlideElement) => boolean) => (bench: Workbench) => bench.selected().some(test)
const movable = (bench: Workbench) => bench.selected().filter(({ locked }) => !locked)

const set = (changes: ElementChanges) => (bench: Workbench) =>
  bench.opened.step((doc) => setProps(doc, bench.selection(), changes))

function arrange(
  icon: Action['icon'],
  least: number,
  framesOf: (elements: SlideElement[]) => Frames,
): Action {
  return {
    icon,
    enabled: (bench) => unitsOf(movable(bench)).length >= least,
    run: (bench) =>
      bench.opened.step((doc) => setFrames(doc, bench.selection().slideId, framesOf(movable(bench)))),
  }
}

const align = (icon: Action['icon'], axis: Axis, at: number) =>
  arrange(icon, 1, (elements) => aligned(elements, axis, at))

function stack(by: number, icon: Action['icon'], keys: readonly string[]): Action {
  return {
    icon,
    keys,
    enabled: any,
    run: (bench) => bench.opened.step((doc) => restack(doc, bench.selection(), by)),
  }
}

/** The element that Tab goes to. Past the last one, Tab leaves the slide as it does anywhere else. */
function neighbour(bench: Workbench, by: number): SlideElement | undefined {
  const [shown, { selected }] = [bench.elements(), bench.view.getState()]
  const index = shown.findLastIndex(({ id }) => selected.includes(id))
  return document.activeElement?.id === CANVAS_ID ? shown[index + by] : undefined
}

function tab(by: number, keys: readonly string[]): Action {
  return {
    keys,
    reads: true,
    enabled: (bench) => neighbour(bench, by) !== undefined,
    run: (bench) => bench.select([neighbour(bench, by)?.id ?? '']),
  }
}

export const ELEMENT_ACTIONS = {
  edit: {
    icon: IconPencil,
    keys: ['Enter', 'F2'],
    enabled: (bench) => bench.selected().length === 1 && movable(bench).length === 1,
    run: (bench) => bench.beginEditing(bench.selection().ids[0] ?? ''),
  },
  deselect: {
    keys: ['Escape'],
    reads: true,
    whileTyping: true,
    // During a drag the key cancels the drag.
    enabled: (bench) => any(bench) && !bench.view.getState().previews,
    run: (bench) => (bench.view.getState().editing ? bench.endEditing() : bench.select([])),
  },
  selectAll: {
    keys: ['mod+a'],
    reads: true,
    enabled: (bench) => bench.view.getState().area === 'canvas',
    run: (bench) => bench.select(bench.elements().flatMap(({ id, locked }) => (locked ? [] : [id]))),
  },
  nextElement: tab(1, ['Tab']),
  previousElement: tab(-1, ['shift+Tab']),
  nudge: {
    keys: ['', 'shift+'].flatMap((shift) => Object.keys(ARROWS).map((arrow) => shift + arrow)),
    enabled: any,
    run(bench, keys = '') {
      const [x = 0, y = 0] = Object.entries(ARROWS).find(([arrow]) => keys.endsWith(arrow))?.[1] ?? []
      const by = keys.startsWith('shift') ? NUDGE.shift : NUDGE.plain
      const frames = movable(bench).map(({ id, frame }) => [id, moved(frame, { x: x * by, y: y * by })])
      bench.opened.edit((doc) => setFrames(doc, bench.selection().slideId, Object.fromEntries(frames)))
    },
  },
  duplicate: {
    icon: IconCopyPlus,
    keys: ['mod+d'],
    enabled: some(({ kind }) => kind !== 'unknown'),
    run: (bench) =>
      insertElements(
        bench,
        bench.selected().map((element) => ({ ...element, locked: false })),
      ),
  },
  delete: {
    icon: IconTrash,
    keys: ['Delete', 'Backspace'],
    enabled: any,
    run(bench) {
      if (bench.selected().some(({ locked }) => locked)) toast('warning', i18next.t('canvas.isLocked'))
      bench.opened.step((doc) => deleteElements(doc, bench.selection()))
    },
  },
  link: {
    icon: IconLink,
    keys: ['mod+k'],
    whileTyping: true,
    enabled: any,
    run: ({ view }) => view.setState({ dialog: 'link' }),
  },
  group: {
    icon: IconSquares,
    keys: ['mod+g', 'mod+alt+g'],
    enabled: (bench) => unitsOf(bench.selected()).length > 1,
    run: (bench) => bench.opened.step((doc) => groupElements(doc, bench.selection())),
  },
  ungroup: {
    icon: IconSquaresDiagonal,
    keys: ['mod+shift+g', 'mod+alt+shift+g'],
    enabled: some(({ group }) => group !== null),
    run: set({ group: null }),
  },
  lock: {
    icon: IconLock,
    keys: ['mod+shift+l'],
    enabled: some(({ locked }) => !locked),
    run: set({ locked: true }),
  },
  unlock: {
    icon: IconLockOpen,
    keys: ['mod+shift+l'],
    enabled: some(({ locked }) => locked),
    run: set({ locked: false }),
  },
  hide: { icon: IconEyeOff, enabled: some(({ hidden }) => !hidden), run: set({ hidden: true }) },
  toFront: stack(LIMITS.elementsPerSlide, IconStackFront, ['mod+shift+ArrowUp', 'mod+shift+]']),
  forward: stack(1, IconStackForward, ['mod+ArrowUp', 'mod+]']),
  backward: stack(-1, IconStackBackward, ['mod+ArrowDown', 'mod+[']),
  toBack: stack(-LIMITS.elementsPerSlide, IconStackBack, ['mod+shift+ArrowDown', 'mod+shift+[']),
  alignLeft: align(IconLayoutAlignLeft, 'x', 0),
  alignCenter: align(IconLayoutAlignCenter, 'x', 0.5),
  alignRight: align(IconLayoutAlignRight, 'x', 1),
  alignTop: align(IconLayoutAlignTop, 'y', 0),
  alignMiddle: align(IconLayoutAlignMiddle, 'y', 0.5),
  alignBottom: align(IconLayoutAlignBottom, 'y', 1),
  distributeAcross: arrange(IconLayoutDistributeVertical, 3, (elements) => distributed(elements, 'x')),
  distributeDown: arrange(IconLayoutDistributeHorizontal, 3, (elements) => distributed(elements, 'y')),
} satisfies Record<string, Action>

export const ORDER_ACTIONS = ['toFront', 'forward', 'backward', 'toBack'] as const
// biome-ignore format: short names
export const ALIGN_ACTIONS = ['alignLeft', 'alignCenter', 'alignRight', 'alignTop', 'alignMiddle', 'alignBottom', 'distributeAcross', 'distributeDown'] as const
