// Who is missing from a run's figures, and the times that say who was expected.
import {
  and,
  asc,
  desc,
  eq,
  isNotNull,
  lte,
  not,
  notExists,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm'
import type { Missing } from '#schema/api/reports.ts'
import type { Database } from '#schema/db/database.ts'
import { groupMembers, groups } from '#schema/db/groups.ts'
import { isOfRun } from '#schema/db/run-conditions.ts'
import { seats } from '#schema/db/sessions.ts'
import { isUnattended } from '#schema/live/plan.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import { inBytes } from '../platform/sorting.ts'
import type { Session } from '../sessions/find-sessions.ts'

/** A seat that counts, and that a member of a group took under their name. */
export const isNamed = and(eq(seats.admitted, true), isNotNull(seats.memberId))

/**
 * When a run's last seat was taken. It dates a lesson better than its end does, which comes days later or never if
 * the presenter only closes the laptop.
 */
export const lastJoin = (db: Database, sessionId: SQLWrapper | number, run: SQLWrapper | number): SQL =>
  sql`(${db
    .select({ at: seats.joinedAt })
    .from(seats)
    .where(isOfRun(seats, { sessionId, run }))
    .orderBy(desc(seats.seat))
    .limit(1)})`

interface Roll {
  people: Missing[]
  totalCount: number
}

/** Only the group's owner learns who is on its list. An anonymous run does not know who came. */
export async function absentFrom(db: Database, userId: number, session: Session, page: Page): Promise<Roll> {
  const { id: sessionId, run, groupId, endsAt } = session
  const came = and(isOfRun(seats, { sessionId, run }), isNamed)
  const [known] = await db
    .select({ id: groups.id })
    .from(groups)
    .innerJoin(seats, came)
    .where(and(eq(groups.id, groupId ?? 0), eq(groups.ownerId, userId)))
    .limit(1)
  if (!known) return { people: [], totalCount: 0 }
  const noSeat = (match: SQL) =>
    notExists(db.select({ seat: seats.seat }).from(seats).where(and(came, match)))
  const wasListed = isUnattended(session)
    ? endsAt !== null && lte(groupMembers.createdAt, new Date(endsAt))
    : lte(groupMembers.createdAt, lastJoin(db, sessionId, run))
  const where = and(
    eq(groupMembers.groupId, known.id),
    wasListed || undefined,
    noSeat(eq(seats.memberId, groupMembers.id)),
    noSeat(eq(seats.email, groupMembers.email)),
  )
  const members = await db
    .select({ name: groupMembers.name, surname: groupMembers.surname, email: groupMembers.email })
    .from(groupMembers)
    .where(where)
    .orderBy(inBytes(groupMembers.sortKey), groupMembers.id)
    .limit(page.limit)
    .offset(offsetOf(page))
  return {
    people: members.map(({ name, surname, email }) => ({
      seat: null,
      name: `${name} ${surname}`.trim(),
      email,
    })),
    totalCount: await db.$count(groupMembers, where),
  }
}

/** Those who were removed or never let in. They are listed so that their data can be deleted, and until it is. */
export async function removedFrom(db: Database, { id, run }: Session, page: Page): Promise<Roll> {
  const where = and(isOfRun(seats, { sessionId: id, run }), not(seats.admitted), not(seats.erased))
  const people = await db
    .select({ seat: seats.seat, name: seats.name, email: seats.email })
    .from(seats)
    .where(where)
    .orderBy(asc(seats.seat))
    .limit(page.limit)
    .offset(offsetOf(page))
  return { people, totalCount: await db.$count(seats, where) }
}
