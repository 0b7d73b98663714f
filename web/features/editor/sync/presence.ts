import { createStore } from 'zustand/vanilla'
import { type Activity, activity, type Presence } from '#schema/deck/sync.ts'

/** Everyone's moves go to everyone, so each person sends less often in a crowd. */
const INTERVAL_MS = { least: 50, perPeer: 8 }

export interface Peer extends Presence {
  /** One person can have several tabs. */
  clientId: number
}

/** What colleagues are doing, and what they are told that I am. */
export function createPresence(send: (mine: Activity) => void) {
  const store = createStore(() => ({ peers: [] as Peer[] }))
  let mine = activity.parse({})
  let timer: ReturnType<typeof setTimeout> | undefined
  let sent = ''

  function flush(): void {
    timer = undefined
    const now = JSON.stringify(mine)
    if (now === sent) return
    sent = now
    send(mine)
    timer = setTimeout(
      flush,
      Math.max(INTERVAL_MS.least, INTERVAL_MS.perPeer * store.getState().peers.length),
    )
  }

  return {
    store,
    mine: () => mine,
    share(changes: Partial<Activity>): void {
      mine = { ...mine, ...changes }
      if (!timer) timer = setTimeout(flush)
    },
  }
}
