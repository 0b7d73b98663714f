// Commits one batch of a session's commands. A node that has the room to itself decides at once, and appends on the
// condition that the log has not moved. Otherwise it locks the session's row, applies what other nodes appended,
// and then decides and appends. So any node can serve any phone, and there is no leader.

import { eq } from 'drizzle-orm'
import { only } from '#schema/db/database.ts'
import { sessions } from '#schema/db/sessions.ts'
import { apply } from '#schema/live/apply.ts'
import { decide, type RoomCommand, type SeatCommand } from '#schema/live/decide.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import type { Decision, Refusal } from '#schema/live/messages.ts'
import { runningUntil } from '#schema/live/rules/clock.ts'
import type { CollabServices } from '../services.ts'
import { appendEntries, entryOf, type LogWriter, OUTAGE_MS } from './log-writer.ts'
import type { Person } from './people.ts'
import { loadRoster, type Roster } from './roster.ts'
import { heldSeat, type JoinIntent, seatPhone } from './seating.ts'
import { catchUp, loadRun, type Run } from './stored-run.ts'

export type LogServices = CollabServices & { writer: LogWriter }

export interface Source {
  sessionId: number
  /** Called as late as can be: no answer that arrived by then is cut off by this batch's `tick`. */
  takeIntents(): readonly Intent[]
}

/** A command as a room submits it. A participant's says who sends it, which the rules learn only as a seat. */
export type Intent = RoomCommand | JoinIntent | (SeatCommand & Pick<Person, 'tokenHash'>)

export interface Batch {
  run: Run
  /** Whether `run` was read afresh, so that anything in it may have changed. */
  reloaded: boolean
  /** What other nodes appended since this node's last batch. */
  missed: LiveEvent[]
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

/** Decides the waiting intents, and changes `run` in place. `lastSeen` is the start of an outage, if there was one. */
async function decideBatch(
  { db, clock, arrivals }: LogServices,
  { sessionId, takeIntents }: Source,
  run: Run,
  lastSeen?: number,
) {
  const now = clock.now()
  const outage: Intent[] = lastSeen === undefined ? [] : [{ type: 'restore-time', from: lastSeen }]
  const tick: Intent = { type: 'tick', heardUntil: arrivals.now() }
  const intents = [...outage, ...takeIntents(), tick]
  const { groupId } = run.state.plan
  const joins = groupId === undefined ? [] : intents.filter((intent) => intent.type === 'join')
  const roster = groupId !== undefined && joins.length > 0 ? await loadRoster(db, groupId, joins) : undefined
  const { events, seated, refusals } = decideAll(run, intents, now, roster)
  const entry = entryOf(sessionId, run, now, events, seated)
  if (events.length > 0) run.seq++
  run.aliveAt = now
  return { entry, decided: { run, events, refusals: refusals.slice(outage.length, -1) } }
}

/** Whether an outage since this node last served the run would have to be made up for. Only the session's row can tell. */
export const mayHaveLostTime = ({ state, aliveAt }: Run, now: number): boolean =>
  now - aliveAt > OUTAGE_MS && aliveAt < (runningUntil(state) ?? aliveAt)

/** Null if someone else wrote first. `run` must be thrown away then, as after a failure. */
export async function commitAlone(services: LogServices, source: Source, run: Run): Promise<Batch | null> {
  const { entry, decided } = await decideBatch(services, source, run)
  return (await services.writer.append(entry)) ? { ...decided, reloaded: false, missed: [] } : null
}

/** `known` is changed in place before the commit, so it must be thrown away if this fails. */
export function commitLocked(services: LogServices, source: Source, known: Run | null): Promise<Batch> {
  const { sessionId } = source
  return services.db.transaction(async (tx) => {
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
    const run = isCurrent ? known : await loadRun(tx, sessionId, head.run, head.erasures)
    const missed: LiveEvent[] = []
    if (isCurrent && run.seq < head.seq) await catchUp(tx, sessionId, run, (event) => missed.push(event))
    run.seq = head.seq

    const aliveAt = head.aliveAt.getTime()
    const lastSeen = services.clock.now() - aliveAt > OUTAGE_MS ? aliveAt : undefined
    const { entry, decided } = await decideBatch({ ...services, db: tx }, source, run, lastSeen)
    only([...(await appendEntries(tx, [entry]))])
    return { ...decided, reloaded: !isCurrent, missed }
  })
}
