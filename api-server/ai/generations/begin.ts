import { and, eq, gt } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { type Generation, type GenerationKind, generations } from '#schema/db/ai.ts'
import { type Database, only } from '#schema/db/database.ts'
import { HOUR_MS } from '#schema/durations.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Services } from '../../services.ts'
import { postAllowance } from '../../tokens/allowance.ts'
import { admitUnderCap, paysForAi } from '../../tokens/daily-cap.ts'
import { dayOf, lockBalance, reserve } from '../../tokens/ledger.ts'
import { isPending } from './end.ts'

export const LEASE_MS = 10_000

export interface Order<Kind extends GenerationKind>
  extends Pick<typeof generations.$inferInsert, 'userId' | 'subject' | 'cost' | 'deckId' | 'steps'> {
  kind: Kind
  /** Refuses it by throwing. The user's other requests wait meanwhile. */
  check?(tx: Database): Promise<void>
}

/** Records a generation and reserves its tokens, or does neither. */
export function beginGeneration(
  services: Services,
  { check, ...order }: Order<GenerationKind>,
  seconds: number,
): Promise<Generation> {
  const { db, clock } = services
  const { userId, cost } = order
  return db.transaction(async (tx) => {
    await lockBalance(tx, userId)
    await check?.(tx)
    const after = (ms: number) => new Date(clock.now() + ms)
    const isMine = eq(generations.userId, userId)
    const pending = await tx.$count(generations, and(isMine, isPending))
    const recent = await tx.$count(generations, and(isMine, gt(generations.createdAt, after(-HOUR_MS))))
    if (pending >= LIMITS.pendingGenerationsPerUser || recent >= LIMITS.generationsPerHour)
      throw new ApiError('too_many_generations')

    const times = { createdAt: after(0), heldUntil: after(LEASE_MS), deadline: after(seconds * 1000) }
    const row = only(
      await tx
        .insert(generations)
        .values({ ...order, ...times })
        .returning(),
    )
    await postAllowance(services, tx, userId)
    if ((await lockBalance(tx, userId)) < cost) throw new ApiError('not_enough_tokens')
    const pays = await paysForAi(services, tx, userId)
    if (!pays) await admitUnderCap(services, tx, dayOf(row.createdAt), cost)
    await reserve(tx, row, cost, pays)
    return row
  })
}
