import { and, eq, not } from 'drizzle-orm'
import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/groups.ts'
import { only } from '#schema/db/database.ts'
import { sessions } from '#schema/db/sessions.ts'
import type { Route } from '../http/route.ts'
import { allowedTo, authoriseAll } from '../library/authorise.ts'
import { listDecks } from '../library/list-decks.ts'
import type { Services } from '../services.ts'
import { deleteSessions } from '../sessions/delete-sessions.ts'
import { findSessions } from '../sessions/find-sessions.ts'
import { sessionJson, timeJson } from '../sessions/session-json.ts'
import { openDoor } from './door.ts'
import {
  addDecks,
  createGroup,
  deleteGroups,
  describeGroups,
  isInGroup,
  listGroups,
  ownGroup,
  removeDecks,
  renameGroup,
  renewCode,
} from './groups.ts'

export function groupRoutes(route: Route, services: Services): void {
  const { db } = services

  route(calls.listGroups, ({ query, me }) => listGroups(services, me.userId, query))

  route(calls.getGroup, async ({ params, me }) =>
    only(await describeGroups(services, me.userId, [await ownGroup(db, me.userId, params.id)])),
  )

  route(calls.createGroup, ({ body, me }) => createGroup(services, me.userId, body.name))

  route(calls.renameGroup, async ({ params, query, me }) => {
    await ownGroup(db, me.userId, params.id)
    await renameGroup(db, params.id, query.name)
    return DONE
  })

  route(calls.renewGroupCode, async ({ params, me }) => {
    await ownGroup(db, me.userId, params.id)
    await renewCode(db, params.id)
    return DONE
  })

  route(calls.deleteGroups, async ({ body, me }) => {
    await deleteGroups(db, me.userId, body.id)
    return DONE
  })

  route(calls.listGroupPresentations, async ({ params, query, me: { userId } }) => {
    const { name } = await ownGroup(db, userId, params.id)
    const inside = and(allowedTo(db, userId, 'present'), isInGroup(db, params.id))
    return { groupName: name, ...(await listDecks(services, userId, inside, query)) }
  })

  route(calls.listOutsideGroup, async ({ params, query, me: { userId } }) => {
    await ownGroup(db, userId, params.id)
    return listDecks(
      services,
      userId,
      and(allowedTo(db, userId, 'present'), not(isInGroup(db, params.id))),
      query,
    )
  })

  route(calls.addGroupPresentations, async ({ params, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    await authoriseAll(db, me.userId, 'present', body.id_presentation)
    await addDecks(db, params.id, body.id_presentation)
    return DONE
  })

  route(calls.removeGroupPresentations, async ({ params, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    await removeDecks(db, params.id, body.id)
    return DONE
  })

  route(calls.listGroupSessions, async ({ params, query, me }) => {
    await ownGroup(db, me.userId, params.id)
    const found = await findSessions(services, me.userId, {
      where: eq(sessions.groupId, params.id),
      ...query,
    })
    return { ...found, sessions: found.sessions.map(sessionJson) }
  })

  route(calls.deleteGroupSessions, async ({ params, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    await deleteSessions(services, me.userId, body.id, eq(sessions.groupId, params.id))
    return DONE
  })

  route(calls.getGroupDoor, async ({ query, request }) => {
    const door = await openDoor(services, query.code, request.ip)
    const open = door.sessions.map(({ opensAt, endsAt, ...session }) => ({
      ...session,
      date_start: timeJson(opensAt),
      date_end: timeJson(endsAt),
    }))
    return { ...door, sessions: open }
  })
}
