// The workbench for components. Each hook subscribes to as little as it can, so that an edit redraws only
// what it touched, however large the deck.
import { createContext, useCallback, useContext, useMemo, useSyncExternalStore } from 'react'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { settled } from '#render/paint-element.ts'
import type { Setting } from '#render/painter.ts'
import type { Deck, Slide } from '#schema/deck/deck.ts'
import type { Look } from '#schema/design/look.ts'
import type { SlideElement } from '#schema/elements/element.ts'
import { useHost } from '../../ui/slide/host.ts'
import type { Peer } from './sync/presence.ts'
import type { View, Workbench } from './workbench.ts'

export const WorkbenchContext = createContext<Workbench | null>(null)

export function useWorkbench(): Workbench {
  const bench = useContext(WorkbenchContext)
  if (!bench) throw new Error('This component belongs inside the editor')
  return bench
}

export function useView<Part>(pick: (view: View) => Part): Part {
  return useStore(useWorkbench().view, useShallow(pick))
}

export function useDeck<Part>(pick: (deck: Deck) => Part): Part {
  const bench = useWorkbench()
  return useStore(
    bench.opened.store,
    useShallow(() => pick(bench.deck())),
  )
}

export function usePeers<Part>(pick: (peers: Peer[]) => Part): Part {
  return useStore(
    useWorkbench().opened.presence.store,
    useShallow(({ peers }) => pick(peers)),
  )
}

/** Something that follows from the deck and the view together, and not from where a drag is. */
export function useDerived<Value>(derive: (bench: Workbench) => Value): Value {
  const bench = useWorkbench()
  const subscribe = useCallback(
    (notify: () => void) => {
      const stops = [
        bench.opened.store.subscribe(notify),
        bench.view.subscribe(
          (now, before) => (now.previews && before.previews) || (now.marquee && before.marquee) || notify(),
        ),
      ]
      return () => {
        for (const stop of stops) stop()
      }
    },
    [bench],
  )
  const stable = useShallow(derive)
  return useSyncExternalStore(subscribe, () => stable(bench))
}

export const useWritable = (): boolean => useStore(useWorkbench().opened.store, ({ writable }) => writable)

/** A part of the open slide. */
export function useSlide<Part>(pick: (slide: Slide | undefined) => Part): Part {
  return useDerived(({ slide }) => pick(slide()))
}

export const useLook = (): Look => useDerived(({ appearance }) => appearance().look)

export function useSetting(): Setting {
  const [host, palette] = [useHost(), useDerived(({ appearance }) => appearance().palette)]
  return useMemo(() => ({ host, palette }), [host, palette])
}

/** Some of the open slide's elements, with the frames that they are shown in. */
export function useElements(ids: readonly string[], previews: View['previews'] = null): SlideElement[] {
  const setting = useSetting()
  const stored = useSlide((slide) =>
    ids.length > 0 ? (slide?.elements ?? []).filter(({ id }) => ids.includes(id)) : [],
  )
  return useMemo(
    () =>
      stored.map((element) =>
        settled(setting, { ...element, frame: previews?.[element.id] ?? element.frame }),
      ),
    [stored, setting, previews],
  )
}

export const useSelected = (): SlideElement[] => useElements(useView((view) => view.selected))
