import { and, not } from 'drizzle-orm'
import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/library.ts'
import type { Route } from '../http/route.ts'
import { allowedTo, authorise } from '../library/authorise.ts'
import { putInBin } from '../library/bin.ts'
import { listDecks } from '../library/list-decks.ts'
import type { Services } from '../services.ts'
import {
  createFolder,
  isFiled,
  listFolders,
  moveIntoFolder,
  moveOutOfFolder,
  ownFolder,
  removeFolder,
  renameFolder,
} from './folders.ts'

export function folderRoutes(route: Route, services: Services): void {
  const { db } = services

  route(calls.listFolders, async ({ me }) => ({ folders: await listFolders(db, me.userId) }))

  route(calls.createFolder, ({ body, me }) => createFolder(db, me.userId, body.name))

  route(calls.renameFolder, async ({ params, body, me }) => {
    await ownFolder(db, me.userId, params.id)
    await renameFolder(db, params.id, body.name)
    return DONE
  })

  route(calls.removeFolder, async ({ query, me }) => {
    await ownFolder(db, me.userId, query.folder_id)
    await removeFolder(db, query.folder_id)
    return DONE
  })

  route(calls.removeFolderWithPresentations, async ({ params, me: { userId } }) => {
    await ownFolder(db, userId, params.id)
    await putInBin(services, userId, isFiled(db, userId, params.id))
    await removeFolder(db, params.id)
    return DONE
  })

  route(calls.listFolderPresentations, async ({ params, query, me: { userId } }) => {
    const { name } = await ownFolder(db, userId, params.id)
    const inside = and(allowedTo(db, userId, 'read'), isFiled(db, userId, params.id))
    return { folderName: name, ...(await listDecks(services, userId, inside, query)) }
  })

  route(calls.listOutsideFolder, async ({ params, query, me: { userId } }) => {
    await ownFolder(db, userId, params.id)
    return listDecks(
      services,
      userId,
      and(allowedTo(db, userId, 'read'), not(isFiled(db, userId, params.id))),
      query,
    )
  })

  route(calls.moveIntoFolder, async ({ params, query, me: { userId } }) => {
    await ownFolder(db, userId, params.id)
    await authorise(db, userId, 'read', query.presentation_id)
    await moveIntoFolder(db, userId, params.id, query.presentation_id)
    return DONE
  })

  route(calls.moveOutOfFolder, async ({ params, query, me: { userId } }) => {
    await ownFolder(db, userId, params.id)
    await moveOutOfFolder(db, userId, params.id, query.presentation_id)
    return DONE
  })
}
