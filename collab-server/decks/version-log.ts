import { and, desc, eq, inArray, isNull } from 'drizzle-orm'
import type { VersionKind } from '#schema/api/versions.ts'
import { type Database, only } from '#schema/db/database.ts'
import { decks, deckVersions } from '#schema/db/decks.ts'
import { LIMITS } from '#schema/plans/limits.ts'

/** So many of the newest unnamed versions all stay. Of older ones, the last of each day does. */
export const RECENT_VERSIONS = 30

async function thinOut(tx: Database, deckId: number): Promise<void> {
  const unnamed = await tx
    .select({ id: deckVersions.id, createdAt: deckVersions.createdAt })
    .from(deckVersions)
    .where(and(eq(deckVersions.deckId, deckId), isNull(deckVersions.name)))
    .orderBy(desc(deckVersions.id))
  const dayOf = (at: number) => unnamed[at]?.createdAt.toISOString().slice(0, 10)
  const kept = unnamed
    .filter((_, at) => at < RECENT_VERSIONS || dayOf(at) !== dayOf(at - 1))
    .slice(0, LIMITS.automaticVersions)
  const dropped = unnamed.filter((version) => !kept.includes(version)).map(({ id }) => id)
  if (dropped.length > 0) await tx.delete(deckVersions).where(inArray(deckVersions.id, dropped))
}

export interface VersionLabel {
  kind?: VersionKind
  name?: string
  /** Its author, if nobody has changed the deck since the version before. */
  savedBy?: number
}

/** Keeps `data`, which is the whole deck as it is stored now. The caller holds the deck's row locked. */
export async function addVersion(
  tx: Database,
  deckId: number,
  data: Uint8Array,
  label: VersionLabel = {},
): Promise<number> {
  const { kind = 'automatic', name, savedBy } = label
  const { authorIds, headSeq, modifiedAt, slideCount } = decks
  const deck = only(
    await tx.select({ authorIds, headSeq, modifiedAt, slideCount }).from(decks).where(eq(decks.id, deckId)),
  )
  const version = {
    ...{ deckId, kind, name, data, slideCount: deck.slideCount },
    authorIds: deck.authorIds.length === 0 && savedBy ? [savedBy] : deck.authorIds,
    createdAt: savedBy ? undefined : deck.modifiedAt,
  }
  const { id } = only(await tx.insert(deckVersions).values(version).returning({ id: deckVersions.id }))
  await tx.update(decks).set({ authorIds: [], versionedSeq: deck.headSeq }).where(eq(decks.id, deckId))
  await thinOut(tx, deckId)
  return id
}
