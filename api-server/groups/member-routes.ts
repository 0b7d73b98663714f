import { RateLimit } from '#collab-server/rate-limit.ts'
import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/group-members.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Route } from '../http/route.ts'
import { readUpload } from '../http/upload.ts'
import type { Services } from '../services.ts'
import { ownGroup } from './groups.ts'
import { importMembers } from './import-members.ts'
import { createMemberFiles } from './member-files.ts'
import { addMember, deleteMembers, editMember, listMembers } from './members.ts'
import { moodleAt } from './moodle.ts'

export function memberRoutes(route: Route, services: Services): void {
  const { db, guardedFetch } = services
  const files = createMemberFiles(services)
  const transfers = new RateLimit(services, 'member-transfers', LIMITS.memberTransfers, 10)

  route(calls.listGroupMembers, async ({ params, query, me }) => {
    await ownGroup(db, me.userId, params.id)
    return listMembers(services, params.id, query)
  })

  route(calls.addGroupMember, async ({ params, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    return addMember(db, params.id, body)
  })

  route(calls.editGroupMember, async ({ params, body: { renew_link, ...member }, me }) => {
    await ownGroup(db, me.userId, params.id)
    await editMember(db, params.id, { ...member, renewsLink: renew_link })
    return DONE
  })

  route(calls.deleteGroupMembers, async ({ params, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    await deleteMembers(db, params.id, body.id)
    return DONE
  })

  route(calls.downloadMemberTemplate, async ({ me }) => {
    await transfers.takeOrRefuse(me.userId)
    return files.write(me.userId)
  })

  route(calls.downloadMembers, async ({ params, me }) => {
    const group = await ownGroup(db, me.userId, params.id)
    await transfers.takeOrRefuse(me.userId)
    return files.write(me.userId, group)
  })

  route(calls.importMemberFile, async ({ params, query, request, me }) => {
    await ownGroup(db, me.userId, params.id)
    await transfers.takeOrRefuse(me.userId)
    const { file } = await readUpload(request, LIMITS.memberFileBytes, 'member_file_too_large')
    return importMembers(db, params.id, await files.read(me.userId, file, query.swap), query.preview)
  })

  route(calls.listMoodleCourses, async ({ body, me }) => {
    await transfers.takeOrRefuse(me.userId)
    return { courses: await moodleAt(guardedFetch, body).courses() }
  })

  route(calls.importMoodleMembers, async ({ params, query, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    await transfers.takeOrRefuse(me.userId)
    return importMembers(
      db,
      params.id,
      await moodleAt(guardedFetch, body).people(body.course_id),
      query.preview,
    )
  })
}
