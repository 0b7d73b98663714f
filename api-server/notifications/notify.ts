import { eq } from 'drizzle-orm'
import { isAccountNews, notificationSettings, TOPIC_OF } from '#schema/api/notifications.ts'
import { users } from '#schema/db/accounts.ts'
import { type Database, only } from '#schema/db/database.ts'
import { notifications } from '#schema/db/notifications.ts'
import type { Services } from '../services.ts'

type Row = typeof notifications.$inferInsert
type News = Pick<Row, 'userId' | 'kind' | 'figures' | 'actorId' | 'deckId' | 'sessionId' | 'importId'> & {
  subject?: string
}

/**
 * Tells a user, in the ways that they have chosen. `tx` is the transaction of the thing that happened, so that
 * they are told exactly once. Mail goes only to a verified address, unless it is about the account itself: a notice
 * of a charge has to get through.
 */
export async function notify(
  { jobs, mailer }: Services,
  tx: Database,
  news: News,
  mayMail = async () => true,
): Promise<void> {
  const user = only(await tx.select().from(users).where(eq(users.id, news.userId)))
  const { kind } = news
  const wanted = isAccountNews(kind)
    ? { app: true, mail: true }
    : notificationSettings.parse(user.notifications)[TOPIC_OF[kind]]
  const mailed =
    wanted.mail && mailer.delivers && (user.emailVerified || isAccountNews(kind)) && (await mayMail())
  if (!wanted.app && !mailed) return
  const { id } = only(
    await tx
      .insert(notifications)
      .values({ subject: '', ...news, listed: wanted.app })
      .returning(),
  )
  if (mailed) await jobs.enqueue(tx, 'notification', String(id))
}
