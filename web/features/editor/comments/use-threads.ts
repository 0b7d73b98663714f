import { useMemo } from 'react'
import { useStore } from 'zustand'
import { type Thread, threadsOn } from '#schema/deck/comments.ts'
import { useDeck, useWorkbench } from '../use-workbench.ts'

export const isOpen = ({ resolution }: Thread): boolean => resolution === null

/** The threads of the slides that are not deleted, in the deck's order. */
export function useThreads(): Thread[] {
  const threads = useStore(useWorkbench().opened.store, (state) => state.threads)
  // Ids, which stay equal while a slide is edited.
  const ids = useDeck(({ slides }) => (threads.length > 0 ? slides.map(({ id }) => id) : []))
  return useMemo(
    () =>
      threadsOn(
        ids.map((id) => ({ id })),
        threads,
      ),
    [ids, threads],
  )
}
