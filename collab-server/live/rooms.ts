import { and, eq, inArray, isNull, lt } from 'drizzle-orm'
import { decks } from '#schema/db/decks.ts'
import { isCurrentRun } from '#schema/db/run-conditions.ts'
import { sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Refusal } from '#schema/live/messages.ts'
import { reachedLimit } from '#schema/live/rules/admission.ts'
import type { RunState } from '#schema/live/state.ts'
import { poll, repeat } from '../repeat.ts'
import type { CollabServices } from '../services.ts'
import { watchAccess } from '../watch-access.ts'
import type { SessionCodes, SessionRef } from './codes.ts'
import type { Intent, LogServices } from './commit-batch.ts'
import { LogWriter } from './log-writer.ts'
import { recheckPresenter } from './presenter-access.ts'
import { Room } from './room.ts'

const ALIVE_MS = 500
const POLL_MS = { linked: 2000, cut: 200 }
const PRESENCE_MS = 2000
const UNLOAD_MS = 30_000
const DUE_MS = 30_000
const DUE_AT_ONCE = 20

/** The rooms that this node has loaded, and the chores that are done for all of them at once. */
export class Rooms {
  readonly #services: LogServices
  readonly #codes: SessionCodes
  readonly #rooms = new Map<number, Room>()
  readonly #chores: (() => Promise<void>)[]

  constructor(services: CollabServices, codes: SessionCodes) {
    const { bus, log } = services
    this.#services = { ...services, writer: new LogWriter(services.db) }
    this.#codes = codes
    this.#chores = [
      repeat(ALIVE_MS, log, 'Marking sessions alive', () => this.#markAlive()),
      poll(POLL_MS, services, 'Polling sessions', () => this.#poll()),
      repeat(PRESENCE_MS, log, 'Tending presence', async () => {
        for (const room of this.#rooms.values()) room.tendPresence()
      }),
      watchAccess(services, (isAffected) =>
        [...this.#rooms.values()].flatMap(({ presenters, session }) =>
          [...presenters].flatMap(([peer, identity]) =>
            isAffected(identity) ? () => recheckPresenter(services, peer, identity, session) : [],
          ),
        ),
      ),
      repeat(UNLOAD_MS, log, 'Unloading rooms', () => this.#unload((room) => room.idle)),
      repeat(DUE_MS, log, 'Ending delayed sessions', () => this.endDue()),
    ]
    bus.subscribe('session-updated', ({ sessionId, seq }) => this.#rooms.get(sessionId)?.log.catchUpTo(seq))
    bus.subscribe('reacted', ({ sessionId, counts }) => this.#rooms.get(sessionId)?.showReactions(counts))
    bus.subscribe('sessions-removed', () => {
      codes.forget()
      this.#poll().catch((err: unknown) => log.warn({ err }, 'Polling sessions failed'))
    })
    bus.subscribe(
      'room-presence',
      (share, node) => node && this.#rooms.get(share.sessionId)?.hear(node, share),
    )
  }

  get counts(): { rooms: number; phones: number } {
    const phones = [...this.#rooms.values()].reduce((sum, room) => sum + room.phoneCount, 0)
    return { rooms: this.#rooms.size, phones }
  }

  open(session: SessionRef): Room {
    const room = this.#rooms.get(session.id) ?? new Room(this.#services, session)
    this.#rooms.set(session.id, room)
    return room
  }

  /** Runs a command for a caller that has no socket, and resolves after the commit. */
  run(session: SessionRef, intent: Intent): Promise<Refusal | null> {
    return new Promise((resolve) => this.open(session).log.submit(intent, resolve))
  }

  settingsOf(session: SessionRef): Promise<Pick<RunState, 'plan' | 'display'>> {
    return new Promise((resolve) =>
      this.open(session).log.read(({ state }) =>
        resolve({ plan: state.plan, display: { ...state.display } }),
      ),
    )
  }

  isFull(session: SessionRef): Promise<boolean> {
    return new Promise((resolve) =>
      this.open(session).log.read(({ state }) => resolve(reachedLimit(state) !== null)),
    )
  }

  /** Those of this node's rooms that are at their plan's participant limit. */
  full() {
    return [...this.#rooms.values()].flatMap(({ session, full }) => (full ? { session, ...full } : []))
  }

  /** Loads the rooms of delayed sessions whose end has passed with nobody connected. Each then finishes itself. */
  async endDue(): Promise<void> {
    const { db, clock } = this.#services
    const due = await db
      .select({ id: sessions.id, deckId: sessions.deckId })
      .from(sessions)
      .innerJoin(sessionRuns, isCurrentRun)
      .innerJoin(decks, eq(decks.id, sessions.deckId))
      .where(
        and(
          lt(sessions.closesAt, new Date(clock.now())),
          isNull(sessionRuns.endedAt),
          isNull(decks.deletedAt),
        ),
      )
      .limit(DUE_AT_ONCE)
    for (const session of due) this.open(session).log.wake()
  }

  async close(): Promise<void> {
    await Promise.all(this.#chores.map((stop) => stop()))
    await this.#unload(() => true)
  }

  async #unload(isDue: (room: Room) => boolean): Promise<void> {
    const due = [...this.#rooms.values()].filter(isDue)
    for (const room of due) this.#rooms.delete(room.session.id)
    await Promise.all(due.map((room) => room.close()))
  }

  async #markAlive(): Promise<void> {
    const timed = [...this.#rooms.values()].filter((room) => room.timed)
    if (timed.length === 0) return
    const now = this.#services.clock.now()
    const alive = await this.#services.writer.markAlive(
      timed.map((room) => room.session.id),
      now,
    )
    for (const { session, log } of timed) {
      if (alive.has(session.id)) log.markedAlive(now)
      else log.wake()
    }
  }

  /** Finds batches that other nodes appended, and sessions that were deleted or whose deck went in the bin. */
  async #poll(): Promise<void> {
    const gone = new Set(this.#rooms.values())
    if (gone.size === 0) return
    const heads = await this.#services.db
      .select({ id: sessions.id, seq: sessions.headSeq })
      .from(sessions)
      .innerJoin(decks, eq(decks.id, sessions.deckId))
      .where(and(inArray(sessions.id, [...this.#rooms.keys()]), isNull(decks.deletedAt)))
    const seqs = new Map(heads.map(({ id, seq }) => [id, seq]))
    for (const room of gone) {
      const seq = seqs.get(room.session.id)
      if (seq === undefined) room.dismiss()
      else {
        room.log.catchUpTo(seq)
        gone.delete(room)
      }
    }
    if (gone.size === 0) return
    this.#codes.forget()
    await this.#unload((room) => gone.has(room))
  }
}
