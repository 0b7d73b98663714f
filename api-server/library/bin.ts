// A deck in the bin keeps everything: collaborators, links, sessions and results. Nobody can reach any of it.

import { and, desc, eq, inArray, isNotNull, isNull, lt, type SQL } from 'drizzle-orm'
import { nextTurn } from '#collab-server/next-turn.ts'
import { ApiError } from '#schema/api/errors.ts'
import { deckMembers, decks } from '#schema/db/decks.ts'
import { DAY_MS } from '#schema/durations.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { admitRestored, noteDeckCount } from '../plans/enforce.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'

const KEPT_MS = LIMITS.binDays * DAY_MS
/** One statement holds PGlite, and with it every live room. */
const ERASED_AT_ONCE = 50

const inBinOf = (userId: number) => and(eq(decks.ownerId, userId), isNotNull(decks.deletedAt))

/** Runs `remove`, then closes the editors and rooms of these decks of the owner's. */
export async function withdrawDecks(
  { db, bus }: Services,
  ownerId: number,
  where: SQL | undefined,
  remove: () => Promise<unknown>,
) {
  const members = await db
    .selectDistinct({ userId: deckMembers.userId })
    .from(deckMembers)
    .innerJoin(decks, eq(decks.id, deckMembers.deckId))
    .where(and(eq(decks.ownerId, ownerId), where))
  await remove()
  for (const user of [{ userId: ownerId }, ...members]) bus.publish('access-changed', user)
  bus.publish('sessions-removed', null)
}

/** Takes those of the owner's decks that match. */
export function putInBin(services: Services, ownerId: number, among: SQL): Promise<void> {
  const where = and(among, eq(decks.ownerId, ownerId), isNull(decks.deletedAt))
  return withdrawDecks(services, ownerId, where, () =>
    services.db.transaction(async (tx) => {
      await noteDeckCount(tx, ownerId)
      await tx
        .update(decks)
        .set({ deletedAt: new Date(services.clock.now()) })
        .where(where)
    }),
  )
}

export async function listBin({ db, deckLog }: Services, userId: number, page: Page) {
  await deckLog.projectStale(inBinOf(userId))
  const { id, name, slideCount, cover, deletedAt } = decks
  const rows = await db
    .select({ id, name, slideCount, cover, deletedAt })
    .from(decks)
    .where(inBinOf(userId))
    .orderBy(desc(deletedAt), desc(id))
    .limit(page.limit)
    .offset(offsetOf(page))
  return {
    presentations: rows.map(({ deletedAt, ...deck }) => ({
      ...deck,
      date_end: new Date(Number(deletedAt) + KEPT_MS).toISOString(),
    })),
    totalCount: await db.$count(decks, inBinOf(userId)),
  }
}

async function binned({ db }: Services, userId: number, ids: number[]) {
  const where = and(inBinOf(userId), inArray(decks.id, ids))
  if ((await db.$count(decks, where)) < ids.length) throw new ApiError('deck_not_found')
  return where
}

export async function restoreDecks(services: Services, userId: number, ids: number[]): Promise<void> {
  const where = await binned(services, userId, ids)
  await services.db.transaction(async (tx) => {
    await admitRestored(services, tx, userId, ids.length)
    await tx.update(decks).set({ deletedAt: null }).where(where)
  })
}

async function erase({ db }: Services, where: SQL | undefined): Promise<void> {
  const some = db.select({ id: decks.id }).from(decks).where(where).limit(ERASED_AT_ONCE)
  while (
    (
      await db
        .delete(decks)
        .where(and(where, inArray(decks.id, some)))
        .returning({ id: decks.id })
    ).length > 0
  )
    await nextTurn()
}

/** With no ids, the whole bin. */
export async function eraseDecks(services: Services, userId: number, ids?: number[]): Promise<void> {
  await erase(services, ids ? await binned(services, userId, ids) : inBinOf(userId))
}

export function sweepBin(services: Services): Promise<void> {
  return erase(services, lt(decks.deletedAt, new Date(services.clock.now() - KEPT_MS)))
}
