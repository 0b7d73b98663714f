// Queues one session's commands and commits them in batches, one batch at a time. While a batch is in
// flight the state holds uncommitted events, so it is handed out only between batches.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Refusal } from '#schema/live/messages.ts'
import {
  type Batch,
  commitAlone,
  commitLocked,
  type Intent,
  type LogServices,
  mayHaveLostTime,
} from './commit-batch.ts'
import type { Run } from './stored-run.ts'

/** The pause between batches. It adds to an acknowledgement's wait, and makes a busy room's batches larger. */
const PAUSE_MS = 20
/** While only joins are waiting. Nobody feels it, and a hall that comes in takes a fifth of the commits. */
const JOINS_PAUSE_MS = 100
const RETRY_MS = 500
/** How long a command is retried here, keeping its time of arrival, before its sender is told to resend it. */
const GIVE_UP_MS = 20_000
/** More would keep the answers in their batch waiting. */
const MAX_JOINS = 2000
/** After a sign of another node, batches lock first for this long: a lost race costs a reading of the whole log. */
const SHARED_MS = 30_000

interface Queued {
  intent: Intent
  queuedAt: number
  settle(refusal: Refusal | null): void
}

export class SessionLog {
  readonly #services: LogServices
  readonly #sessionId: number
  readonly #onCommit: (batch: Batch) => void
  /** Null while a batch is in flight, and after one has failed: the next then rebuilds it from the log. */
  #committed: Run | null = null
  #seq = 0
  /** The latest `seq` that this node has heard of. */
  #head = 0
  #sharedUntil = 0
  #queue: Queued[] = []
  #readers: ((run: Run) => void)[] = []
  #wanted = false
  #closed = false
  #loop: Promise<void> | undefined

  constructor(services: LogServices, sessionId: number, onCommit: (batch: Batch) => void) {
    this.#services = services
    this.#sessionId = sessionId
    this.#onCommit = onCommit
    this.wake()
  }

  get busy(): boolean {
    return this.#loop !== undefined
  }

  /** `settle` is called after the commit and, unless it is an answer's, after `onCommit`. */
  submit(intent: Intent, settle: Queued['settle']): void {
    this.#queue.push({ intent, settle, queuedAt: this.#services.clock.now() })
    this.wake()
  }

  /** Calls `reader` with committed state: at once, or when the batch in flight has committed. */
  read(reader: (run: Run) => void): void {
    if (this.#committed) reader(this.#committed)
    else this.#readers.push(reader)
  }

  /** As `read`, after one more batch: if there has been an outage, its time has been given back by then. */
  readFresh(reader: (run: Run) => void): void {
    this.#readers.push(reader)
    this.wake()
  }

  /** Runs a batch even with no commands, which catches up, notices an outage and closes an overdue question. */
  wake(): void {
    this.#wanted = true
    this.#loop ??= this.#drain()
  }

  catchUpTo(headSeq: number): void {
    this.#head = Math.max(this.#head, headSeq)
    // A batch in flight may be the very one that was heard of.
    if (this.#head > this.#seq) this.#loop ??= this.#drain()
  }

  /** Says that another node serves this session too. */
  expectOthers(): void {
    this.#sharedUntil = performance.now() + SHARED_MS
  }

  markedAlive(at: number): void {
    if (this.#committed) this.#committed.aliveAt = at
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#loop
    // An answer that is committed now keeps its time of arrival. Resent to another node, it would get a later one.
    if (this.#queue.length > 0 && this.#committed) await this.#runBatch()
    for (const queued of this.#queue.splice(0)) queued.settle('unavailable')
  }

  async #drain(): Promise<void> {
    do {
      this.#wanted = false
      const committed = await this.#runBatch()
      this.#wanted ||= !committed || this.#queue.length > 0
      await sleep(committed ? PAUSE_MS : RETRY_MS)
      for (let paused = PAUSE_MS; paused < JOINS_PAUSE_MS && this.#hasOnlyJoins(); paused += PAUSE_MS)
        await sleep(PAUSE_MS)
    } while ((this.#wanted || this.#head > this.#seq) && !this.#closed)
    this.#loop = undefined
  }

  #hasOnlyJoins(): boolean {
    return this.#queue.length > 0 && this.#queue.every(({ intent }) => intent.type === 'join')
  }

  /** Takes everything but the joins past the limit: an answer left behind could be cut off by the `tick`. */
  #take(): Queued[] {
    const taken: Queued[] = []
    let joins = 0
    for (const queued of this.#queue.splice(0)) {
      if (queued.intent.type === 'join' && ++joins > MAX_JOINS) this.#queue.push(queued)
      else taken.push(queued)
    }
    this.#wanted = false
    return taken
  }

  /** What it takes from the queue goes into `taken`. */
  async #commit(known: Run | null, taken: Queued[]): Promise<Batch> {
    const services = this.#services
    const source = {
      sessionId: this.#sessionId,
      takeIntents: () => {
        for (const queued of this.#take()) taken.push(queued)
        return taken.map((queued) => queued.intent)
      },
    }
    const isAlone = this.#head <= this.#seq && performance.now() > this.#sharedUntil
    if (!known || !isAlone || mayHaveLostTime(known, services.clock.now())) {
      const head = this.#head
      const batch = await commitLocked(services, source, known)
      if (batch.missed.length > 0) this.expectOthers()
      // A database that was restored or failed over may end earlier than was heard.
      if (this.#head === head) this.#head = batch.run.seq
      return batch
    }
    const batch = await commitAlone(services, source, known)
    if (batch) return batch
    this.expectOthers()
    return commitLocked(services, source, null)
  }

  async #runBatch(): Promise<boolean> {
    const { bus, log } = this.#services
    const sessionId = this.#sessionId
    const known = this.#committed
    this.#committed = null
    const taken: Queued[] = []
    let batch: Batch
    try {
      batch = await this.#services.meter.commit('batch', this.#commit(known, taken))
    } catch (err) {
      log.error({ err, sessionId }, 'A batch of a live session could not be committed')
      this.#retry(taken)
      return false
    }

    this.#committed = batch.run
    this.#seq = batch.run.seq
    // A fault in what is shown must neither hold back acknowledgements nor stop the room for good.
    const safely = (notify: () => void) => {
      try {
        notify()
      } catch (err) {
        log.error({ err, sessionId }, 'A committed batch could not be shown')
      }
    }
    const settle = (answers: boolean) => {
      for (const [index, queued] of taken.entries()) {
        if ((queued.intent.type === 'answer') === answers)
          safely(() => queued.settle(batch.refusals[index] ?? null))
      }
    }
    // Answers first: the last of them closes the question, and must not wait for the reveal to reach the room.
    settle(true)
    safely(() => this.#onCommit(batch))
    settle(false)
    for (const reader of this.#readers.splice(0)) safely(() => reader(batch.run))
    if (batch.events.length > 0) bus.publish('session-updated', { sessionId, seq: this.#seq })
    return true
  }

  /** The commit may have gone through after all. Commands are idempotent, so they are simply run again. */
  #retry(failed: readonly Queued[]): void {
    const oldest = this.#services.clock.now() - GIVE_UP_MS
    const waiting = [...failed, ...this.#queue]
    this.#queue = waiting.filter((queued) => queued.queuedAt >= oldest)
    for (const queued of waiting) if (queued.queuedAt < oldest) queued.settle('unavailable')
  }
}
