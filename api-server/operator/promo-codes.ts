import { and, count, desc, eq, ne, notExists, sql } from 'drizzle-orm'
import type { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import type { promoForm } from '#schema/api/operator.ts'
import { payments, promoCodes } from '#schema/db/billing.ts'
import type { Database } from '#schema/db/database.ts'
import { cleanLine } from '#schema/text.ts'
import { promoKey, usesPromo } from '../billing/promo.ts'
import { offsetOf, type Page } from '../platform/paging.ts'

type Form = z.output<typeof promoForm>

const rowOf = ({ expiresAt, ...form }: Form) => ({
  ...form,
  key: promoKey(form.code),
  expiresAt: expiresAt === null ? null : new Date(expiresAt),
})

export async function listPromoCodes(db: Database, { search, ...page }: Page & { search: string }) {
  const where = sql`strpos(${promoCodes.key}, ${promoKey(cleanLine(search).toUpperCase())}) > 0`
  const rows = await db
    .select({ promo: promoCodes, uses: count(payments.id) })
    .from(promoCodes)
    .leftJoin(payments, and(eq(payments.promoId, promoCodes.id), usesPromo))
    .where(where)
    .groupBy(promoCodes.id)
    .orderBy(desc(promoCodes.id))
    .limit(page.limit)
    .offset(offsetOf(page))
  return {
    promoCodes: rows.map(({ promo, uses }) => ({
      ...promo,
      uses,
      expiresAt: promo.expiresAt?.toISOString() ?? null,
    })),
    totalCount: await db.$count(promoCodes, where),
  }
}

export async function createPromoCode(db: Database, form: Form): Promise<{ id: number }> {
  const [made] = await db.insert(promoCodes).values(rowOf(form)).onConflictDoNothing().returning()
  if (!made) throw new ApiError('promo_exists')
  return made
}

export async function changePromoCode(db: Database, id: number, form: Form): Promise<void> {
  const row = rowOf(form)
  if ((await db.$count(promoCodes, and(eq(promoCodes.key, row.key), ne(promoCodes.id, id)))) > 0)
    throw new ApiError('promo_exists')
  const changed = await db.update(promoCodes).set(row).where(eq(promoCodes.id, id)).returning()
  if (changed.length === 0) throw new ApiError('not_found')
}

export async function deletePromoCode(db: Database, id: number): Promise<void> {
  const isIt = eq(promoCodes.id, id)
  await db
    .delete(promoCodes)
    .where(and(isIt, notExists(db.select().from(payments).where(eq(payments.promoId, id)))))
  if ((await db.$count(promoCodes, isIt)) > 0) throw new ApiError('promo_in_use')
}
