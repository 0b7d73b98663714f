import { boolean, doublePrecision, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import type { Marks } from '../reports/gradebook.ts'
import { ofRun } from './sessions.ts'

/**
 * A run's report in a few numbers, for figures over many runs. It is a cache: a row that is missing or stale is
 * made again from the log when it is asked for. A migration empties it when the report's form or rules change.
 */
export const runSummaries = pgTable(
  'run_summaries',
  {
    ...ofRun(),
    /** The session's `headSeq` when it was made. */
    head: integer().notNull(),
    /** The run had been replaced by then, so only a repair or an erasure, which delete the row, can change it. */
    final: boolean().notNull(),
    participants: integer().notNull(),
    questions: integer().notNull(),
    answers: integer().notNull(),
    gradedAnswers: integer().notNull(),
    rightAnswers: integer().notNull(),
    averageMs: doublePrecision(),
    /** Only of a group's session. */
    marks: jsonb().$type<Marks>(),
    /** The dashboard's first view as JSON, for a run that is slow to fold. It quotes people, so an erasure deletes the row. */
    overview: text(),
  },
  (table) => [primaryKey({ columns: [table.sessionId, table.run] })],
)
