import { type ContextType, useEffect, useState } from 'react'
import { createStore } from 'zustand/vanilla'
import type { Carets, PeerCaret } from '../../ui/SharedText.tsx'
import { peerColor } from './peer-color.ts'
import type { Workbench } from './workbench.ts'

/** Carets for the texts that are edited as DOM: questions, options, notes and cells. */
export function useCarets({ opened: { presence }, view }: Workbench): ContextType<typeof Carets> {
  const [carets] = useState<ContextType<typeof Carets>>(() => ({
    store: createStore(() => ({ carets: [] as PeerCaret[] })),
    share: (caret) => presence.share({ caret }),
  }))
  useEffect(() => {
    function update(): void {
      const here = presence.store
        .getState()
        .peers.filter(({ slideId }) => slideId === view.getState().slideId)
      const now = here.flatMap(({ caret, clientId, user }) =>
        caret ? [{ ...caret, key: clientId, name: user.name, color: peerColor(user) }] : [],
      )
      if (JSON.stringify(now) !== JSON.stringify(carets.store.getState().carets))
        carets.store.setState({ carets: now })
    }
    const stops = [
      presence.store.subscribe(update),
      view.subscribe((now, before) => now.slideId !== before.slideId && update()),
    ]
    return () => {
      for (const stop of stops) stop()
    }
  }, [presence, view, carets])
  return carets
}
