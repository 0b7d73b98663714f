import { and, asc, desc, eq, gt, inArray, isNotNull, isNull, or, type SQL } from 'drizzle-orm'
import { ownerNotBlocked } from '#collab-server/decks/access.ts'
import type { PublicDeck } from '#schema/api/explore.ts'
import { users } from '#schema/db/accounts.ts'
import type { Database } from '#schema/db/database.ts'
import { decks, readyMade } from '#schema/db/decks.ts'
import type { Language } from '#schema/language.ts'
import { deckMatches, nameMatches } from '../library/search.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'
import { storeReadyMade } from './store-ready-made.ts'

/** A condition on `decks`. */
export const isReadyMade = (db: Database, language: Language): SQL =>
  inArray(
    decks.id,
    db.select({ id: readyMade.deckId }).from(readyMade).where(eq(readyMade.language, language)),
  )

/** A plan without private decks makes copies public, and the catalogue has no use for untouched ones. */
const isOwnWork = or(isNull(decks.copyOf), gt(decks.headSeq, 1))

export const isPublished = and(
  eq(decks.visible, true),
  isNotNull(decks.ownerId),
  isNull(decks.deletedAt),
  isOwnWork,
  ownerNotBlocked,
)

interface Filter extends Page {
  search: string
  category: number
  language: Language
}

export async function listPublic(services: Services, { search, category, language, ...page }: Filter) {
  const { db, deckLog } = services
  await storeReadyMade(services)
  await deckLog.projectStale(isPublished)
  const where = and(
    or(isReadyMade(db, language), isPublished),
    category === 0 ? undefined : eq(decks.categoryId, category),
    deckMatches(search),
  )
  const inName = nameMatches(decks, search)
  const { id, name, categoryId, slideCount, cover, settings } = decks
  const rows = await db
    .select({ id, name, id_category: categoryId, slideCount, cover, settings, ownerName: users.name })
    .from(decks)
    .leftJoin(users, eq(users.id, decks.ownerId))
    .leftJoin(readyMade, eq(readyMade.deckId, decks.id))
    .where(where)
    .orderBy(...(inName ? [desc(inName)] : []), asc(readyMade.position), desc(decks.modifiedAt), desc(id))
    .limit(page.limit)
    .offset(offsetOf(page))
  const presentations = rows.map(
    ({ settings: { description = '', copyKeys = false }, ...deck }): PublicDeck => ({
      ...deck,
      description,
      copy_keys: copyKeys || deck.ownerName === null,
    }),
  )
  return { presentations, totalCount: await db.$count(decks, where) }
}
