import { Throttle } from '#collab-server/throttle.ts'
import { DONE } from '#schema/api/contract.ts'
import { ApiError } from '#schema/api/errors.ts'
import * as calls from '#schema/api/group-members.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { readAccount } from '../account/profile.ts'
import type { Route } from '../http/route.ts'
import { readUpload } from '../http/upload.ts'
import type { Services } from '../services.ts'
import { ownGroup } from './groups.ts'
import { importMembers } from './import-members.ts'
import { memberWorkbook } from './member-workbook.ts'
import { addMember, deleteMembers, editMember, listMembers } from './members.ts'
import { moodleAt } from './moodle.ts'
import { createMemberFileReader } from './read-member-file.ts'

export function memberRoutes(route: Route, services: Services): void {
  const { db, guardedFetch } = services
  const readMemberFile = createMemberFileReader(services)
  const transfers = new Throttle(services.clock, LIMITS.memberTransfers, 10)
  function count(userId: number): void {
    if (!transfers.take(String(userId))) throw new ApiError('too_many_attempts')
  }

  route(calls.listGroupMembers, async ({ params, query, me }) => {
    await ownGroup(db, me.userId, params.id)
    return listMembers(services, params.id, query)
  })

  route(calls.addGroupMember, async ({ params, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    return addMember(db, params.id, body)
  })

  route(calls.editGroupMember, async ({ params, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    await editMember(db, params.id, body)
    return DONE
  })

  route(calls.deleteGroupMembers, async ({ params, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    await deleteMembers(db, params.id, body.id)
    return DONE
  })

  route(calls.downloadMemberTemplate, async ({ me }) =>
    memberWorkbook((await readAccount(services, me.userId)).language),
  )

  route(calls.downloadMembers, async ({ params, me }) => {
    const { name } = await ownGroup(db, me.userId, params.id)
    count(me.userId)
    const { members } = await listMembers(services, params.id, {
      page: 1,
      limit: LIMITS.membersPerGroup,
      sort: 'name',
      search: '',
    })
    return memberWorkbook((await readAccount(services, me.userId)).language, { name, members })
  })

  route(calls.importMemberFile, async ({ params, query, request, me }) => {
    await ownGroup(db, me.userId, params.id)
    count(me.userId)
    const { file } = await readUpload(request, LIMITS.importBytes, 'file_too_large')
    return importMembers(db, params.id, await readMemberFile(me.userId, file), query.preview)
  })

  route(calls.listMoodleCourses, async ({ body, me }) => {
    count(me.userId)
    return { courses: await moodleAt(guardedFetch, body).courses() }
  })

  route(calls.importMoodleMembers, async ({ params, query, body, me }) => {
    await ownGroup(db, me.userId, params.id)
    count(me.userId)
    return importMembers(
      db,
      params.id,
      await moodleAt(guardedFetch, body).people(body.course_id),
      query.preview,
    )
  })
}
