import { count, desc, eq, or, sql } from 'drizzle-orm'
import { users } from '#schema/db/accounts.ts'
import { payments } from '#schema/db/billing.ts'
import { type Database, only } from '#schema/db/database.ts'
import { cleanLine } from '#schema/text.ts'
import { shownPayment } from '../billing/describe.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import { userMatches } from './accounts.ts'

export async function findPayments(db: Database, { search, ...page }: Page & { search: string }) {
  const text = cleanLine(search)
  const where = text
    ? or(userMatches(text), eq(payments.providerId, text), sql`${payments.id}::text = ${text}`)
    : undefined
  const byPayer = eq(users.id, payments.userId)
  const awaitsRefund = sql`(${payments.status} = 'review' and ${payments.refunded} < ${payments.paid})`
  const rows = await db
    .select({ payment: payments, email: users.email })
    .from(payments)
    .leftJoin(users, byPayer)
    .where(where)
    .orderBy(desc(awaitsRefund), desc(payments.createdAt), payments.id)
    .limit(page.limit)
    .offset(offsetOf(page))
  return {
    payments: rows.map(({ payment, email }) => ({
      ...{ ...shownPayment(payment), url: null },
      ...{ email, paid: payment.paid, providerId: payment.providerId },
    })),
    ...only(await db.select({ totalCount: count() }).from(payments).leftJoin(users, byPayer).where(where)),
  }
}
