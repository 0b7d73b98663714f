// One batch, in one transaction: lock the session's row, apply what other nodes appended, decide, and
// append one row. So any node can serve any phone, and there is no leader.

import { and, eq } from 'drizzle-orm'
import { only } from '#schema/db/database.ts'
import { sessionBatches, sessionRuns, sessions } from '#schema/db/sessions.ts'
import { apply } from '#schema/live/apply.ts'
import { decide, type RoomCommand, type SeatCommand } from '#schema/live/decide.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import type { Decision, Refusal } from '#schema/live/messages.ts'
import type { CollabServices } from '../services.ts'
import type { Person } from './people.ts'
import { loadRoster, type Roster } from './roster.ts'
import { heldSeat, type JoinIntent, seatPhone } from './seating.ts'
import { storeSeats } from './store-seats.ts'
import { catchUp, loadRun, type Run } from './stored-run.ts'

/** Nodes mark a session with a running timer as alive twice a second. This much silence is an outage. */
export const OUTAGE_MS = 1500

/** A command as a room submits it. A participant's says who sends it, which the rules learn only as a seat. */
export type Intent = RoomCommand | JoinIntent | (SeatCommand & Pick<Person, 'tokenHash'>)

export interface Batch {
  run: Run
  /** Whether `run` took in more than `events`: it was loaded afresh, or caught up with other nodes. */
  reloaded: boolean
  events: LiveEvent[]
  /** For each intent, why it was refused, or null. */
  refusals: (Refusal | null)[]
}

/** A join that is accepted puts its person in `seated`. */
function decideIntent(
  run: Run,
  intent: Intent,
  now: number,
  roster: Roster | undefined,
  seated: Map<number, Person>,
): Decision {
  const { state, people } = run
  if (!('tokenHash' in intent)) return decide(state, intent, now)
  const seat = heldSeat(run, intent.tokenHash)
  if (intent.type !== 'join')
    return seat === undefined ? 'not_seated' : decide(state, { ...intent, seat }, now)
  if (seat !== undefined) return []
  const outcome = seatPhone(run, intent, roster, now)
  if (typeof outcome === 'string') return outcome
  people.add(outcome.person)
  seated.set(outcome.person.seat, outcome.person)
  return outcome.events
}

function decideAll(run: Run, intents: readonly Intent[], now: number, roster: Roster | undefined) {
  const events: LiveEvent[] = []
  const seated = new Map<number, Person>()
  const refusals = intents.map((intent) => {
    const decision = decideIntent(run, intent, now, roster, seated)
    if (typeof decision === 'string') return decision
    for (const event of decision) {
      apply(run.state, event)
      events.push(event)
    }
    return null
  })
  return { events, seated: [...seated.values()], refusals }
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
        .select({
          run: sessions.run,
          seq: sessions.headSeq,
          aliveAt: sessions.aliveAt,
          erasures: sessions.erasures,
        })
        .from(sessions)
        .where(eq(sessions.id, sessionId))
        .for('no key update'),
    )
    const isCurrent = known?.state.run === head.run && known.erasures === head.erasures
    const reloaded = !isCurrent || known.seq < head.seq
    const run = isCurrent ? known : await loadRun(tx, sessionId, head.run, head.erasures)
    if (isCurrent && reloaded) await catchUp(tx, sessionId, run)

    const now = clock.now()
    const lastSeen = head.aliveAt.getTime()
    const outage: Intent[] = now - lastSeen > OUTAGE_MS ? [{ type: 'restore-time', from: lastSeen }] : []
    const tick: Intent = { type: 'tick', heardUntil: arrivals.now() }
    const intents = [...outage, ...takeIntents(), tick]
    const { groupId } = run.state.plan
    const joins = groupId === undefined ? [] : intents.filter((intent) => intent.type === 'join')
    const roster =
      groupId !== undefined && joins.length > 0 ? await loadRoster(tx, groupId, joins) : undefined
    const { events, seated, refusals } = decideAll(run, intents, now, roster)

    run.seq = events.length > 0 ? head.seq + 1 : head.seq
    const ofRun = { sessionId, run: head.run }
    await tx
      .update(sessions)
      .set({ headSeq: run.seq, aliveAt: new Date(now) })
      .where(eq(sessions.id, sessionId))
    if (events.length > 0) await tx.insert(sessionBatches).values({ ...ofRun, seq: run.seq, events })
    await storeSeats(tx, sessionId, run.state, seated, events)
    const finished = events.find((event) => event.type === 'finished')
    if (finished) {
      await tx
        .update(sessionRuns)
        .set({ endedAt: new Date(finished.at) })
        .where(and(eq(sessionRuns.sessionId, sessionId), eq(sessionRuns.run, head.run)))
    }
    return { run, reloaded, events, refusals: refusals.slice(outage.length, -1) }
  })
}
