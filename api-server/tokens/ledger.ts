// Every change of a balance. Each function takes a transaction, in which the entry and the balance change together.

import { eq, sql } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import { type Generation, tokenEntries } from '#schema/db/ai.ts'
import type { Database } from '#schema/db/database.ts'

type Entry = typeof tokenEntries.$inferInsert
type Spender = Pick<Generation, 'id' | 'userId' | 'kind' | 'createdAt'>

export const dayOf = (time: number | Date): string => new Date(time).toISOString().slice(0, 10)

/** Makes parallel changes of one balance take turns, and gives the balance. It is the first lock that anyone takes. */
export async function lockBalance(tx: Database, userId: number): Promise<number> {
  const [user] = await tx
    .select({ aiTokens: users.aiTokens })
    .from(users)
    .where(eq(users.id, userId))
    .for('no key update')
  return user?.aiTokens ?? 0
}

export async function post(tx: Database, entry: Entry): Promise<void> {
  await tx.insert(tokenEntries).values(entry)
  await tx
    .update(users)
    .set({ aiTokens: sql`${users.aiTokens} + ${entry.amount}` })
    .where(eq(users.id, entry.userId))
}

const entryOf = ({ id, userId, kind, createdAt }: Spender) => ({
  userId,
  generationId: id,
  purpose: kind,
  day: dayOf(createdAt),
})

export const reserve = (tx: Database, spender: Spender, cost: number, uncapped: boolean): Promise<void> =>
  post(tx, { ...entryOf(spender), kind: 'reserve', amount: -cost, uncapped })

/** Ends a reservation, and gives back `amount` of it. The database refuses a second end. */
export const release = (
  tx: Database,
  spender: Spender,
  kind: 'settle' | 'refund',
  amount: number,
): Promise<void> => post(tx, { ...entryOf(spender), kind, amount })
