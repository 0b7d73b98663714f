// One batch, in one transaction: lock the session's row, apply what other nodes appended, decide, and
// append one row. So any node can serve any phone, and there is no leader.
import { and, eq } from 'drizzle-orm'
import { only } from '#schema/db/database.ts'
import { seats, sessionBatches, sessionRuns, sessions } from '#schema/db/sessions.ts'
import { apply } from '#schema/live/apply.ts'
import { type Command, type Decision, decide } from '#schema/live/decide.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import type { Refusal } from '#schema/live/messages.ts'
import type { CollabServices } from '../services.ts'
import type { Person } from './people.ts'
import { catchUp, loadRun, type Run } from './stored-run.ts'

/** Nodes mark a session with a running timer as alive twice a second. This much silence is an outage. */
export const OUTAGE_MS = 1500

/** A command as a room submits it. A participant's says who sends it, which the rules learn only as a seat. */
export type Intent =
  | Exclude<Command, { type: 'join' | 'answer' }>
  | ({ type: 'join' } & Omit<Person, 'seat'>)
  | (Omit<Extract<Command, { type: 'answer' }>, 'seat'> & Pick<Person, 'tokenHash'>)

export interface Batch {
  run: Run
  /** Whether `run` took in more than `events`: it was loaded afresh, or caught up with other nodes. */
  reloaded: boolean
  events: LiveEvent[]
  /** For each intent, why it was refused, or null. */
  refusals: (Refusal | null)[]
}

function decideIntent({ state, people }: Run, intent: Intent, now: number): Decision {
  if (intent.type !== 'join' && intent.type !== 'answer') return decide(state, intent, now)
  const seat = people.seatOf(intent.tokenHash)
  if (intent.type === 'join') return seat === undefined ? decide(state, intent, now) : []
  return seat === undefined ? 'not_seated' : decide(state, { ...intent, seat }, now)
}

function decideAll(run: Run, intents: readonly Intent[], now: number) {
  const events: LiveEvent[] = []
  const joiners: Person[] = []
  const refusals = intents.map((intent) => {
    const decision = decideIntent(run, intent, now)
    if (typeof decision === 'string') return decision
    for (const event of decision) {
      apply(run.state, event)
      events.push(event)
      if (event.type !== 'joined' || intent.type !== 'join') continue
      const { tokenHash, email } = intent
      const person = { seat: event.seat, tokenHash, email, name: run.people.labelFor(intent.name) }
      run.people.add(person)
      joiners.push(person)
    }
    return null
  })
  return { events, joiners, refusals }
}

/**
 * `known` is changed in place before the commit, so it must be thrown away if this fails. `takeIntents` is
 * called once the lock is held: no answer that arrived by then can be cut off by this batch's `tick`.
 */
export function commitBatch(
  { db, clock, arrivals }: CollabServices,
  sessionId: number,
  known: Run | null,
  takeIntents: () => readonly Intent[],
): Promise<Batch> {
  return db.transaction(async (tx) => {
    const head = only(
      await tx
        .select({ run: sessions.run, seq: sessions.headSeq, aliveAt: sessions.aliveAt })
        .from(sessions)
        .where(eq(sessions.id, sessionId))
        .for('no key update'),
    )
    const isCurrent = known?.state.run === head.run
    const reloaded = !isCurrent || known.seq < head.seq
    const run = isCurrent ? known : await loadRun(tx, sessionId, head.run)
    if (isCurrent && reloaded) await catchUp(tx, sessionId, run)

    const now = clock.now()
    const lastSeen = head.aliveAt.getTime()
    const outage: Intent[] = now - lastSeen > OUTAGE_MS ? [{ type: 'restore-time', from: lastSeen }] : []
    const tick: Intent = { type: 'tick', heardUntil: arrivals.now() }
    const { events, joiners, refusals } = decideAll(run, [...outage, ...takeIntents(), tick], now)

    run.seq = events.length > 0 ? head.seq + 1 : head.seq
    const ofRun = { sessionId, run: head.run }
    await tx
      .update(sessions)
      .set({ headSeq: run.seq, aliveAt: new Date(now) })
      .where(eq(sessions.id, sessionId))
    if (events.length > 0) await tx.insert(sessionBatches).values({ ...ofRun, seq: run.seq, events })
    if (joiners.length > 0) await tx.insert(seats).values(joiners.map((person) => ({ ...ofRun, ...person })))
    if (events.some((event) => event.type === 'finished')) {
      await tx
        .update(sessionRuns)
        .set({ endedAt: new Date(now) })
        .where(and(eq(sessionRuns.sessionId, sessionId), eq(sessionRuns.run, head.run)))
    }
    return { run, reloaded, events, refusals: refusals.slice(outage.length, -1) }
  })
}
