import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/versions.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { checkRoomForName, listVersions, nameVersion, readVersion } from './versions.ts'

export function versionRoutes(route: Route, services: Services): void {
  const { db, deckLog } = services

  route(calls.listVersions, async ({ query, me }) => {
    await authorise(db, me.userId, 'edit', query.presentation_id)
    return { versions: await listVersions(services, query.presentation_id) }
  })

  route(calls.saveVersion, async ({ body: { presentation_id: deckId, ...label }, me }) => {
    await authorise(db, me.userId, 'edit', deckId)
    if (label.name) await checkRoomForName(services, deckId)
    return { id: await deckLog.keepVersion(deckId, { ...label, savedBy: me.userId }) }
  })

  route(calls.getVersion, async ({ query, me }) => {
    await authorise(db, me.userId, 'edit', query.presentation_id)
    return {
      update: Buffer.from(await readVersion(services, query.presentation_id, query.version_id)).toString(
        'base64',
      ),
    }
  })

  route(calls.nameVersion, async ({ body, me }) => {
    await authorise(db, me.userId, 'edit', body.presentation_id)
    await nameVersion(services, body.presentation_id, body.version_id, body.name)
    return DONE
  })
}
