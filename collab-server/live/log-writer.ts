import { setTimeout as sleep } from 'node:timers/promises'
import { and, gt, inArray, sql } from 'drizzle-orm'
import PQueue from 'p-queue'
import { type Database, rowsOf } from '#schema/db/database.ts'
import { sessions } from '#schema/db/sessions.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import { nextTurn } from '../next-turn.ts'
import type { Person } from './people.ts'
import type { Run } from './stored-run.ts'

/** Nodes mark a session with a running timer as alive twice a second. This much silence is an outage. */
export const OUTAGE_MS = 1500

/** Shared commits start at least this far apart, so that many small rooms cost little more than one large one. */
const GATHER_MS = 12

export type Entry = ReturnType<typeof entryOf>

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined)

/** All that one batch stores, as the SQL function `append_batches` takes it. `state` has the events already. */
export function entryOf(sessionId: number, run: Run, now: number, events: LiveEvent[], seated: Person[]) {
  const isAdmitted = (seat: number) => run.state.seats.get(seat) === 'admitted'
  const judged = events.flatMap((event) =>
    event.type === 'admitted' || event.type === 'kicked'
      ? [[event.seat, isAdmitted(event.seat)] as const]
      : [],
  )
  const finished = events.find((event) => event.type === 'finished')
  return {
    ...{ sessionId, run: run.state.run, after: run.seq, at: new Date(now) },
    events: unlessEmpty(events),
    seated: unlessEmpty(seated.map((person) => ({ ...person, admitted: isAdmitted(person.seat) }))),
    judged: judged.length > 0 ? Object.fromEntries(judged) : undefined,
    endedAt: finished && new Date(finished.at),
  }
}

/** Returns the sessions that took their entries: those whose log still ended at `after`. */
export async function appendEntries(db: Database, entries: Entry[]): Promise<Set<number>> {
  const statement = sql`select append_batches(${JSON.stringify(entries)}::text::jsonb) as id`
  return new Set((await rowsOf<{ id: number }>(db, statement)).map(({ id }) => id))
}

/** A node's writes to the sessions that it does not hold locked. They go one at a time, so that none meets another's lock. */
export class LogWriter {
  readonly #db: Database
  readonly #turns = new PQueue({ concurrency: 1 })
  #lastAt = 0
  #next: { entries: Entry[]; taken: Promise<Set<number>> } | undefined

  constructor(db: Database) {
    this.#db = db
  }

  /** The entries of all rooms that are waiting share one commit. False if the session did not take this one. */
  async append(entry: Entry): Promise<boolean> {
    if (!this.#next) {
      const entries: Entry[] = []
      const taken = this.#turns.add(async () => {
        const wait = this.#lastAt + GATHER_MS - performance.now()
        await (wait > 0 ? sleep(wait) : nextTurn())
        this.#next = undefined
        this.#lastAt = performance.now()
        return appendEntries(this.#db, entries)
      })
      this.#next = { entries, taken }
    }
    this.#next.entries.push(entry)
    return (await this.#next.taken).has(entry.sessionId)
  }

  /** Returns those that it marked. One that has been silent too long is not: its next batch gives the lost time back. */
  async markAlive(sessionIds: number[], now: number): Promise<Set<number>> {
    const due = this.#db
      .select({ id: sessions.id })
      .from(sessions)
      .where(and(inArray(sessions.id, sessionIds), gt(sessions.aliveAt, new Date(now - OUTAGE_MS))))
      .for('no key update', { skipLocked: true })
    const marked = await this.#turns.add(async () =>
      this.#db
        .update(sessions)
        .set({ aliveAt: new Date(now) })
        .where(inArray(sessions.id, due))
        .returning({ id: sessions.id }),
    )
    return new Set(marked.map(({ id }) => id))
  }
}
