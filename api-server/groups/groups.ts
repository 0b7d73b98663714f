import { randomInt } from 'node:crypto'
import { and, eq, exists, inArray, type SQL, sql } from 'drizzle-orm'
import type { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import type { Group, listGroups as listCall } from '#schema/api/groups.ts'
import { type Database, only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { groupDecks, groupMembers, groups } from '#schema/db/groups.ts'
import { sessions } from '#schema/db/sessions.ts'
import { GROUP_CODE_DIGITS } from '#schema/groups.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { sortKeyOf } from '#schema/sort-key.ts'
import { allowedTo } from '../library/authorise.ts'
import { inBytes, offsetOf, orderBy } from '../library/order.ts'
import { nameMatches } from '../library/search.ts'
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

/** A condition on `sessions`: the group's, of decks that its owner may still present. */
export function isHeldFor(db: Database, { id, ownerId }: Row): SQL | undefined {
  const deck = db
    .select({ id: decks.id })
    .from(decks)
    .where(and(eq(decks.id, sessions.deckId), allowedTo(db, ownerId, 'present')))
  return and(eq(sessions.groupId, id), exists(deck))
}

export const countMembers = async (db: Database, groupId: number) =>
  db.$count(groupMembers, eq(groupMembers.groupId, groupId))

export async function describeGroup({ db, addresses }: Services, group: Row): Promise<Group> {
  const { id, ownerId, name, code } = group
  return {
    ...{ id, name, code, link: `${addresses().public}/join/${code}` },
    memberCount: await countMembers(db, id),
    presentationCount: await db.$count(decks, and(isInGroup(db, id), allowedTo(db, ownerId, 'present'))),
    sessionCount: await db.$count(sessions, isHeldFor(db, group)),
    date_creation: group.createdAt.toISOString(),
  }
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
    groups: await Promise.all(rows.map((row) => describeGroup(services, row))),
    totalCount: await services.db.$count(groups, where),
  }
}

async function freeCode(db: Database): Promise<string> {
  const code = String(randomInt(10 ** (GROUP_CODE_DIGITS - 1), 10 ** GROUP_CODE_DIGITS))
  return (await db.$count(groups, eq(groups.code, code))) === 0 ? code : freeCode(db)
}

export async function createGroup(db: Database, ownerId: number, name: string) {
  if ((await db.$count(groups, eq(groups.ownerId, ownerId))) >= LIMITS.groupsPerUser)
    throw new ApiError('too_many_groups')
  const group = { ownerId, name, sortKey: sortKeyOf(name), code: await freeCode(db) }
  return only(await db.insert(groups).values(group).returning({ id: groups.id }))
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

export async function deleteSessions({ db, bus }: Services, group: Row, ids: number[]): Promise<void> {
  const where = and(isHeldFor(db, group), inArray(sessions.id, ids))
  if ((await db.$count(sessions, where)) < ids.length) throw new ApiError('session_not_found')
  await db.delete(sessions).where(where)
  bus.publish('sessions-removed', null)
}

/** Keeps the list of members as it is until the transaction ends. */
export async function lockGroup(tx: Database, id: number): Promise<void> {
  await tx.select({ one: sql`1` }).from(groups).where(eq(groups.id, id)).for('no key update')
}
