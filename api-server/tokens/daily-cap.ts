// `AI_DAILY_CAP` bounds what the operator gives away. Those who pay are neither stopped by it nor counted in it.

import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { tokenEntries } from '#schema/db/ai.ts'
import { type Database, only } from '#schema/db/database.ts'
import { FREE_TARIFF } from '#schema/plans/tariffs.ts'
import { planOf } from '../plans/plan-of.ts'
import type { Services } from '../services.ts'
import { lastingTokens } from './allowance.ts'

/** Any number, as long as no other advisory lock has it. */
const DAILY_CAP_LOCK = 0x70_6b_65_6e

/** What the operator grants counts too: that is how a school that pays by invoice is served. */
export async function paysForAi(services: Services, db: Database, userId: number): Promise<boolean> {
  if (!services.config.billing.on) return false
  return (
    (await planOf(services, db, userId)).tariffId !== FREE_TARIFF || (await lastingTokens(db, userId)) > 0
  )
}

/** By everyone whom the daily cap holds, what is still reserved included. */
async function spentUnderCap(tx: Database, day: string): Promise<number> {
  const { amount, generationId, uncapped } = tokenEntries
  const byGeneration = tx
    .select({ total: sql`sum(${amount})`.as('total') })
    .from(tokenEntries)
    .where(and(eq(tokenEntries.day, day), isNotNull(generationId)))
    .groupBy(generationId)
    .having(sql`not bool_or(${uncapped})`)
    .as('by_generation')
  const spent = sql`-coalesce(sum(${byGeneration.total}), 0)`.mapWith(Number)
  return only(await tx.select({ spent }).from(byGeneration)).spent
}

/** The lock lasts until the transaction that reserves the tokens ends, so parallel requests count each other. */
export async function admitUnderCap(
  { config }: Services,
  tx: Database,
  day: string,
  cost: number,
): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${sql.raw(String(DAILY_CAP_LOCK))})`)
  if ((await spentUnderCap(tx, day)) + cost > config.ai.dailyCap)
    throw new ApiError(config.billing.on ? 'ai_free_cap' : 'ai_daily_cap')
}
