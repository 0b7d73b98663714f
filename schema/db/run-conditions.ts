import { type AnyColumn, and, eq, type SQLWrapper } from 'drizzle-orm'
import { sessionRuns, sessions } from './sessions.ts'

export interface RunKey {
  sessionId: number
  run: number
}

/** The table's rows of one run, which is named by its numbers or by another table's columns. */
export const isOfRun = (
  table: Record<keyof RunKey, AnyColumn>,
  { sessionId, run }: Record<keyof RunKey, number | SQLWrapper>,
) => and(eq(table.sessionId, sessionId), eq(table.run, run))

/** Joins `sessionRuns` to `sessions`. */
export const isCurrentRun = isOfRun(sessionRuns, { sessionId: sessions.id, run: sessions.run })
