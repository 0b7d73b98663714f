import { boolean, index, integer, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core'
import type { User } from '../api/auth.ts'
import type { NotificationSettings } from '../api/notifications.ts'
import type { Provider } from '../api/social.ts'
import type { Language } from '../language.ts'
import { createdAt, moment, serialId } from './columns.ts'

/** Values that the server makes once and keeps, such as its signing secret. */
export const serverValues = pgTable('server_values', {
  key: text().primaryKey(),
  value: text().notNull(),
})

export const users = pgTable('users', {
  id: serialId(),
  /** Names the user's copies in a browser. Ids start again in a new database, and this does not. */
  storageKey: uuid().notNull().defaultRandom(),
  /** In lower case. */
  email: text().notNull().unique(),
  /** Whether the owner followed a link that was mailed to the address. */
  emailVerified: boolean().notNull().default(false),
  name: text().notNull(),
  /** Until then the account is nobody's: whoever signs up with its address next gets it. */
  activated: boolean().notNull().default(false),
  /** Null for someone who signs in only through a provider. */
  passwordHash: text(),
  usageFormat: text().$type<NonNullable<User['usageFormat']>>(),
  notifications: jsonb().$type<Partial<NotificationSettings>>().notNull().default({}),
  language: text().$type<Language>().notNull(),
  operator: boolean().notNull().default(false),
  /** Only the ledger writes it. */
  aiTokens: integer().notNull().default(0),
  /** Only their ledger writes it. */
  bonuses: integer().notNull().default(0),
  /** The most decks that the user had when putting some in the bin. Restoring up to that many is always allowed. */
  mostDecks: integer().notNull().default(0),
  /** By the operator. The account cannot sign in, and its decks are not shown to the public. */
  blocked: boolean().notNull().default(false),
  /** The plan that the user asked for at sign-up. It grants nothing. */
  offeredTariffId: integer(),
  utm: jsonb().$type<Record<string, string>>(),
  ref: text(),
  createdAt: createdAt(),
})

export const userRef = () =>
  integer()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' })

/** A user's one current activation link. */
export const activations = pgTable('activations', {
  userId: userRef().primaryKey(),
  tokenHash: text().notNull().unique(),
  /** Whether the token left by mail alone, so that using it proves the address. */
  mailed: boolean().notNull(),
  expiresAt: moment().notNull(),
})

/** A user's one current link for each purpose. */
export const accountLinks = pgTable(
  'account_links',
  {
    userId: userRef(),
    purpose: text().$type<'recovery' | 'email'>().notNull(),
    tokenHash: text().notNull().unique(),
    /** Where it was sent. */
    email: text().notNull(),
    /** Whether it went there, and not to the outbox, so that using it proves the address. */
    mailed: boolean().notNull(),
    expiresAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.purpose] })],
)

export const socialIdentities = pgTable(
  'social_identities',
  {
    provider: text().$type<Provider>().notNull(),
    /** The provider's id of the person. */
    subject: text().notNull(),
    userId: userRef(),
  },
  (table) => [
    primaryKey({ columns: [table.provider, table.subject] }),
    unique().on(table.userId, table.provider),
  ],
)

/** One signed-in browser. Its refresh token is derived from `id` and `generation`. */
export const signIns = pgTable(
  'sign_ins',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: userRef(),
    generation: integer().notNull().default(0),
    fingerprint: text(),
    rotatedAt: moment().notNull(),
  },
  (table) => [index().on(table.userId)],
)
