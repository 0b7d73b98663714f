import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { VersionKind } from '../api/versions.ts'
import type { DeckSettings } from '../deck/settings.ts'
import type { Scene } from '../elements/scene.ts'
import type { Language } from '../language.ts'
import type { MemberRole } from '../plans/can.ts'
import { userRef, users } from './accounts.ts'
import { bytes, createdAt, moment, searchWords, serialId, sortKey } from './columns.ts'

export const decks = pgTable(
  'decks',
  {
    id: serialId(),
    /** Null for a ready-made deck. */
    ownerId: integer().references(() => users.id, { onDelete: 'cascade' }),
    visible: boolean().notNull(),
    /** The operator has unpublished it. Until that is lifted it can be neither public nor shared by link. */
    barred: boolean().notNull().default(false),
    /** While it is in the bin, a deck does not exist for anyone. */
    deletedAt: moment(),
    /** The id and `headSeq` of the deck that this one is a copy of. */
    copyOf: text(),
    /** Whoever has it can look through the slides. */
    shareCode: text().unique(),
    /** The `seq` of the deck's newest update. */
    headSeq: integer().notNull().default(0),
    logBytes: integer().notNull().default(0),
    createdAt: createdAt(),
    modifiedAt: createdAt(),
    /** The `seq` of the newest version, and who has edited since. */
    versionedSeq: integer().notNull().default(0),
    authorIds: integer().array().notNull().default([]),

    // Projections of the Y.Doc, for lists, as of `projectedSeq`.
    projectedSeq: integer().notNull().default(0),
    name: text().notNull(),
    sortKey: sortKey(),
    /** Of what anyone who can see the deck may read. */
    searchWords: searchWords().notNull().default(''),
    categoryId: integer().notNull(),
    slideCount: integer().notNull(),
    slideIds: text().array().notNull().default([]),
    settings: jsonb().$type<Partial<DeckSettings>>().notNull().default({}),
    cover: jsonb().$type<Scene>().notNull(),
  },
  (table) => [index().on(table.ownerId), index().on(table.deletedAt)],
)

export const deckRef = () =>
  integer()
    .notNull()
    .references(() => decks.id, { onDelete: 'cascade' })

/** The decks that ship with the product. */
export const readyMade = pgTable('ready_made', {
  deckId: deckRef().primaryKey(),
  language: text().$type<Language>().notNull(),
  position: integer().notNull(),
  /** Of its content, so that a release which changes a deck replaces it. */
  hash: text().notNull().unique(),
})

/** The deck itself: Yjs updates, in the order in which they were committed. */
export const deckUpdates = pgTable(
  'deck_updates',
  { deckId: deckRef(), seq: integer().notNull(), data: bytes().notNull() },
  (table) => [primaryKey({ columns: [table.deckId, table.seq] })],
)

export const deckMembers = pgTable(
  'deck_members',
  {
    deckId: deckRef(),
    userId: userRef(),
    role: text().$type<MemberRole>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.deckId, table.userId] }), index().on(table.userId)],
)

export const deckInvitations = pgTable(
  'deck_invitations',
  {
    id: serialId(),
    deckId: deckRef(),
    /** Where the link was sent. It does not limit who can use it. */
    email: text().notNull(),
    role: text().$type<MemberRole>().notNull(),
    expiresAt: moment().notNull(),
    acceptedBy: integer().references(() => users.id, { onDelete: 'cascade' }),
  },
  (table) => [index().on(table.deckId)],
)

export const deckVersions = pgTable(
  'deck_versions',
  {
    id: serialId(),
    deckId: deckRef(),
    kind: text().$type<VersionKind>().notNull(),
    name: text(),
    authorIds: integer().array().notNull(),
    slideCount: integer().notNull(),
    /** The whole Y.Doc, so that it is read through the same gate as the deck itself. */
    data: bytes().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.deckId)],
)

/** Who has written in a comment thread, or resolved it. The comments themselves are in the Y.Doc. */
export const threadMembers = pgTable(
  'thread_members',
  { deckId: deckRef(), threadId: text().notNull(), userId: userRef() },
  (table) => [
    primaryKey({ columns: [table.deckId, table.threadId, table.userId] }),
    index().on(table.userId),
  ],
)
