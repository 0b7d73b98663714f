import { and, asc, eq, inArray, isNull, ne } from 'drizzle-orm'
import { deckAccess } from '#collab-server/decks/access.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Member } from '#schema/api/sharing.ts'
import { users } from '#schema/db/accounts.ts'
import { type Database, only } from '#schema/db/database.ts'
import { deckInvitations, deckMembers, decks } from '#schema/db/decks.ts'
import type { MemberRole } from '#schema/plans/can.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { notify } from '../notifications/notify.ts'
import type { Services } from '../services.ts'

const person = { userId: users.id, name: users.name, email: users.email, emailVerified: users.emailVerified }

export async function listMembers({ db }: Services, deckId: number): Promise<Member[]> {
  const owner = only(
    await db
      .select(person)
      .from(decks)
      .innerJoin(users, eq(users.id, decks.ownerId))
      .where(eq(decks.id, deckId)),
  )
  const members = await db
    .select({ ...person, role: deckMembers.role })
    .from(deckMembers)
    .innerJoin(users, eq(users.id, deckMembers.userId))
    .where(eq(deckMembers.deckId, deckId))
    .orderBy(asc(deckMembers.createdAt), asc(users.id))
  return [{ ...owner, role: 'owner' }, ...members]
}

export async function grantRole(
  tx: Database,
  deckId: number,
  userId: number,
  role: MemberRole,
): Promise<void> {
  const deck = only(
    await tx.select({ ownerId: decks.ownerId }).from(decks).where(eq(decks.id, deckId)).for('no key update'),
  )
  if (deck.ownerId === userId) throw new ApiError('member_is_owner')
  const others = await tx.$count(
    deckMembers,
    and(eq(deckMembers.deckId, deckId), ne(deckMembers.userId, userId)),
  )
  if (others >= LIMITS.membersPerDeck) throw new ApiError('too_many_members')
  await tx
    .insert(deckMembers)
    .values({ deckId, userId, role })
    .onConflictDoUpdate({ target: [deckMembers.deckId, deckMembers.userId], set: { role } })
}

export interface Offer {
  deckId: number
  email: string
  role: MemberRole
}

/** Null if the address needs an invitation. A newcomer is told; `mayMail` is asked before that is by mail. */
export async function shareWith(
  services: Services,
  senderId: number,
  { deckId, email, role }: Offer,
  mayMail: () => Promise<boolean>,
): Promise<Member | null> {
  const { db, bus, deckLog } = services
  const [user] = await db
    .select(person)
    .from(users)
    .where(and(eq(users.email, email), eq(users.activated, true)))
  if (!user) return null
  const isNew = (await deckAccess(db, deckId, user.userId)).role === null
  // Where addresses can be verified, one that is not may be anybody's claim. A mailed link reaches its owner.
  if (isNew && services.mailer.delivers && !user.emailVerified) return null
  await deckLog.projectStale(eq(decks.id, deckId))
  await db.transaction(async (tx) => {
    // A link that was sent before the account existed would outlive a later change of role.
    await tx
      .delete(deckInvitations)
      .where(
        and(
          eq(deckInvitations.deckId, deckId),
          eq(deckInvitations.email, email),
          isNull(deckInvitations.acceptedBy),
        ),
      )
    await grantRole(tx, deckId, user.userId, role)
    if (!isNew) return
    const { subject } = only(await tx.select({ subject: decks.name }).from(decks).where(eq(decks.id, deckId)))
    await notify(
      services,
      tx,
      { kind: 'deck_shared', userId: user.userId, actorId: senderId, deckId, subject },
      mayMail,
    )
  })
  bus.publish('access-changed', { userId: user.userId })
  return { ...user, role }
}

export async function removeMember({ db, bus }: Services, deckIds: number[], userId: number): Promise<void> {
  await db
    .delete(deckMembers)
    .where(and(inArray(deckMembers.deckId, deckIds), eq(deckMembers.userId, userId)))
  bus.publish('access-changed', { userId })
}
