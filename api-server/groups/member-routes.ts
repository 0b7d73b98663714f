import { RateLimit } from '#collab-server/rate-limit.ts'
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
import type { readMembers } from './member-sheet/read-members.ts'
import { memberWorkbook } from './member-workbook.ts'
import { addMember, deleteMembers, editMember, listMembers } from './members.ts'
import { moodleAt } from './moodle.ts'
import { createSheetWork } from './sheet-work.ts'

export function memberRoutes(route: Route, services: Services): void {
  const { db, guardedFetch } = services
  const sheetWork = createSheetWork(services)
  const transfers = new RateLimit(services, 'member-transfers', LIMITS.memberTransfers, 10)

  async function workbookFor(userId: number, group?: Parameters<typeof memberWorkbook>[2]) {
    const { language } = await readAccount(services, userId)
    return memberWorkbook((table) => sheetWork(userId, 'workbook-worker', table), language, group)
  }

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
    return workbookFor(me.userId)
  })

  route(calls.downloadMembers, async ({ params, me }) => {
    const { name } = await ownGroup(db, me.userId, params.id)
    await transfers.takeOrRefuse(me.userId)
    const { members } = await listMembers(services, params.id, {
      page: 1,
      limit: LIMITS.membersPerGroup,
      sort: 'name',
      search: '',
    })
    return workbookFor(me.userId, { name, members })
  })

  route(calls.importMemberFile, async ({ params, query, request, me }) => {
    await ownGroup(db, me.userId, params.id)
    await transfers.takeOrRefuse(me.userId)
    const { file } = await readUpload(request, LIMITS.memberFileBytes, 'member_file_too_large')
    const read = await sheetWork<ReturnType<typeof readMembers>>(me.userId, 'members-worker', file).catch(
      (error: unknown) => Promise.reject(error instanceof ApiError ? error : new ApiError('import_failed')),
    )
    if ('fault' in read) throw new ApiError(read.fault)
    return importMembers(db, params.id, read.rows, query.preview)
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
