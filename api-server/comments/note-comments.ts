import { and, desc, eq } from 'drizzle-orm'
import { type Database, only } from '#schema/db/database.ts'
import { deckMembers, decks, threadMembers } from '#schema/db/decks.ts'
import { notifications } from '#schema/db/notifications.ts'
import type { CommentEntry } from '#schema/deck/comments.ts'
import { DAY_MS, HOUR_MS } from '#schema/durations.ts'
import { notify } from '../notifications/notify.ts'
import type { Services } from '../services.ts'

/** For so long, further comments on a deck are added to the last notification, and send no letter. */
const GATHERED_MS = { unread: DAY_MS, otherwise: HOUR_MS }

/** Keeps a statement well under PostgreSQL's limit on parameters. */
const ROWS_A_STATEMENT = 5000

interface News {
  userId: number
  deckId: number
  subject: string
}

async function tell(services: Services, tx: Database, news: News, count: number): Promise<void> {
  const kind = 'comments_added'
  const { userId, deckId, id } = notifications
  const [last] = await tx
    .select()
    .from(notifications)
    .where(and(eq(userId, news.userId), eq(deckId, news.deckId), eq(notifications.kind, kind)))
    .orderBy(desc(id))
    .limit(1)
  const gathered = GATHERED_MS[last?.listed && !last.read ? 'unread' : 'otherwise']
  if (!last || services.clock.now() - last.createdAt.getTime() > gathered)
    return notify(services, tx, { ...news, kind, figures: { count } })
  const figures = { count: count + (last.read ? 0 : (last.figures.count ?? 0)) }
  await tx.update(notifications).set({ figures, read: false }).where(eq(id, last.id))
}

/**
 * Notes the author as a member of the threads, and tells the deck's owner and those other members who still have
 * access. The caller holds the deck's row locked, so two nodes cannot both start a notification.
 */
export async function noteComments(
  services: Services,
  tx: Database,
  deckId: number,
  authorId: number,
  entries: readonly CommentEntry[],
): Promise<void> {
  const joined = [...new Set(entries.map(({ threadId }) => threadId))].map((threadId) => ({
    deckId,
    threadId,
    userId: authorId,
  }))
  while (joined.length > 0)
    await tx.insert(threadMembers).values(joined.splice(0, ROWS_A_STATEMENT)).onConflictDoNothing()

  const comments = entries.filter(({ kind }) => kind === 'comment')
  if (comments.length === 0) return
  const { ownerId, subject } = only(
    await tx.select({ ownerId: decks.ownerId, subject: decks.name }).from(decks).where(eq(decks.id, deckId)),
  )
  const members = await tx
    .select({ userId: threadMembers.userId, threadId: threadMembers.threadId })
    .from(threadMembers)
    .innerJoin(deckMembers, and(eq(deckMembers.deckId, deckId), eq(deckMembers.userId, threadMembers.userId)))
    .where(eq(threadMembers.deckId, deckId))
  for (const userId of new Set([ownerId, ...members.map((member) => member.userId)])) {
    if (userId === null || userId === authorId) continue
    const theirs = new Set(members.flatMap((member) => (member.userId === userId ? member.threadId : [])))
    const count = comments.filter(({ threadId }) => userId === ownerId || theirs.has(threadId)).length
    if (count > 0) await tell(services, tx, { userId, deckId, subject }, count)
  }
}
