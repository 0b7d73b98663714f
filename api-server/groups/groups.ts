import { randomInt } from 'node:crypto'
import { type AnyColumn, and, count, eq, exists, inArray, type SQL, sql } from 'drizzle-orm'
import type { z } from 'zod'
import { deckAccess } from '#collab-server/decks/access.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Group, listGroups as listCall } from '#schema/api/groups.ts'
import { type Database, only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { groupDecks, groupMembers, groups } from '#schema/db/groups.ts'
import { sessions } from '#schema/db/sessions.ts'
import { GROUP_CODE_DIGITS } from '#schema/groups.ts'
import { can } from '#schema/plans/can.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { sortKeyOf } from '#schema/sort-key.ts'
import { allowedTo } from '../library/authorise.ts'
import { nameMatches } from '../library/search.ts'
import { admitGroup } from '../plans/enforce.ts'
import { offsetOf } from '../platform/paging.ts'
import { inBytes, orderBy } from '../platform/sorting.ts'
import type { Services } from '../services.ts'

type Row = typeof groups.$inferSelect

/** To anyone but its owner, a group does not exist. */
export async function ownGroup(db: Database, userId: number, id: number): Promise<Row> {
  const [group] = await db
    .select()
    .from(groups)
    .where(and(eq(groups.id, id), eq(groups.ownerId, userId)))
  if (!group) throw new ApiError('group_not_found')
  return group
}

/** A condition on `decks`. */
export const isInGroup = (db: Database, groupId: number): SQL =>
  inArray(
    decks.id,
    db.select({ id: groupDecks.deckId }).from(groupDecks).where(eq(groupDecks.groupId, groupId)),
  )

const mayPresent = (db: Database, userId: number, deckId: AnyColumn): SQL =>
  exists(
    db
      .select({ id: decks.id })
      .from(decks)
      .where(and(eq(decks.id, deckId), allowedTo(db, userId, 'present'))),
  )

/** A condition on `sessions`: the group's, of decks that its owner may still present. */
export const isHeldFor = (db: Database, { id, ownerId }: Row): SQL | undefined =>
  and(eq(sessions.groupId, id), mayPresent(db, ownerId, sessions.deckId))

/** Whether the group still exists, and its owner may still run this deck for it. */
export async function mayHold(db: Database, groupId: number, deckId: number): Promise<boolean> {
  const [group] = await db.select().from(groups).where(eq(groups.id, groupId))
  return group !== undefined && can(await deckAccess(db, deckId, group.ownerId), 'present')
}

export const countMembers = async (db: Database, groupId: number) =>
  db.$count(groupMembers, eq(groupMembers.groupId, groupId))

/** These groups of one owner, with their counts. */
export async function describeGroups(
  { db, addresses }: Services,
  ownerId: number,
  rows: Row[],
): Promise<Group[]> {
  async function countsOf(table: typeof groupMembers | typeof groupDecks | typeof sessions, where?: SQL) {
    const counts = await db
      .select({ id: table.groupId, count: count() })
      .from(table)
      .where(
        and(
          inArray(
            table.groupId,
            rows.map(({ id }) => id),
          ),
          where,
        ),
      )
      .groupBy(table.groupId)
    return new Map(counts.map((each) => [each.id, each.count]))
  }
  const members = await countsOf(groupMembers)
  const presentations = await countsOf(groupDecks, mayPresent(db, ownerId, groupDecks.deckId))
  const held = await countsOf(sessions, mayPresent(db, ownerId, sessions.deckId))
  const origin = addresses().public
  return rows.map(({ id, name, code, createdAt }) => ({
    ...{ id, name, code, link: `${origin}/join/${code}` },
    memberCount: members.get(id) ?? 0,
    presentationCount: presentations.get(id) ?? 0,
    sessionCount: held.get(id) ?? 0,
    date_creation: createdAt.toISOString(),
  }))
}

export async function listGroups(services: Services, userId: number, query: z.output<typeof listCall.query>) {
  const where = and(eq(groups.ownerId, userId), nameMatches(groups, query.search))
  const rows = await services.db
    .select()
    .from(groups)
    .where(where)
    .orderBy(
      ...orderBy(query.sort, { name: inBytes(groups.sortKey), date_creation: groups.createdAt }, groups.id),
    )
    .limit(query.limit)
    .offset(offsetOf(query))
  return {
    groups: await describeGroups(services, userId, rows),
    totalCount: await services.db.$count(groups, where),
  }
}

async function freeCode(db: Database): Promise<string> {
  const code = String(randomInt(10 ** (GROUP_CODE_DIGITS - 1), 10 ** GROUP_CODE_DIGITS))
  return (await db.$count(groups, eq(groups.code, code))) === 0 ? code : freeCode(db)
}

export function createGroup(services: Services, ownerId: number, name: string) {
  return services.db.transaction(async (tx) => {
    await admitGroup(services, tx, ownerId)
    if ((await tx.$count(groups, eq(groups.ownerId, ownerId))) >= LIMITS.groupsPerUser)
      throw new ApiError('too_many_groups')
    const group = { ownerId, name, sortKey: sortKeyOf(name), code: await freeCode(tx) }
    return only(await tx.insert(groups).values(group).returning({ id: groups.id }))
  })
}

export async function renameGroup(db: Database, id: number, name: string): Promise<void> {
  await db
    .update(groups)
    .set({ name, sortKey: sortKeyOf(name) })
    .where(eq(groups.id, id))
}

export async function renewCode(db: Database, id: number): Promise<void> {
  await db
    .update(groups)
    .set({ code: await freeCode(db) })
    .where(eq(groups.id, id))
}

export async function deleteGroups(db: Database, userId: number, ids: number[]): Promise<void> {
  const where = and(eq(groups.ownerId, userId), inArray(groups.id, ids))
  if ((await db.$count(groups, where)) < ids.length) throw new ApiError('group_not_found')
  await db.delete(groups).where(where)
}

export async function addDecks(db: Database, groupId: number, deckIds: number[]): Promise<void> {
  await db
    .insert(groupDecks)
    .values(deckIds.map((deckId) => ({ groupId, deckId })))
    .onConflictDoNothing()
}

export async function removeDecks(db: Database, groupId: number, deckIds: number[]): Promise<void> {
  await db.delete(groupDecks).where(and(eq(groupDecks.groupId, groupId), inArray(groupDecks.deckId, deckIds)))
}

/** Keeps the list of members as it is until the transaction ends. */
export async function lockGroup(tx: Database, id: number): Promise<void> {
  await tx.select({ one: sql`1` }).from(groups).where(eq(groups.id, id)).for('no key update')
}
