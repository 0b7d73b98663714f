import { and, desc, eq, isNotNull, isNull, or, sql } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { users } from '#schema/db/accounts.ts'
import { decks } from '#schema/db/decks.ts'
import { sessionRuns, sessions } from '#schema/db/sessions.ts'
import { deckMatches } from '../library/search.ts'
import { notify } from '../notifications/notify.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'
import { endForbiddenSessions } from '../sessions/end-forbidden.ts'
import { userMatches } from './accounts.ts'

/** Of a session of the deck that is open on some site. */
const embedCode = sql<string | null>`(select min(${sessions.code}) from ${sessions} inner join ${sessionRuns}
  on ${sessionRuns.sessionId} = ${sessions.id} and ${sessionRuns.endedAt} is null
  where ${sessions.deckId} = ${decks.id} and ${sessions.mode} = 'embed')`

/** What a search that is a link to a share page or an embed finds. */
function linkMatches(search: string) {
  const [, page, code = ''] = /\/(share|embed)\/([\w-]+)/.exec(search) ?? []
  if (!page) return undefined
  return page === 'share'
    ? eq(decks.shareCode, code)
    : sql`${decks.id} = (select ${sessions.deckId} from ${sessions} where ${sessions.code} = ${code})`
}

/** The operator is shown only what the public is, or was. */
const isExposed = and(
  or(eq(decks.visible, true), isNotNull(decks.shareCode), eq(decks.barred, true), isNotNull(embedCode)),
  isNotNull(decks.ownerId),
)

export async function findPublished(
  { db, deckLog }: Services,
  { search, ...page }: Page & { search: string },
) {
  await deckLog.projectStale(isExposed)
  const matches = linkMatches(search) ?? or(deckMatches(search), userMatches(search))
  const { id, name, cover, visible, shareCode, barred } = decks
  const where = and(isExposed, isNull(decks.deletedAt), matches)
  const rows = await db
    .select({ id, name, cover, visible, shareCode, embedCode, barred, ownerEmail: users.email })
    .from(decks)
    .innerJoin(users, eq(users.id, decks.ownerId))
    .where(where)
    .orderBy(desc(id))
    .limit(page.limit)
    .offset(offsetOf(page))
  const all = db.select({ id }).from(decks).innerJoin(users, eq(users.id, decks.ownerId)).where(where)
  return {
    presentations: rows.map(({ shareCode, embedCode, ...deck }) => ({
      ...deck,
      link: shareCode ? `/share/${shareCode}` : embedCode && !deck.visible ? `/embed/${embedCode}` : null,
    })),
    totalCount: await db.$count(all.as('found')),
  }
}

/** Copies that were made before are their owners' own, and stay. Lifting the bar publishes nothing: that is the owner's to do. */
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
  if (barred) await endForbiddenSessions(services)
}
