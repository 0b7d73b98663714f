import { and, desc, eq, inArray, isNotNull, ne } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import type { Version } from '#schema/api/versions.ts'
import { users } from '#schema/db/accounts.ts'
import { deckVersions } from '#schema/db/decks.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Services } from '../services.ts'

const isVersion = (deckId: number, versionId: number) =>
  and(eq(deckVersions.deckId, deckId), eq(deckVersions.id, versionId))

export async function listVersions({ db }: Services, deckId: number): Promise<Version[]> {
  const { id, kind, name, createdAt, authorIds, slideCount } = deckVersions
  const rows = await db
    .select({ id, kind, name, createdAt, authorIds, slideCount })
    .from(deckVersions)
    .where(eq(deckVersions.deckId, deckId))
    .orderBy(desc(id))
  const people = await db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(inArray(users.id, [...new Set(rows.flatMap((row) => row.authorIds))]))
  const names = new Map(people.map((person) => [person.id, person.name]))
  return rows.map(({ createdAt, authorIds, ...version }) => ({
    ...version,
    date_creation: createdAt.toISOString(),
    authors: authorIds.flatMap((authorId) => names.get(authorId) ?? []),
  }))
}

export async function readVersion({ db }: Services, deckId: number, versionId: number): Promise<Uint8Array> {
  const [version] = await db
    .select({ data: deckVersions.data })
    .from(deckVersions)
    .where(isVersion(deckId, versionId))
  if (!version) throw new ApiError('version_not_found')
  return version.data
}

export async function checkRoomForName({ db }: Services, deckId: number, versionId = 0): Promise<void> {
  const others = and(
    eq(deckVersions.deckId, deckId),
    isNotNull(deckVersions.name),
    ne(deckVersions.id, versionId),
  )
  if ((await db.$count(deckVersions, others)) >= LIMITS.namedVersions) throw new ApiError('too_many_versions')
}

export async function nameVersion(
  services: Services,
  deckId: number,
  versionId: number,
  name: string | null,
): Promise<void> {
  if (name !== null) await checkRoomForName(services, deckId, versionId)
  const named = await services.db
    .update(deckVersions)
    .set({ name })
    .where(isVersion(deckId, versionId))
    .returning({ id: deckVersions.id })
  if (named.length === 0) throw new ApiError('version_not_found')
}
