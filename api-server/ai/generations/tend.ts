// Every generation ends, and every result goes.

import { and, eq, lt, not, notExists, or } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import { generations } from '#schema/db/ai.ts'
import { DAY_MS } from '#schema/durations.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Services } from '../../services.ts'
import { fail, isPending, reportKeyOf } from './end.ts'

const isOrphan = ({ db }: Services) =>
  notExists(db.select({ id: users.id }).from(users).where(eq(users.id, generations.userId)))

/** Refunds what a dead node was making, and what has run out of time. */
export async function tendGenerations(services: Services): Promise<void> {
  const now = new Date(services.clock.now())
  const isOver = or(lt(generations.heldUntil, now), lt(generations.deadline, now), isOrphan(services))
  for (const row of await services.db.select().from(generations).where(and(isPending, isOver)))
    await fail(services, row, row.deadline < now ? 'ai_timeout' : 'ai_interrupted')
}

export async function sweepGenerations(services: Services): Promise<void> {
  const { db, clock, fileStore } = services
  const isOld = lt(generations.createdAt, new Date(clock.now() - LIMITS.generationDays * DAY_MS))
  const isDue = and(not(isPending), or(isOld, isOrphan(services)))
  const isReport = eq(generations.kind, 'report')
  await db.delete(generations).where(and(isDue, not(isReport)))
  for (const { id } of await db
    .select({ id: generations.id })
    .from(generations)
    .where(and(isDue, isReport))) {
    await fileStore.delete(reportKeyOf(id))
    await db.delete(generations).where(eq(generations.id, id))
  }
}
