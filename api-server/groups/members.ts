import { and, eq, inArray, ne, or, sql } from 'drizzle-orm'
import { nanoid } from 'nanoid'
import type { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import type { GroupMember, listGroupMembers, MemberForm } from '#schema/api/group-members.ts'
import { type Database, only } from '#schema/db/database.ts'
import { groupMembers as members } from '#schema/db/groups.ts'
import { mayBeNamed } from '#schema/db/member-conditions.ts'
import { listedName, nameKeyOf } from '#schema/groups.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { sortKeyOf } from '#schema/sort-key.ts'
import { cleanLine } from '#schema/text.ts'
import { nameMatches } from '../library/search.ts'
import { offsetOf } from '../platform/paging.ts'
import { inBytes, orderBy } from '../platform/sorting.ts'
import type { Services } from '../services.ts'
import { countMembers, lockGroup } from './groups.ts'

export const memberRow = (groupId: number, { name, surname, email }: MemberForm) => ({
  ...{ groupId, name, surname, email: email || null, pass: nanoid() },
  sortKey: sortKeyOf(listedName({ name, surname })),
})

export async function listMembers(
  { db, addresses }: Services,
  groupId: number,
  query: z.output<typeof listGroupMembers.query>,
) {
  const inName = nameMatches(members, query.search)
  const inEmail = sql`strpos(${members.email}, ${cleanLine(query.search).toLowerCase()}) > 0`
  const where = and(eq(members.groupId, groupId), inName && or(inName, inEmail))
  const columns = {
    name: inBytes(members.sortKey),
    email: inBytes(sql`coalesce(${members.email}, '')`),
    date_creation: members.createdAt,
  }
  const rows = await db
    .select()
    .from(members)
    .where(where)
    .orderBy(...orderBy(query.sort, columns, members.id))
    .limit(query.limit)
    .offset(offsetOf(query))
  const origin = addresses().public
  return {
    members: rows.map(
      ({ id, name, surname, email, pass, createdAt }): GroupMember => ({
        ...{ id, name, surname, email: email ?? '' },
        link: `${origin}/join/${pass}`,
        date_creation: createdAt.toISOString(),
      }),
    ),
    totalCount: await db.$count(members, where),
  }
}

/** A member with no address is known by name alone, so two may share a name only if both have one. */
async function checkIsNew(tx: Database, groupId: number, form: MemberForm, exceptId = 0): Promise<void> {
  await lockGroup(tx, groupId)
  const name = listedName(form)
  const isAlike = or(eq(members.email, form.email), mayBeNamed([name]))
  const alike = await tx
    .select()
    .from(members)
    .where(and(eq(members.groupId, groupId), ne(members.id, exceptId), isAlike))
  if (alike.some(({ email }) => email === form.email)) throw new ApiError('member_exists')
  const namesakes = alike.filter((other) => nameKeyOf(listedName(other)) === nameKeyOf(name))
  if (namesakes.some(({ email }) => !email || !form.email)) throw new ApiError('member_namesake')
}

export function addMember(db: Database, groupId: number, form: MemberForm) {
  return db.transaction(async (tx) => {
    await checkIsNew(tx, groupId, form)
    if ((await countMembers(tx, groupId)) >= LIMITS.membersPerGroup) throw new ApiError('group_full')
    return only(await tx.insert(members).values(memberRow(groupId, form)).returning({ id: members.id }))
  })
}

export function editMember(
  db: Database,
  groupId: number,
  { id, renewsLink, ...form }: MemberForm & { id: number; renewsLink: boolean },
) {
  return db.transaction(async (tx) => {
    await checkIsNew(tx, groupId, form, id)
    const { pass, ...changes } = memberRow(groupId, form)
    const changed = await tx
      .update(members)
      .set({ ...changes, ...(renewsLink && { pass }) })
      .where(and(eq(members.groupId, groupId), eq(members.id, id)))
      .returning({ id: members.id })
    if (changed.length === 0) throw new ApiError('member_not_found')
  })
}

export async function deleteMembers(db: Database, groupId: number, ids: number[]): Promise<void> {
  await db.delete(members).where(and(eq(members.groupId, groupId), inArray(members.id, ids)))
}
