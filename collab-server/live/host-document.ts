import { isPaced } from '#schema/live/plan.ts'
import { currentRound, type RunState } from '#schema/live/state.ts'
import { hostCue, hostSeat, hostTotals } from '#schema/live/views/host.ts'
import { hostQa } from '#schema/live/views/qa.ts'
import { CHAT_LINES, chatView } from '#schema/live/views/stage.ts'
import { RoomDocument } from './room-document.ts'
import type { Run } from './stored-run.ts'

/** What presenters get beyond the stage: totals, notes, every seat, the chat, the Q&A, and the answers that are coming in. */
export class HostDocument extends RoomDocument {
  #changedSeats = new Set<number>()
  #answeredSeats = new Set<number>()
  #stale = true
  #round: number | undefined
  #qaVersion: number | undefined

  seatChanged(seat: number): void {
    this.#changedSeats.add(seat)
  }

  seatAnswered(seat: number): void {
    this.#answeredSeats.add(seat)
  }

  answersChanged(): void {
    this.#round = undefined
  }

  namesChanged(): void {
    this.#qaVersion = undefined
  }

  everythingChanged(): void {
    this.#stale = true
  }

  /** Writes what has changed since the last call, as one update. The cue changes only with more than seats. */
  refresh({ state, people }: Run, online: ReadonlyMap<number, unknown>, withCue: boolean): void {
    this.doc.transact(() => {
      const seats = this.doc.getMap('seats')
      for (const key of this.#stale ? [...seats.keys()] : [])
        if (!state.seats.has(Number(key))) seats.delete(key)
      for (const seat of this.#stale ? state.seats.keys() : this.#changedSeats) {
        const entry = hostSeat(state, seat, people.ownNameOf(seat), online.has(seat))
        if (entry) this.set(seats, String(seat), entry)
      }
      this.#addAnswers(state)
      const waiting =
        state.waiting > 0 ? [...online.keys()].filter((seat) => state.seats.get(seat) === 'waiting') : []
      this.merge('totals', hostTotals(state, online.size - waiting.length))
      if (withCue || (isPaced(state.plan) && state.position >= 0))
        this.merge('cue', hostCue(state, people.nameOf))
      this.mergeSlots('chat', chatView(state, people.nameOf, CHAT_LINES.host))
      if (this.#stale || this.#qaVersion !== state.qa.version) this.merge('qa', hostQa(state, people.nameOf))
      this.#qaVersion = state.qa.version
    })
    this.#changedSeats = new Set()
    this.#stale = false
  }

  /** As one entry for all that are new: Yjs keeps a trace of every entry that it has ever held. */
  #addAnswers(state: RunState): void {
    const [map, round] = [this.doc.getMap('answers'), currentRound(state)]
    const given = round?.answers ?? new Map<number, never>()
    let seats = [...this.#answeredSeats].filter((seat) => given.has(seat))
    if (this.#stale || round?.id !== this.#round) {
      map.clear()
      seats = [...given.keys()]
    }
    const entries = seats.map((seat) => [
      seat,
      { value: given.get(seat)?.value, elapsedMs: given.get(seat)?.elapsedMs },
    ])
    if (entries.length > 0) map.set(String(map.size), Object.fromEntries(entries))
    this.#answeredSeats = new Set()
    this.#round = round?.id
  }
}
