import { and, countDistinct, eq, inArray, isNotNull, or } from 'drizzle-orm'
import { only } from '#schema/db/database.ts'
import type { groups } from '#schema/db/groups.ts'
import { seats, sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Page } from '../library/order.ts'
import type { Services } from '../services.ts'
import { isHeldFor } from './groups.ts'
import { listMembers } from './members.ts'

/**
 * A page of members, each with the sessions in which they had a seat. A seat is theirs by their id, which
 * outlives a corrected address, or else by their address, which outlives being deleted and added again.
 */
export async function attendanceOf(services: Services, group: typeof groups.$inferSelect, page: Page) {
  const { db } = services
  const { members, totalCount } = await listMembers(services, group.id, { ...page, sort: 'name', search: '' })
  const held = db.select({ id: sessions.id }).from(sessions).where(isHeldFor(db, group))
  const counted = and(inArray(seats.sessionId, held), eq(seats.admitted, true), isNotNull(seats.email))
  const { sessionCount } = only(
    await db
      .select({ sessionCount: countDistinct(seats.sessionId) })
      .from(seats)
      .where(counted),
  )

  const visits = new Map(members.map(({ id }) => [id, new Map<number, string>()]))
  const idByEmail = new Map(members.map(({ id, email }) => [email, id]))
  const rows = await db
    .select({
      memberId: seats.memberId,
      email: seats.email,
      sessionId: seats.sessionId,
      at: sessionRuns.startedAt,
    })
    .from(seats)
    .innerJoin(sessionRuns, and(eq(sessionRuns.sessionId, seats.sessionId), eq(sessionRuns.run, seats.run)))
    .where(
      and(
        counted,
        or(inArray(seats.memberId, [...visits.keys()]), inArray(seats.email, [...idByEmail.keys()])),
      ),
    )
    .orderBy(sessionRuns.startedAt)
  for (const { memberId, email, sessionId, at } of rows)
    (visits.get(memberId ?? 0) ?? visits.get(idByEmail.get(email ?? '') ?? 0))?.set(
      sessionId,
      at.toISOString(),
    )

  return {
    ...{ groupName: group.name, sessionCount, totalCount },
    members: members.map(({ id, name, surname, email }) => {
      const dates = [...(visits.get(id)?.values() ?? [])].sort()
      return { id, name, surname, email, attended: dates.length, date_start: dates.at(-1) ?? null }
    }),
  }
}
