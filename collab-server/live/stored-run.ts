// Reading a run back from the database, for a live room.

import { and, asc, eq, gt, type SQL } from 'drizzle-orm'
import { type Database, only } from '#schema/db/database.ts'
import { isOfRun } from '#schema/db/run-conditions.ts'
import { seats, sessionBatches, sessionRuns } from '#schema/db/sessions.ts'
import { apply } from '#schema/live/apply.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import { type RunState, startState } from '#schema/live/state.ts'
import { People } from './people.ts'

const PAGE_ROWS = 1000

export interface Run {
  state: RunState
  people: People
  /** The last batch that `state` holds. */
  seq: number
  /** The session's, when the run was read. */
  erasures: number
  /** When this node last told the database that it serves the session. */
  aliveAt: number
}

export async function loadRun(
  db: Database,
  sessionId: number,
  runNumber: number,
  erasures: number,
): Promise<Run> {
  const { snapshot } = only(
    await db
      .select({ snapshot: sessionRuns.snapshot })
      .from(sessionRuns)
      .where(isOfRun(sessionRuns, { sessionId, run: runNumber })),
  )
  const state = startState(runNumber, snapshot)
  const run = { state, people: new People(state), seq: 0, erasures, aliveAt: 0 }
  await catchUp(db, sessionId, run)
  return run
}

/** Applies the batches that the run has not seen, and reads their people. */
export async function catchUp(
  db: Database,
  sessionId: number,
  run: Run,
  onEvent?: (event: LiveEvent) => void,
): Promise<void> {
  const key = { sessionId, run: run.state.run }
  const reclaimed = new Set<number>()
  for (let full = true; full; ) {
    const page = await db
      .select({ seq: sessionBatches.seq, events: sessionBatches.events })
      .from(sessionBatches)
      .where(and(isOfRun(sessionBatches, key), gt(sessionBatches.seq, run.seq)))
      .orderBy(asc(sessionBatches.seq))
      .limit(PAGE_ROWS)
    for (const batch of page) {
      for (const event of batch.events) {
        apply(run.state, event)
        onEvent?.(event)
        if (event.type === 'reclaimed' && event.seat <= run.people.size) reclaimed.add(event.seat)
      }
      run.seq = batch.seq
    }
    full = page.length === PAGE_ROWS
  }

  async function readPeople(which: SQL): Promise<number> {
    const { seat, tokenHash, name, email, memberId, addressHash } = seats
    const page = await db
      .select({ seat, tokenHash, name, email, memberId, addressHash })
      .from(seats)
      .where(and(isOfRun(seats, key), which))
      .orderBy(asc(seat))
      .limit(PAGE_ROWS)
    // A released seat's phone may have gone on to an earlier seat, and that is the one it holds.
    for (const person of page)
      run.people.add(run.state.released.has(person.seat) ? { ...person, tokenHash: '' } : person)
    return page.length
  }
  for (const seat of reclaimed) await readPeople(eq(seats.seat, seat))
  // Seats are numbered from 1 without gaps, so the count of people is the last seat read.
  for (let full = run.people.size < run.state.seats.size; full; )
    full = (await readPeople(gt(seats.seat, run.people.size))) === PAGE_ROWS
}
