import { and, desc, eq, isNull, or, sql } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { listedAccount } from '#schema/api/operator.ts'
import { signIns, users } from '#schema/db/accounts.ts'
import { subscriptions } from '#schema/db/billing.ts'
import type { Database } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { addMonths, afterGrant, type Grant, planInForce, running } from '#schema/plans/term.ts'
import { cleanLine } from '#schema/text.ts'
import { makeLink } from '../account/links.ts'
import { userRow } from '../account/profile.ts'
import { rescheduled, saveSubscription, subscriptionOf, withdrawRenewals } from '../billing/subscription.ts'
import { notify } from '../notifications/notify.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'
import { endForbiddenSessions } from '../sessions/end-forbidden.ts'
import { dayOf, post } from '../tokens/ledger.ts'

/** `lower` leaves Russian letters alone in a database with the C locale. */
const [FOLDED, PLAIN] = ['АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЁё', 'абвгдежзийклмнопрстуфхцчшщъыьэюяее']

/** A condition on `users`: each word is part of the name or of the address. */
export function userMatches(search: string) {
  const words = cleanLine(search).toLowerCase().replaceAll('ё', 'е').split(' ').filter(Boolean)
  const has = (word: string) =>
    [users.name, users.email].map(
      (column) => sql`strpos(translate(lower(${column}), ${FOLDED}, ${PLAIN}), ${word}) > 0`,
    )
  return and(...words.map((word) => or(...has(word))))
}

export async function findUsers(services: Services, { search, ...page }: Page & { search: string }) {
  const { db, clock } = services
  const now = clock.now()
  const presentations = db.$count(decks, and(eq(decks.ownerId, users.id), isNull(decks.deletedAt)))
  const rows = await db
    .select({ user: users, term: subscriptions.term, grant: subscriptions.grant, presentations })
    .from(users)
    .leftJoin(subscriptions, eq(subscriptions.userId, users.id))
    .where(userMatches(search))
    .orderBy(desc(users.id))
    .limit(page.limit)
    .offset(offsetOf(page))
  // The month's tokens are given when a balance is first read.
  for (const { user } of rows) if (user.activated) user.aiTokens = (await userRow(services, user.id)).aiTokens
  const shown = (held: Grant | null) =>
    held && { id_tariff: held.tariffId, until: new Date(held.until).toISOString() }
  return {
    users: rows.map(({ user, term, grant, presentations }) =>
      listedAccount.parse({
        ...{ ...user, presentations, date_creation: user.createdAt.toISOString() },
        id_tariff: planInForce({ term, grant }, now).tariffId,
        paid: shown(running(term, now)),
        grant: shown(running(grant, now)),
      }),
    ),
    totalCount: await db.$count(users, userMatches(search)),
  }
}

async function lockedUser(tx: Database, userId: number) {
  const [user] = await tx.select().from(users).where(eq(users.id, userId)).for('no key update')
  if (!user) throw new ApiError('account_not_found')
  return user
}

/** Null takes a grant back. */
export async function setGrant(services: Services, userId: number, grant: Grant | null): Promise<void> {
  const now = services.clock.now()
  if (grant && (grant.until <= now || grant.until > addMonths(now, 12 * LIMITS.grantYears + 1)))
    throw new ApiError('grant_date')
  await services.db.transaction(async (tx) => {
    await lockedUser(tx, userId)
    const held = await subscriptionOf(tx, userId)
    const changed = { ...held, grant, term: afterGrant(held.term, grant, now) }
    await saveSubscription(tx, changed.term?.until === held.term?.until ? changed : rescheduled(changed))
    if (!grant || !services.config.billing.on) return
    const figures = { id_tariff: grant.tariffId, date: new Date(grant.until).toISOString() }
    await notify(services, tx, { userId, kind: 'plan_granted', figures })
  })
}

export async function grantTokens(services: Services, userId: number, count: number): Promise<void> {
  await services.db.transaction(async (tx) => {
    await lockedUser(tx, userId)
    await post(tx, { userId, kind: 'grant', amount: count, day: dayOf(services.clock.now()) })
    await notify(services, tx, { userId, kind: 'tokens_granted', figures: { count } })
  })
}

export async function setBlocked(services: Services, userId: number, blocked: boolean): Promise<void> {
  const { db, bus, clock } = services
  await db.transaction(async (tx) => {
    if ((await lockedUser(tx, userId)).operator && blocked) throw new ApiError('block_operator')
    await tx.update(users).set({ blocked }).where(eq(users.id, userId))
    if (!blocked) return
    await tx.delete(signIns).where(eq(signIns.userId, userId))
    await withdrawRenewals(tx, userId, clock.now())
  })
  bus.publish('access-changed', { userId })
  if (blocked) await endForbiddenSessions(services)
}

export async function recoveryLinkFor(services: Services, userId: number): Promise<string> {
  const [user] = await services.db.select().from(users).where(eq(users.id, userId))
  if (!user) throw new ApiError('account_not_found')
  if (!user.activated) throw new ApiError('not_activated')
  return makeLink(services, 'recovery', user, false)
}
