// Every export ends, and every result goes.

import { and, desc, eq, inArray, lt, ne, notExists, or, type SQL } from 'drizzle-orm'
import type { ErrorCode } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { exportJobs, reportUses } from '#schema/db/exports.ts'
import { groups } from '#schema/db/groups.ts'
import { sessions } from '#schema/db/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Services } from '../services.ts'

/** Longer than a queue's wait and three tries. */
const GIVE_UP_MS = 15 * 60_000

export const isPending = eq(exportJobs.status, 'pending')
export const fileKeyOf = (id: string): string => `export.${id}`

/** Ends those of these exports that are pending, in success if there is no error. Says whether there were any. */
export async function endExports(
  { db, clock }: Services,
  where: SQL | undefined,
  error?: ErrorCode,
): Promise<boolean> {
  const expiresAt = new Date(clock.now() + LIMITS.exportMinutes * 60_000)
  return db.transaction(async (tx) => {
    const ended = await tx
      .update(exportJobs)
      .set({ status: error ? 'error' : 'ok', error, expiresAt })
      .where(and(where, isPending))
      .returning({ id: exportJobs.id })
    const ids = ended.map(({ id }) => id)
    if (error && ids.length > 0) await tx.delete(reportUses).where(inArray(reportUses.exportId, ids))
    return ids.length > 0
  })
}

/**
 * The rows expire first, so that a job that writes its file meanwhile deletes it itself. The file goes next: a row
 * without one is harmless, and a file without a row would stay for ever.
 */
async function remove({ db, fileStore }: Services, where: SQL | undefined): Promise<void> {
  const withdrawn = await db
    .update(exportJobs)
    .set({ status: 'error', error: 'export_not_found', expiresAt: new Date(0) })
    .where(where)
    .returning({ id: exportJobs.id })
  for (const { id } of withdrawn) {
    await fileStore.delete(fileKeyOf(id))
    await db.delete(exportJobs).where(eq(exportJobs.id, id))
  }
}

/** Deletes the files that hold these sessions' participants, and stops those that are being made. */
export function withdrawReports(
  services: Services,
  sessions: { id: number; groupId: number | null }[],
): Promise<void> {
  const of = (subject: 'session' | 'group', ids: number[]) =>
    and(eq(exportJobs.subject, subject), inArray(exportJobs.subjectId, ids))
  return remove(
    services,
    or(
      of(
        'session',
        sessions.map(({ id }) => id),
      ),
      of(
        'group',
        sessions.flatMap(({ groupId }) => groupId ?? []),
      ),
    ),
  )
}

/** Makes room on the disk for one more of a user's results. */
export function dropOldest(services: Services, userId: number): Promise<void> {
  const older = services.db
    .select({ id: exportJobs.id })
    .from(exportJobs)
    .where(and(eq(exportJobs.userId, userId), ne(exportJobs.status, 'pending')))
    .orderBy(desc(exportJobs.createdAt))
    .offset(LIMITS.exportsKeptPerUser - 1)
  return remove(services, inArray(exportJobs.id, older))
}

/** Its user or its subject has been deleted. */
function isAbandoned(db: Database): SQL | undefined {
  const subjects = [
    ['deck', decks],
    ['session', sessions],
    ['group', groups],
  ] as const
  return or(
    notExists(db.select({ id: users.id }).from(users).where(eq(users.id, exportJobs.userId))),
    ...subjects.map(([subject, table]) =>
      and(
        eq(exportJobs.subject, subject),
        notExists(db.select({ id: table.id }).from(table).where(eq(table.id, exportJobs.subjectId))),
      ),
    ),
  )
}

/** Gives up on what has waited too long, queues again what a dead node was making, and deletes what has expired. */
export async function tendExports(services: Services): Promise<void> {
  const { db, clock, jobs } = services
  const now = new Date(clock.now())
  await endExports(services, lt(exportJobs.createdAt, new Date(clock.now() - GIVE_UP_MS)), 'export_failed')
  await db.transaction(async (tx) => {
    const orphans = await tx
      .update(exportJobs)
      .set({ heldUntil: null })
      .where(and(isPending, lt(exportJobs.heldUntil, now)))
      .returning()
    for (const { id, subject } of orphans) await jobs.enqueue(tx, queueOf(subject), id)
  })
  await remove(services, or(lt(exportJobs.expiresAt, now), isAbandoned(db)))
}

/** Two queues, so that a long report does not keep a deck waiting. */
export const queueOf = (subject: string) => (subject === 'deck' ? 'deck-export' : 'report-export')
