import { currentRound } from '#schema/live/state.ts'
import { type HostSeat, hostTotals } from '#schema/live/views.ts'
import { RoomDocument } from './room-document.ts'
import type { Run } from './stored-run.ts'

/** What presenters get beyond the stage: totals, every seat, and the answers to the question that is up. */
export class HostDocument extends RoomDocument {
  #changedSeats = new Set<number>()
  #stale = true
  #round: number | undefined

  seatChanged(seat: number): void {
    this.#changedSeats.add(seat)
  }

  everythingChanged(): void {
    this.#stale = true
  }

  /** Writes what has changed since the last call, as one update. */
  refresh({ state, people }: Run, online: ReadonlyMap<number, unknown>): void {
    const seats = this.doc.getMap<HostSeat>('seats')
    const answers = this.doc.getMap('answers')
    const round = currentRound(state)
    const newRound = this.#stale || round?.id !== this.#round
    this.doc.transact(() => {
      if (this.#stale) seats.clear()
      if (newRound) answers.clear()
      for (const seat of this.#stale ? state.seats.keys() : this.#changedSeats) {
        const admission = state.seats.get(seat)
        if (!admission) continue
        this.merge('seats', { [seat]: { name: people.nameOf(seat), admission, online: online.has(seat) } })
      }
      for (const seat of newRound ? (round?.answers.keys() ?? []) : this.#changedSeats) {
        const answer = round?.answers.get(seat)
        if (answer) this.merge('answers', { [seat]: { value: answer.value, elapsedMs: answer.elapsedMs } })
        else answers.delete(String(seat))
      }
      this.merge('totals', hostTotals(state, online.size))
    })
    this.#changedSeats = new Set()
    this.#stale = false
    this.#round = round?.id
  }
}
