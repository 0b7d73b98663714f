import type { Extension } from '@hocuspocus/server'
import { applyAwarenessUpdate, encodeAwarenessUpdate } from 'y-protocols/awareness'
import { deckDocumentName, deckIdOf } from '#schema/deck/sync.ts'
import type { CollabServices } from '../../services.ts'
import type { DeckContext } from '../connection.ts'

const RELAYED = { source: 'redis' } as const

/**
 * Shows editors to those on other nodes. Only awareness travels this way: edits go through the deck's log. A state
 * whose node has died goes when awareness times it out, after 30 seconds.
 */
export function relayPresence({ bus }: CollabServices): Extension<DeckContext> {
  if (bus.reach() === 'alone') return {}
  const tell = (deckId: number, update: Uint8Array) =>
    bus.publish('deck-presence', { deckId, update: Buffer.from(update).toString('base64') })

  return {
    async onConfigure({ instance }) {
      bus.subscribe('deck-presence', ({ deckId, update }, node) => {
        const document = instance.documents.get(deckDocumentName(deckId))
        if (!node || !document) return
        const { awareness } = document
        if (update) return applyAwarenessUpdate(awareness, Buffer.from(update, 'base64'), RELAYED)
        const here = document.getConnections().flatMap((connection) => [...document.getClients(connection)])
        if (here.length > 0) tell(deckId, encodeAwarenessUpdate(awareness, here))
      })
    },

    async connected({ context: { deckId } }) {
      bus.publish('deck-presence', { deckId, update: null })
    },

    async onAwarenessUpdate({ documentName, awareness, added, updated, removed, transactionOrigin }) {
      const deckId = deckIdOf(documentName)
      if (deckId && transactionOrigin !== RELAYED && transactionOrigin !== 'timeout')
        tell(deckId, encodeAwarenessUpdate(awareness, [...added, ...updated, ...removed]))
    },
  }
}
