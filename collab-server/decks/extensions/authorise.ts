import type { Connection, Extension } from '@hocuspocus/server'
import { deckIdOf } from '#schema/deck/sync.ts'
import { can } from '#schema/plans/can.ts'
import type { CollabServices } from '../../services.ts'
import { watchAccess } from '../../watch-access.ts'
import { deckAccess } from '../access.ts'
import { closing, type DeckContext } from '../connection.ts'

/** Lets only collaborators in, readers without writing, and closes a socket whose access has changed. */
export function authorise(services: CollabServices): Extension<DeckContext> {
  const { db, log } = services

  async function recheck(connection: Connection<DeckContext>): Promise<void> {
    const { deckId, identity, role } = connection.context
    try {
      const access = await deckAccess(db, deckId, identity.userId)
      if (!(await services.isSignedIn(identity))) connection.close(closing('token_expired'))
      else if (access.role !== role) connection.close(closing(access.role ? 'role_changed' : 'no_access'))
    } catch (err) {
      log.warn({ err, deckId }, 'Access to a deck could not be checked')
      connection.close(closing('unavailable'))
    }
  }

  let stopWatching = async () => {}

  return {
    async onConfigure({ instance }) {
      stopWatching = watchAccess(services, (isAffected) =>
        [...instance.documents.values()]
          .flatMap((document) => document.getConnections())
          .filter(({ context }) => isAffected(context.identity))
          .map((connection) => () => recheck(connection)),
      )
    },

    onDestroy: () => stopWatching(),

    async onAuthenticate({ token, documentName, connectionConfig }): Promise<DeckContext> {
      const unavailable = (err: unknown): never => {
        log.warn({ err }, 'A deck connection could not be authenticated')
        throw closing('unavailable')
      }
      const identity = await services.identify(token).catch(unavailable)
      if (!identity) throw closing('token_expired')
      const deckId = deckIdOf(documentName)
      if (!deckId) throw closing('no_access')
      const access = await deckAccess(db, deckId, identity.userId).catch(unavailable)
      if (!access.role || !can(access, 'read')) throw closing('no_access')
      connectionConfig.readOnly = !can(access, 'edit')
      return { deckId, identity, role: access.role }
    },

    // A change made while the document was loading found no connection to close.
    connected: ({ connection }) => recheck(connection),
  }
}
