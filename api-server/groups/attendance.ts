import { and, countDistinct, eq, inArray, isNotNull, max } from 'drizzle-orm'
import { only } from '#schema/db/database.ts'
import type { groups } from '#schema/db/groups.ts'
import { seats, sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Page } from '../library/order.ts'
import type { Services } from '../services.ts'
import { isHeldFor } from './groups.ts'
import { listMembers } from './members.ts'

/** A page of members, each with the sessions in which a seat has their e-mail. */
export async function attendanceOf(services: Services, group: typeof groups.$inferSelect, page: Page) {
  const { db } = services
  const { members, totalCount } = await listMembers(services, group.id, { ...page, sort: 'name', search: '' })
  const held = inArray(
    seats.sessionId,
    db.select({ id: sessions.id }).from(sessions).where(isHeldFor(db, group)),
  )
  const attended = countDistinct(seats.sessionId)
  const total = only(
    await db
      .select({ attended })
      .from(seats)
      .where(and(held, isNotNull(seats.email))),
  )
  const rows = await db
    .select({ email: seats.email, attended, latest: max(sessionRuns.startedAt) })
    .from(seats)
    .innerJoin(sessionRuns, and(eq(sessionRuns.sessionId, seats.sessionId), eq(sessionRuns.run, seats.run)))
    .where(
      and(
        held,
        inArray(
          seats.email,
          members.map(({ email }) => email),
        ),
      ),
    )
    .groupBy(seats.email)
  const byEmail = new Map(rows.map((row) => [row.email, row]))
  return {
    ...{ groupName: group.name, sessionCount: total.attended, totalCount },
    members: members.map(({ id, name, surname, email }) => ({
      ...{ id, name, surname, email },
      attended: byEmail.get(email)?.attended ?? 0,
      date_start: byEmail.get(email)?.latest?.toISOString() ?? null,
    })),
  }
}
