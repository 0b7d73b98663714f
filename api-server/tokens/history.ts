import { and, desc, eq, gte, isNotNull, min, ne, sql } from 'drizzle-orm'
import type { getTokens } from '#schema/api/billing.ts'
import type { Reply } from '#schema/api/contract.ts'
import { tokenEntries } from '#schema/db/ai.ts'
import { only } from '#schema/db/database.ts'
import { userRow } from '../account/profile.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'
import { lastingTokens, monthlyTokens } from './allowance.ts'
import { dayOf } from './ledger.ts'

type Tokens = Reply<typeof getTokens>

/** A generation's entries are one line, and one that cost nothing in the end is none. */
export async function readTokens(services: Services, userId: number, page: Page): Promise<Tokens> {
  const { db, clock } = services
  const { id, generationId, purpose, kind, createdAt, day } = tokenEntries
  const { aiTokens } = await userRow(services, userId)
  const isMine = eq(tokenEntries.userId, userId)
  const sum = sql`coalesce(sum(${tokenEntries.amount}), 0)`.mapWith(Number)
  const changes = db
    .select({
      id: sql`${min(id)}`.mapWith(Number).as('first_id'),
      date: sql`${min(createdAt)}`.mapWith(createdAt).as('date'),
      kind: sql<Tokens['changes'][number]['kind']>`min(coalesce(${purpose}, ${kind}))`.as('change'),
      amount: sum.as('total'),
    })
    .from(tokenEntries)
    .where(isMine)
    .groupBy(sql`coalesce(${generationId}::text, ${id}::text)`)
    .having(ne(sum, 0))
    .as('changes')
  const rows = await db
    .select()
    .from(changes)
    .orderBy(desc(changes.id))
    .limit(page.limit)
    .offset(offsetOf(page))
  const thisMonth = gte(day, `${dayOf(clock.now()).slice(0, 7)}-01`)
  const used = await db
    .select({ sum })
    .from(tokenEntries)
    .where(and(isMine, isNotNull(generationId), thisMonth))
  return {
    aiTokens,
    lasting: await lastingTokens(db, userId),
    monthly: await monthlyTokens(services, db, userId),
    spentThisMonth: Math.abs(only(used).sum),
    changes: rows.map((row) => ({ ...row, date: row.date.toISOString() })),
    totalCount: await db.$count(changes),
  }
}
