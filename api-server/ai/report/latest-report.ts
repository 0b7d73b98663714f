import { and, desc, eq } from 'drizzle-orm'
import { type Generation, generations } from '#schema/db/ai.ts'
import type { Database } from '#schema/db/database.ts'

export async function latestReport(
  db: Database,
  userId: number,
  deckId: number,
): Promise<Generation | undefined> {
  const isMine = and(eq(generations.userId, userId), eq(generations.deckId, deckId))
  const [latest] = await db
    .select()
    .from(generations)
    .where(and(isMine, eq(generations.kind, 'report'), eq(generations.status, 'ok')))
    .orderBy(desc(generations.createdAt))
    .limit(1)
  return latest
}
