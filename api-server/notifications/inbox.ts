import { and, between, desc, eq, isNull, lt, or } from 'drizzle-orm'
import { ACCOUNT_NEWS, isAccountNews, type Notification } from '#schema/api/notifications.ts'
import { users } from '#schema/db/accounts.ts'
import { decks } from '#schema/db/decks.ts'
import { notifications } from '#schema/db/notifications.ts'
import { DAY_MS } from '#schema/durations.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { allowedTo } from '../library/authorise.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'

export function pathOf({
  kind,
  deckId,
  sessionId,
  importId,
}: typeof notifications.$inferSelect): string | null {
  if (isAccountNews(kind)) return ACCOUNT_NEWS[kind]
  if (importId !== null) return `/?import=${importId}`
  if (deckId === null) return null
  if (kind === 'comments_added') return `/editor/${deckId}?comments`
  return sessionId === null ? `/editor/${deckId}` : `/reports/${deckId}/${sessionId}`
}

/** Without those about decks that the user can no longer open. */
export async function listNotifications({ db }: Services, userId: number, page: Page) {
  const isReadable = db.$count(decks, and(eq(decks.id, notifications.deckId), allowedTo(db, userId, 'read')))
  const where = and(
    eq(notifications.userId, userId),
    eq(notifications.listed, true),
    or(isNull(notifications.deckId), eq(isReadable, 1)),
  )
  const rows = await db
    .select({ row: notifications, actorName: users.name })
    .from(notifications)
    .leftJoin(users, eq(users.id, notifications.actorId))
    .where(where)
    .orderBy(desc(notifications.id))
    .limit(page.limit)
    .offset(offsetOf(page))
  return {
    notifications: rows.map(
      ({ row, actorName }): Notification => ({
        ...{ id: row.id, kind: row.kind, subject: row.subject, read: row.read, actorName },
        figures: row.figures,
        path: pathOf(row),
        date_creation: row.createdAt.toISOString(),
      }),
    ),
    totalCount: await db.$count(notifications, where),
    unreadCount: await db.$count(notifications, and(where, eq(notifications.read, false))),
  }
}

export async function markRead({ db }: Services, userId: number, first: number, last: number): Promise<void> {
  await db
    .update(notifications)
    .set({ read: true })
    .where(and(eq(notifications.userId, userId), between(notifications.id, first, last)))
}

export async function sweepNotifications({ db, clock }: Services): Promise<void> {
  await db
    .delete(notifications)
    .where(lt(notifications.createdAt, new Date(clock.now() - LIMITS.notificationDays * DAY_MS)))
}
