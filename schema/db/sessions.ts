import { sql } from 'drizzle-orm'
import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { LiveEvent } from '../live/events.ts'
import type { Mode } from '../live/plan.ts'
import type { Snapshot } from '../live/state.ts'
import { users } from './accounts.ts'
import { createdAt, moment, serialId, sortKey } from './columns.ts'
import { deckRef } from './decks.ts'
import { groups } from './groups.ts'

export const sessions = pgTable(
  'sessions',
  {
    id: serialId(),
    code: text().notNull().unique(),
    deckId: deckRef(),
    mode: text().$type<Mode>().notNull(),
    /** A delayed session's dates, for lists. Its rules read them from the snapshot. */
    opensAt: moment(),
    closesAt: moment(),
    /** Only its members may join. */
    groupId: integer().references(() => groups.id, { onDelete: 'set null' }),
    /** Who started the current run. They are told of its end or of a full room, and blocking them finishes it. */
    startedBy: integer().references(() => users.id, { onDelete: 'set null' }),
    /** The end of a delayed session has been told of. */
    endAnnounced: boolean().notNull().default(false),
    /** The current run. */
    run: integer().notNull().default(1),
    /** The `seq` of the newest batch. A restart also moves it, so that pollers notice. */
    headSeq: integer().notNull().default(0),
    /** Goes up when a person is erased, which rewrites the log: whoever has folded it starts again. */
    erasures: integer().notNull().default(0),
    /** When a node last served the session. A long gap during a timed question is an outage. */
    aliveAt: moment().notNull(),
  },
  (table) => [index().on(table.deckId), index().on(table.closesAt), index().on(table.groupId)],
)

export const ofRun = () => ({
  sessionId: integer()
    .notNull()
    .references(() => sessions.id, { onDelete: 'cascade' }),
  run: integer().notNull(),
})

export const sessionRuns = pgTable(
  'session_runs',
  {
    ...ofRun(),
    snapshot: jsonb().$type<Snapshot>().notNull(),
    sortKey: sortKey(),
    startedAt: createdAt(),
    endedAt: moment(),
  },
  (table) => [primaryKey({ columns: [table.sessionId, table.run] }), index().on(table.endedAt)],
)

/** The session log: one row a committed batch. */
export const sessionBatches = pgTable(
  'session_batches',
  { ...ofRun(), seq: integer().notNull(), events: jsonb().$type<LiveEvent[]>().notNull() },
  (table) => [primaryKey({ columns: [table.sessionId, table.seq] })],
)

/** Who sits where. Kept apart from the log, so that a person can be erased and the counts stay. */
export const seats = pgTable(
  'seats',
  {
    ...ofRun(),
    seat: integer().notNull(),
    tokenHash: text().notNull(),
    name: text().notNull(),
    email: text(),
    /** In a group's session. It is no foreign key: a deleted member's seat stays. An erased member's has 0. */
    memberId: integer(),
    /** A projection of the log, for counts over many sessions. */
    admitted: boolean().notNull().default(true),
    /** Only in a run that allows one attempt an address. */
    addressHash: text(),
    /** Its person's data was deleted. `name` is a label. */
    erased: boolean().notNull().default(false),
    joinedAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.sessionId, table.run, table.seat] }),
    index().on(table.email).where(sql`${table.email} is not null`),
  ],
)
