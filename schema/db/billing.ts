// Money is in kopecks.

import { sql } from 'drizzle-orm'
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core'
import type { Language } from '../language.ts'
import type { Goods, Reduction } from '../plans/quote.ts'
import type { Period } from '../plans/tariffs.ts'
import type { Grant, Term } from '../plans/term.ts'
import { userRef, users } from './accounts.ts'
import { createdAt, moment, serialId } from './columns.ts'

/** The row stays, as nobody's, when the account goes. */
const keptUserRef = () => integer().references(() => users.id, { onDelete: 'set null' })

export interface Renewal {
  /** The provider's id of the saved card or wallet, and what a person calls it. */
  methodId: string
  methodTitle: string
  months: Period
  /** What the user agreed to. A higher price list does not raise it. */
  price: number
  /** What the notice of the coming charge said. */
  announced?: number | undefined
  email: string
  failures: number
  /** The payment that is under way. */
  paymentId: string | null
}

export const subscriptions = pgTable(
  'subscriptions',
  {
    userId: userRef().primaryKey(),
    term: jsonb().$type<Term>(),
    grant: jsonb().$type<Grant>(),
    renewal: jsonb().$type<Renewal>(),
    /** Why there is no renewal, if there was one. */
    stopped: text().$type<'cancelled' | 'failed'>(),
    /** What the schedule does next, and when. */
    step: text().$type<'notice' | 'charge'>(),
    dueAt: moment(),
  },
  (table) => [index().on(table.dueAt)],
)

export type Subscription = typeof subscriptions.$inferSelect

export const promoCodes = pgTable('promo_codes', {
  id: serialId(),
  /** In upper case. */
  code: text().notNull(),
  /** `promoKey` of the code. */
  key: text().notNull().unique(),
  kind: text().$type<Reduction['kind']>().notNull(),
  value: integer().notNull(),
  /** Null for anything. */
  goods: text().$type<Goods['kind']>(),
  expiresAt: moment(),
  maxUses: integer(),
  usesPerUser: integer().notNull(),
  active: boolean().notNull().default(true),
  createdAt: createdAt(),
})

/** Made before the provider is asked, so that no charge is without its row. Its id is the idempotence key. */
export const payments = pgTable(
  'payments',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: keptUserRef(),
    goods: jsonb().$type<Goods>().notNull(),
    price: integer().notNull(),
    promoId: integer().references(() => promoCodes.id),
    discount: integer().notNull().default(0),
    bonuses: integer().notNull().default(0),
    /** What the provider is asked to take. */
    amount: integer().notNull(),

    // A repeated request has to be the same as the first, so it is made of these alone.
    language: text().$type<Language>().notNull(),
    /** For the receipt. It is erased with the account. */
    email: text(),
    returnUrl: text(),
    savesMethod: boolean().notNull().default(false),
    /** Only a renewal has one. */
    methodId: text(),
    /** After this the request is never sent again, and is only looked for. */
    repeatUntil: moment().notNull(),

    /** Whether the user still wants the plan renewed with the method that this payment saves. */
    renews: boolean().notNull().default(false),
    /** `review`: the provider took money that cannot be credited, and the operator has to refund it. */
    status: text().$type<'pending' | 'succeeded' | 'canceled' | 'review'>().notNull().default('pending'),
    reason: text(),
    /** The user has started another. This one holds no bonuses and no promo code now, but can still be paid. */
    replaced: boolean().notNull().default(false),
    providerId: text().unique(),
    confirmationUrl: text(),
    /** What the provider did take, and has given back. */
    paid: integer().notNull().default(0),
    refunded: integer().notNull().default(0),
    /** The length of the months that it bought, which is what a refund takes back. */
    boughtMs: bigint({ mode: 'number' }).notNull().default(0),
    /** A declined refund's key would give the same answer for a day. */
    declinedRefunds: integer().notNull().default(0),
    /** Signed, to tell one card from another. */
    card: text(),
    /** When a pending one is next read. */
    checkAt: moment().notNull(),
    createdAt: createdAt(),
    settledAt: moment(),
  },
  (table) => [
    index().on(table.userId, table.createdAt),
    index().on(table.promoId),
    index().on(table.checkAt).where(sql`${table.status} = 'pending'`),
    check(
      'payments_add_up',
      sql`${table.price} = ${table.discount} + 100 * ${table.bonuses} + ${table.amount}`,
    ),
  ],
)

export type Payment = typeof payments.$inferSelect

export const referralCodes = pgTable('referral_codes', {
  userId: userRef().primaryKey(),
  code: text().notNull().unique(),
  /** Fingerprints of the browsers in which the owner has looked at it. */
  devices: text().array().notNull().default([]),
})

export const referrals = pgTable(
  'referrals',
  {
    id: serialId(),
    inviterId: userRef(),
    inviteeId: keptUserRef().unique(),
    /** The purchase that earned the bonuses. Null while it is awaited. */
    paymentId: uuid().references(() => payments.id),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.inviterId)],
)

/** The ledger. A trigger refuses to change or delete its rows, and `users.bonuses` is the sum of a user's. */
export const bonusEntries = pgTable(
  'bonus_entries',
  {
    id: serialId(),
    userId: integer().notNull(),
    /** `return` gives back what a failed or refunded payment spent. `reversal` undoes a refunded one's rewards. */
    kind: text().$type<'reward' | 'spend' | 'return' | 'reversal'>().notNull(),
    amount: integer().notNull(),
    paymentId: uuid().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.userId),
    uniqueIndex('bonus_entries_once')
      .on(table.paymentId, table.userId, table.kind)
      .where(sql`${table.kind} in ('reward', 'reversal')`),
  ],
)
