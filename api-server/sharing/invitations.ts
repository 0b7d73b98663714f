// An address with no account gets a link. The link alone redeems it, because without SMTP anyone can sign up
// with any address. Its token is derived from the invitation's id, so the owner can copy it again.

import { and, asc, eq, gt, isNull, ne } from 'drizzle-orm'
import { deckAccess } from '#collab-server/decks/access.ts'
import { ApiError } from '#schema/api/errors.ts'
import type { Invitation } from '#schema/api/sharing.ts'
import { users } from '#schema/db/accounts.ts'
import { only } from '#schema/db/database.ts'
import { decks, deckInvitations as invitations } from '#schema/db/decks.ts'
import { DAY_MS } from '#schema/durations.ts'
import { can } from '#schema/plans/can.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { isSameToken, sign } from '../platform/secret.ts'
import type { Services } from '../services.ts'
import { invitationLetter } from './invitation-letter.ts'
import { grantRole, type Offer } from './members.ts'

type Row = typeof invitations.$inferSelect

const tokenOf = ({ secret }: Services, id: number) => `${id}-${sign(secret, 'invitation', String(id))}`

function invitationJson(services: Services, { id, email, role, expiresAt }: Row): Invitation {
  const link = `${services.addresses().public}/library/share/${tokenOf(services, id)}`
  return { id, email, role, link, date_end: expiresAt.toISOString() }
}

const isOpen = ({ clock }: Services) =>
  and(isNull(invitations.acceptedBy), gt(invitations.expiresAt, new Date(clock.now())))

export async function listInvitations(services: Services, deckId: number): Promise<Invitation[]> {
  const where = and(eq(invitations.deckId, deckId), isOpen(services))
  const rows = await services.db.select().from(invitations).where(where).orderBy(asc(invitations.id))
  return rows.map((row) => invitationJson(services, row))
}

async function mail(
  { db, mailer, log }: Services,
  senderId: number,
  { email, link }: Invitation,
): Promise<boolean> {
  const sender = only(
    await db
      .select({ email: users.email, language: users.language })
      .from(users)
      .where(eq(users.id, senderId)),
  )
  try {
    await mailer.send(invitationLetter(email, sender, link))
    return mailer.delivers
  } catch (err) {
    // The owner has the link, and is told to send it.
    log.warn({ err }, 'An invitation could not be mailed')
    return false
  }
}

/** Inviting an address again changes its role, and sends nothing. `mayMail` is asked before a new one is made. */
export async function invite(
  services: Services,
  senderId: number,
  { deckId, email, role }: Offer,
  mayMail: () => Promise<boolean>,
) {
  const { db, clock } = services
  const open = and(eq(invitations.deckId, deckId), isOpen(services))
  const [earlier] = await db
    .update(invitations)
    .set({ role })
    .where(and(open, eq(invitations.email, email)))
    .returning()
  if (earlier) return { invitation: invitationJson(services, earlier), mailed: false }

  if ((await db.$count(invitations, and(open, ne(invitations.email, email)))) >= LIMITS.membersPerDeck)
    throw new ApiError('too_many_members')
  if (!(await mayMail())) throw new ApiError('too_many_invitations')
  const expiresAt = new Date(clock.now() + LIMITS.invitationDays * DAY_MS)
  const row = only(await db.insert(invitations).values({ deckId, email, role, expiresAt }).returning())
  const invitation = invitationJson(services, row)
  return { invitation, mailed: await mail(services, senderId, invitation) }
}

export async function withdrawInvitation({ db }: Services, deckId: number, id: number): Promise<void> {
  await db.delete(invitations).where(and(eq(invitations.deckId, deckId), eq(invitations.id, id)))
}

/** Gives the deck's id. Someone who already has the role leaves the link for the person it was meant for. */
export async function acceptInvitation(services: Services, userId: number, token: string): Promise<number> {
  const { db, bus } = services
  const id = Number(/^[1-9]\d{0,8}(?=-)/.exec(token)?.[0] ?? 0)
  const isGenuine = isSameToken(token, tokenOf(services, id))
  const [row] = isGenuine ? await db.select().from(invitations).where(eq(invitations.id, id)) : []
  if (!row || (await db.$count(decks, and(eq(decks.id, row.deckId), isNull(decks.deletedAt)))) === 0)
    throw new ApiError('link_invalid')
  if (can(await deckAccess(db, row.deckId, userId), row.role === 'editor' ? 'edit' : 'read'))
    return row.deckId

  await db.transaction(async (tx) => {
    const [taken] = await tx
      .update(invitations)
      .set({ acceptedBy: userId })
      .where(and(eq(invitations.id, id), isOpen(services)))
      .returning()
    if (!taken) throw new ApiError('link_invalid')
    await grantRole(tx, taken.deckId, userId, taken.role)
  })
  bus.publish('access-changed', { userId })
  return row.deckId
}
