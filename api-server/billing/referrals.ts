import { and, desc, eq, isNull } from 'drizzle-orm'
import { customAlphabet } from 'nanoid'
import { signIns, users } from '#schema/db/accounts.ts'
import { bonusEntries, payments, referralCodes, referrals } from '#schema/db/billing.ts'
import { type Database, only } from '#schema/db/database.ts'
import { notify } from '../notifications/notify.ts'
import { offsetOf, type Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'
import { lockBalance } from '../tokens/ledger.ts'
import { bonusesOf, bonusSum, postBonuses } from './bonuses.ts'
import { mailboxOf } from './mailbox.ts'

const newCode = customAlphabet('abcdefghjkmnpqrstuvwxyz23456789', 10)
const DEVICES_KEPT = 20

/** Made when it is first asked for. Each look notes the browser, since signing out forgets that. */
async function codeOf(db: Database, userId: number, device: string | undefined): Promise<string> {
  await db.insert(referralCodes).values({ userId, code: newCode() }).onConflictDoNothing()
  const isMine = eq(referralCodes.userId, userId)
  const { code, devices } = only(await db.select().from(referralCodes).where(isMine))
  if (device && !devices.includes(device))
    await db
      .update(referralCodes)
      .set({ devices: [device, ...devices].slice(0, DEVICES_KEPT) })
      .where(isMine)
  return code
}

export async function readReferrals(services: Services, userId: number, page: Page, device?: string) {
  const { db, addresses } = services
  const isMine = eq(referrals.inviterId, userId)
  const rewards = and(eq(bonusEntries.paymentId, referrals.paymentId), eq(bonusEntries.userId, userId))
  const rows = await db
    .select({ row: referrals, bonuses: bonusSum })
    .from(referrals)
    .leftJoin(bonusEntries, rewards)
    .where(isMine)
    .groupBy(referrals.id)
    .orderBy(desc(referrals.id))
    .limit(page.limit)
    .offset(offsetOf(page))
  const all = await db
    .select({ earned: bonusSum })
    .from(referrals)
    .innerJoin(bonusEntries, rewards)
    .where(isMine)
  return {
    link: `${addresses().public}/signup?ref=${await codeOf(db, userId, device)}`,
    earned: only(all).earned,
    invitees: rows.map(({ row: { id, createdAt, paymentId }, bonuses }) => ({
      ...{ id, bonuses, date: createdAt.toISOString() },
      status: paymentId ? ('credited' as const) : ('awaiting' as const),
    })),
    totalCount: await db.$count(referrals, isMine),
  }
}

/** When an account is activated. One with the inviter's own mailbox or browser is no invitee. */
export async function recordReferral(
  tx: Database,
  inviteeId: number,
  device: string | undefined,
): Promise<void> {
  const { ref, email } = only(await tx.select().from(users).where(eq(users.id, inviteeId)))
  const [inviter] = ref
    ? await tx
        .select({ id: users.id, email: users.email, devices: referralCodes.devices })
        .from(referralCodes)
        .innerJoin(users, eq(users.id, referralCodes.userId))
        .where(eq(referralCodes.code, ref.toLowerCase()))
    : []
  if (!inviter || mailboxOf(inviter.email) === mailboxOf(email)) return
  const signedInThere = (fingerprint: string) =>
    tx.$count(signIns, and(eq(signIns.userId, inviter.id), eq(signIns.fingerprint, fingerprint)))
  if (device && (inviter.devices.includes(device) || (await signedInThere(device)) > 0)) return
  await tx.insert(referrals).values({ inviterId: inviter.id, inviteeId }).onConflictDoNothing()
}

/** At the invitee's first payment in money. The inviter's own card makes them no invitee. */
export async function rewardReferral(
  services: Services,
  tx: Database,
  { userId, paymentId, card }: { userId: number; paymentId: string; card: string | null },
): Promise<void> {
  const isAwaiting = and(eq(referrals.inviteeId, userId), isNull(referrals.paymentId))
  const [awaiting] = await tx.select().from(referrals).where(isAwaiting)
  if (!awaiting) return
  const { inviterId } = awaiting
  await lockBalance(tx, inviterId)
  if (card && (await tx.$count(payments, and(eq(payments.userId, inviterId), eq(payments.card, card)))) > 0)
    return void (await tx.delete(referrals).where(isAwaiting))
  // The inviter's account may have gone while its lock was awaited.
  if ((await tx.update(referrals).set({ paymentId }).where(isAwaiting).returning()).length === 0) return
  const { inviter, invitee } = services.config.billing.priceList.bonuses
  for (const { to, amount } of [
    { to: inviterId, amount: inviter },
    { to: userId, amount: invitee },
  ]) {
    await postBonuses(tx, { userId: to, paymentId, amount, kind: 'reward' })
    if (amount > 0)
      await notify(services, tx, { userId: to, kind: 'bonuses_credited', figures: { count: amount } })
  }
}

/** After the whole payment is refunded: its rewards go, as far as they are unspent, and none comes again. */
export async function reverseReferral(tx: Database, paymentId: string): Promise<void> {
  const rewards = await tx
    .select()
    .from(bonusEntries)
    .where(and(eq(bonusEntries.paymentId, paymentId), eq(bonusEntries.kind, 'reward')))
  for (const { userId, amount } of rewards) {
    await lockBalance(tx, userId)
    const left = Math.min(amount, await bonusesOf(tx, userId))
    await postBonuses(tx, { userId, paymentId, amount: -left, kind: 'reversal' })
  }
}
