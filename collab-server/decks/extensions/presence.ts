import type { Extension } from '@hocuspocus/server'
import { activity, type Presence } from '#schema/deck/sync.ts'
import type { DeckContext } from '../connection.ts'

/** Stamps awareness with who really sent it, and lets a connection speak only for itself. */
export function presence(): Extension<DeckContext> {
  return {
    async beforeHandleAwareness({ states, removedClients, context, awareness, document, connection }) {
      if (!context) return
      const user = { id: context.identity.userId, name: context.identity.name }
      const isAnother = (clientId: number) =>
        (awareness.getStates().get(clientId)?.user.id ?? user.id) !== user.id
      for (const clientId of removedClients) if (isAnother(clientId)) removedClients.delete(clientId)
      // A provider sends one state: its own.
      const [own] = [...states].filter(([clientId]) => !isAnother(clientId))
      states.clear()
      if (!own) return
      const stamped: Presence = { ...activity.parse({ ...own[1] }), user }
      states.set(own[0], stamped)
      // Hocuspocus notes only ids that it has never seen, and so would keep the state of one who came back and left.
      if (connection) document.getClients(connection).add(own[0])
    },
  }
}
