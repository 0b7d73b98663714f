import { eq } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { threadMembers } from '#schema/db/decks.ts'

export const commentersOf = (db: Database, deckId: number) =>
  db
    .selectDistinct({ id: users.id, name: users.name })
    .from(threadMembers)
    .innerJoin(users, eq(users.id, threadMembers.userId))
    .where(eq(threadMembers.deckId, deckId))
    .orderBy(users.id)
