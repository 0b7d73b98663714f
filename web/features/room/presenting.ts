import { createContext, useContext } from 'react'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import type { HostTotals } from '#schema/live/views/host.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import type { Presenter, PresenterState } from '../../live-client/presenter.ts'

/** What every part of a presenter's screen is given, in a session or a rehearsal. */
export interface Presenting {
  presenter: Presenter
  code: string
  link: string
  stage: Stage
  totals: HostTotals
  online: boolean
}

export const PresentingContext = createContext<Presenting | null>(null)

export function usePresenting(): Presenting {
  const presenting = useContext(PresentingContext)
  if (!presenting) throw new Error("This component belongs inside a presenter's screen")
  return presenting
}

/** The parts of the room that are too busy to redraw the whole screen for. */
export function useRoom<Part>(pick: (state: PresenterState) => Part): Part {
  return useStore(usePresenting().presenter.store, useShallow(pick))
}

/** Null until both documents have arrived. */
export function usePresentingOf(
  presenter: Presenter,
  { code, link }: Pick<Presenting, 'code' | 'link'>,
): Presenting | null {
  const pick = ({ stage, totals, status }: PresenterState) =>
    stage && totals && { presenter, code, link, stage, totals, online: status === 'online' }
  return useStore(presenter.store, useShallow(pick))
}
