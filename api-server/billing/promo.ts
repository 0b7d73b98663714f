import { and, eq, or, sql } from 'drizzle-orm'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { payments, promoCodes } from '#schema/db/billing.ts'
import { type Database, only } from '#schema/db/database.ts'
import type { Goods } from '#schema/plans/quote.ts'

type Promo = typeof promoCodes.$inferSelect

/** A condition on `payments`. One that is still open keeps its place. */
export const usesPromo = or(
  eq(payments.status, 'succeeded'),
  and(eq(payments.status, 'pending'), eq(payments.replaced, false)),
)

/** Russian letters that look like Latin ones count as those: nobody can tell which a poster meant. */
export const promoKey = (code: string): string =>
  code.replace(/[АВЕКМНОРСТУХ]/g, (letter) => 'ABEKMHOPCTYX'.charAt('АВЕКМНОРСТУХ'.indexOf(letter)))

/** `replacing` leaves out the user's own open payment, which a new one would replace. */
export async function lackOfRoom(
  db: Database,
  promo: Promo,
  userId: number,
  replacing = false,
): Promise<ErrorCode | undefined> {
  const isMine = eq(payments.userId, userId)
  const { all, mine } = only(
    await db
      .select({
        all: sql`count(*)`.mapWith(Number),
        mine: sql`count(*) filter (where ${isMine})`.mapWith(Number),
      })
      .from(payments)
      .where(
        and(
          eq(payments.promoId, promo.id),
          usesPromo,
          replacing ? sql`(${isMine} and ${payments.status} = 'pending') is not true` : undefined,
        ),
      ),
  )
  if (mine >= promo.usesPerUser) return 'promo_used'
  return promo.maxUses !== null && all >= promo.maxUses ? 'promo_used_up' : undefined
}

/** In a transaction it keeps the code locked, so that parallel payments count each other. */
export async function usablePromo(
  db: Database,
  { code, userId, goods, now }: { code: string; userId: number; goods: Goods; now: number },
): Promise<Promo> {
  const [promo] = await db
    .select()
    .from(promoCodes)
    .where(eq(promoCodes.key, promoKey(code)))
    .for('no key update')
  if (!promo?.active) throw new ApiError('promo_invalid')
  if (promo.expiresAt && promo.expiresAt.getTime() <= now) throw new ApiError('promo_expired')
  if (promo.goods && promo.goods !== goods.kind)
    throw new ApiError(promo.goods === 'plan' ? 'promo_for_plans' : 'promo_for_tokens')
  const lack = await lackOfRoom(db, promo, userId, true)
  if (lack) throw new ApiError(lack)
  return promo
}
