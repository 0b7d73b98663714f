// What one person has open and selected in the editor. The deck itself is in Yjs, and none of it is here.

import type { Editor as TextEditor } from '@tiptap/core'
import { createStore } from 'zustand/vanilla'
import { settled } from '#render/paint-element.ts'
import type { Setting } from '#render/painter.ts'
import {
  deleteElements,
  type ElementChanges,
  type Selection,
  setProps,
} from '#schema/deck/commands/elements.ts'
import type { Deck, Slide } from '#schema/deck/deck.ts'
import { designOf, lookOf } from '#schema/deck/scene.ts'
import { PREVIEWS_SHARED } from '#schema/deck/sync.ts'
import { type Look, type Palette, paletteOf } from '#schema/design/look.ts'
import type { Frames } from '#schema/elements/arrange.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import type { Box, Point } from '#schema/elements/frame.ts'
import type { CellRef } from '#schema/elements/grid.ts'
import { type Guides, NO_GUIDES } from '#schema/elements/snap.ts'
import { isBlank } from '#schema/elements/text/plain-text.ts'
import { NO_LIMITS, type PlanLimits } from '#schema/plans/tariffs.ts'
import { currentHost } from '../../ui/slide/host.ts'
import type { OpenDeck } from './sync/open-deck.ts'

export const TABS = ['content', 'design', 'templates', 'sections'] as const

export interface View {
  /** The slide that is open, and those that are selected in the strip, itself among them. */
  slideId: string | undefined
  slideIds: readonly string[]
  /** Whether keys such as Delete act on slides or on elements. */
  area: 'strip' | 'canvas'
  selected: readonly string[]
  /** The element whose content is being edited, and where on the screen it was clicked. */
  editing: { id: string; at?: Point } | null
  textEditor: TextEditor | null
  cell: CellRef | null
  /** Where elements are while they are dragged. */
  previews: Frames | null
  /** The selection is being moved whole, and has no handles meanwhile. */
  isMoving: boolean
  guides: Guides
  marquee: Box | null
  /** Null fits the slide to the window. `scale` is what either comes to. */
  zoom: number | null
  scale: number
  tab: (typeof TABS)[number]
  /** The inspector's parts that are unfolded. */
  unfolded: string[]
  dialog:
    | 'settings'
    | 'qa'
    | 'history'
    | 'shortcuts'
    | 'share'
    | 'export'
    | 'link'
    | 'preview'
    | 'rehearsal'
    | 'aiQuestions'
    | 'aiText'
    | null
  /** Whose comments are shown in place of the inspector, if any are. */
  comments: 'slide' | 'deck' | null
  commentFilter: 'open' | 'resolved'
  /** The comments' panel is to take the focus, into its field or onto its heading. */
  commentFocus: 'field' | 'heading' | null
  /** What the plans allow in this deck. */
  limits: PlanLimits
  menu: (Point & { of: 'slides' | 'elements' | 'content' }) | null
}

export type Workbench = ReturnType<typeof createWorkbench>

const NOTHING_SELECTED = { selected: [], editing: null, cell: null, previews: null } satisfies Partial<View>

export function createWorkbench(opened: OpenDeck, firstDeck: Deck, slideId: string | null) {
  const deck = (): Deck => opened.store.getState().deck ?? firstDeck
  const first = (deck().slides.find(({ id }) => id === slideId) ?? deck().slides[0])?.id
  const view = createStore<View>(() => ({
    ...NOTHING_SELECTED,
    slideId: first,
    slideIds: first ? [first] : [],
    area: 'canvas',
    textEditor: null,
    isMoving: false,
    guides: NO_GUIDES,
    marquee: null,
    zoom: null,
    scale: 1,
    tab: 'content',
    unfolded: [
      'own',
      'style',
      'place',
      'layout',
      'theme',
      'background',
      'answerColors',
      'logo',
      'newLayout',
      'decks',
    ],
    dialog: null,
    comments: null,
    commentFilter: 'open',
    commentFocus: null,
    limits: NO_LIMITS,
    menu: null,
  }))

  // Both are asked for many times at each keystroke, so both remember their last answer.
  let place = 0
  function slide(): Slide | undefined {
    const [{ slides }, open] = [deck(), view.getState().slideId]
    if (slides[place]?.id !== open) place = slides.findIndex(({ id }) => id === open)
    return slides[place]
  }
  let known: { key: string; look: Look; palette: Palette } | undefined
  /** The same objects for as long as the open slide looks the same. */
  function appearance() {
    const look = lookOf(designOf(deck()), slide())
    const key = JSON.stringify(look)
    if (known?.key !== key) known = { key, look, palette: paletteOf(look) }
    return known
  }
  const setting = (): Setting => ({ host: currentHost(), palette: appearance().palette })

  /** With the frames that they are shown in. */
  function elements(which: (element: SlideElement) => boolean = ({ hidden }) => !hidden): SlideElement[] {
    const now = setting()
    return (slide()?.elements ?? []).filter(which).map((element) => settled(now, element))
  }
  const selected = () => elements(({ id }) => view.getState().selected.includes(id))
  const selection = (): Selection => ({
    slideId: view.getState().slideId ?? '',
    ids: view.getState().selected,
  })

  /** Selects slides, and opens one of them. */
  function showSlides(slideIds: readonly string[], open = slideIds[0]): void {
    if (open) view.setState({ ...NOTHING_SELECTED, slideId: open, slideIds })
  }

  function select(ids: readonly string[]): void {
    const { slideId: open } = view.getState()
    view.setState({ ...NOTHING_SELECTED, selected: ids, area: 'canvas', slideIds: open ? [open] : [] })
  }

  /** When the open slide is deleted, by anyone, the one that takes its place opens. */
  function followDeck(now: Deck, before: Deck): void {
    const { slideId: open, selected: ids, editing } = view.getState()
    const shown = slide()
    if (!shown) {
      const index = Math.max(
        0,
        before.slides.findIndex(({ id }) => id === open),
      )
      const next = now.slides[Math.min(index, now.slides.length - 1)]?.id
      view.setState({ ...NOTHING_SELECTED, slideId: next, slideIds: next ? [next] : [] })
      return
    }
    const left = ids.length > 0 ? shown.elements.filter(({ id }) => ids.includes(id)) : []
    if (left.length < ids.length) select(left.map(({ id }) => id))
    else if (editing && left.some(({ locked, hidden }) => locked || hidden)) view.setState({ editing: null })
  }

  /** A text box that was left with nothing in it would be invisible, and in the way. */
  function dropIfBlank({ slideId: open = '', editing }: View): void {
    const element = deck()
      .slides.find(({ id }) => id === open)
      ?.elements.find(({ id }) => id === editing?.id)
    const isBare = element?.kind === 'text' && !element.role && !element.fill && !element.border
    if (isBare && isBlank(element.body))
      opened.step((doc) => deleteElements(doc, { slideId: open, ids: [element.id] }))
  }

  function shareView({ slideId: open, selected: ids, previews }: View): void {
    const dragged = Object.entries(previews ?? {}).slice(0, PREVIEWS_SHARED)
    opened.presence.share({
      slideId: open ?? null,
      selected: [...ids],
      previews: dragged.map(([id, frame]) => ({ id, frame })),
    })
  }

  /** Undoes or redoes. If that changed another slide it opens it, or it would seem to have done nothing. */
  function travel(way: 'undo' | 'redo'): void {
    const before = new Set(deck().slides)
    opened.travel(way)
    const changed = deck().slides.flatMap((each) => (before.has(each) ? [] : [each.id]))
    if (!changed.includes(view.getState().slideId ?? '')) showSlides(changed.slice(0, 1))
  }

  return {
    opened,
    view,
    deck,
    slide,
    appearance,
    setting,
    travel,
    elements,
    selected,
    selection,
    showSlides,
    select,
    /** Opens a slide that someone else's data names, unless it has been deleted. */
    visit(id: string | null | undefined): void {
      if (id && deck().slides.some((each) => each.id === id)) showSlides([id])
    },
    /** How commands name an element of the open slide. */
    refTo: (elementId: string) => ({ slideId: selection().slideId, elementId }),
    /** The selected slides, in the deck's order. */
    slides: () => deck().slides.filter(({ id }) => view.getState().slideIds.includes(id)),
    /** Changes the selected elements. Changes in quick succession are one step to undo. */
    change: (changes: ElementChanges) => opened.edit((doc) => setProps(doc, selection(), changes)),

    beginEditing(id: string, at?: Point): void {
      const element = slide()?.elements.find((each) => each.id === id)
      if (!element || element.locked || element.hidden || !opened.store.getState().writable) return
      select([id])
      view.setState({ editing: { id, at } })
    },
    endEditing(): void {
      view.setState({ editing: null, cell: null })
      focusCanvas()
    },

    /** Keeps the view true to the deck, and colleagues told of it, until the result is called. */
    start(): () => void {
      const stops = [
        opened.store.subscribe((now, before) => {
          if (now.deck && before.deck && now.deck !== before.deck) followDeck(now.deck, before.deck)
          if (before.writable && !now.writable)
            view.setState({ editing: null, previews: null, menu: null, dialog: null })
        }),
        view.subscribe((now, before) => {
          shareView(now)
          // Taking hold of its edge leaves it selected, and is no leaving.
          if (before.editing && !now.selected.includes(before.editing.id)) dropIfBlank(before)
          // Work on another thing is another step to undo, however soon it follows.
          if (now.selected !== before.selected || now.editing !== before.editing)
            opened.history.stopCapturing()
        }),
      ]
      shareView(view.getState())
      return () => {
        for (const stop of stops) stop()
      }
    },
  }
}

export const CANVAS_ID = 'slide-canvas'

export function focusCanvas(): void {
  document.getElementById(CANVAS_ID)?.focus({ preventScroll: true })
}
