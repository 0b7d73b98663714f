// A generation ends once: its status, its tokens and what it made commit together, and only while it is pending.

import { and, eq } from 'drizzle-orm'
import type { ErrorCode } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { type Generation, type GenerationKind, type GenerationResults, generations } from '#schema/db/ai.ts'
import type { Database } from '#schema/db/database.ts'
import { notify } from '../../notifications/notify.ts'
import type { Services } from '../../services.ts'
import { lockBalance, release } from '../../tokens/ledger.ts'

export const isPending = eq(generations.status, 'pending')

export const reportKeyOf = (id: string): string => `report.${id}`

export interface Success<Kind extends GenerationKind> {
  result: GenerationResults[Kind]
  /** If it gave less than was ordered. */
  cost?: number
  /** Stores a new deck, and gives its id. */
  save?(tx: Database): Promise<number>
}

type Ref = Pick<Generation, 'id' | 'userId'>

function whilePending(
  { db }: Services,
  { id, userId }: Ref,
  end: (tx: Database, row: Generation) => Promise<Partial<Generation>>,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockBalance(tx, userId)
    const isIt = eq(generations.id, id)
    const [row] = await tx.select().from(generations).where(and(isIt, isPending)).for('update')
    if (row)
      await tx
        .update(generations)
        .set(await end(tx, row))
        .where(isIt)
  })
}

export const succeed = (services: Services, ref: Ref, { result, cost, save }: Success<GenerationKind>) =>
  whilePending(services, ref, async (tx, row) => {
    const charged = Math.min(row.cost, cost ?? row.cost)
    await release(tx, row, 'settle', row.cost - charged)
    return { status: 'ok', cost: charged, result, ...(save && { deckId: await save(tx) }) }
  })

export const fail = (services: Services, ref: Ref, error: ErrorCode) =>
  whilePending(services, ref, async (tx, row) => {
    const { userId, kind, subject } = row
    await release(tx, row, 'refund', row.cost)
    if (kind === 'deck' && error !== 'ai_stopped' && (await tx.$count(users, eq(users.id, userId))) > 0)
      await notify(services, tx, { kind: 'generation_failed', userId, subject })
    return { status: 'error', cost: 0, error }
  })
