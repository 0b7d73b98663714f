import { and, desc, eq, isNotNull, isNull, or } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { decks } from '#schema/db/decks.ts'
import { deckMatches } from '../library/search.ts'
import { notify } from '../notifications/notify.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'
import { userMatches } from './accounts.ts'

/** The operator is shown only what the public is, or was. */
const isExposed = and(
  or(eq(decks.visible, true), isNotNull(decks.shareCode), eq(decks.barred, true)),
  isNotNull(decks.ownerId),
)

export async function findPublished(
  { db, deckLog }: Services,
  { search, ...page }: Page & { search: string },
) {
  await deckLog.projectStale(isExposed)
  const code = /\/share\/([\w-]+)/.exec(search)?.[1]
  const matches = code ? eq(decks.shareCode, code) : or(deckMatches(search), userMatches(search))
  const { id, name, cover, visible, shareCode, barred } = decks
  const where = and(isExposed, isNull(decks.deletedAt), matches)
  const rows = await db
    .select({ id, name, cover, visible, shareCode, barred, ownerEmail: users.email })
    .from(decks)
    .innerJoin(users, eq(users.id, decks.ownerId))
    .where(where)
    .orderBy(desc(id))
    .limit(page.limit)
    .offset(offsetOf(page))
  const all = db.select({ id }).from(decks).innerJoin(users, eq(users.id, decks.ownerId)).where(where)
  return {
    presentations: rows.map(({ shareCode, ...deck }) => ({
      ...deck,
      link: shareCode && `/share/${shareCode}`,
    })),
    totalCount: await db.$count(all.as('found')),
  }
}

/** Lifting the bar publishes nothing: that is the owner's to do. */
export async function setBarred(services: Services, deckId: number, barred: boolean): Promise<void> {
  await services.db.transaction(async (tx) => {
    const isIt = eq(decks.id, deckId)
    const { ownerId, name } = decks
    const [deck] = await tx
      .select({ ownerId, name, barred: decks.barred })
      .from(decks)
      .where(and(isIt, isExposed))
      .for('no key update')
    if (!deck?.ownerId) throw new ApiError('deck_not_found')
    if (deck.barred === barred) return
    await tx.update(decks).set({ barred, visible: false, shareCode: null }).where(isIt)
    if (barred) await notify(services, tx, { kind: 'deck_barred', userId: deck.ownerId, subject: deck.name })
  })
}
