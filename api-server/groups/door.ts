import { and, eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { groupMembers, groups } from '#schema/db/groups.ts'
import { sessions } from '#schema/db/sessions.ts'
import { isGroupCode, isPass, seatNameOf } from '#schema/groups.ts'
import type { Services } from '../services.ts'
import { findSessions, isRunning } from '../sessions/find-sessions.ts'

const LISTED = 50

async function lookUp({ db }: Services, code: string) {
  if (isGroupCode(code))
    return (await db.select().from(groups).where(eq(groups.code, code))).map((group) => ({
      group,
      member: null,
    }))[0]
  if (!isPass(code)) return undefined
  const found = await db
    .select({ group: groups, member: groupMembers })
    .from(groupMembers)
    .innerJoin(groups, eq(groups.id, groupMembers.groupId))
    .where(eq(groupMembers.pass, code))
  return found[0]
}

/** What a group's code or a personal link leads to. Wrong ones count with the wrong codes of sessions. */
export async function openDoor(services: Services, code: string, address: string) {
  const found = await services.codes.guess(code, address, () => lookUp(services, code))
  if (typeof found === 'string') throw new ApiError(found === 'not_found' ? 'group_not_found' : found)
  const { group, member } = found
  const where = and(eq(sessions.groupId, group.id), isRunning(services))
  const open = await findSessions(services, group.ownerId, { where, limit: LISTED })
  for (const session of open.sessions) await services.codes.allow(session.code, address)
  return {
    groupName: group.name,
    memberName: member && seatNameOf(member),
    sessions: open.sessions.map(({ code, name, mode, startsAt, endsAt }) => ({
      ...{ code, name, mode, endsAt },
      opensAt: mode === 'delayed' && startsAt > services.clock.now() ? startsAt : null,
    })),
  }
}
