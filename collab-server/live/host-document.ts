import { isPaced } from '#schema/live/plan.ts'
import { currentRound } from '#schema/live/state.ts'
import { hostCue, hostSeat, hostTotals } from '#schema/live/views/host.ts'
import { CHAT_LINES, chatView } from '#schema/live/views/stage.ts'
import { RoomDocument } from './room-document.ts'
import type { Run } from './stored-run.ts'

/** What presenters get beyond the stage: totals, notes, every seat, the chat, and the answers that are coming in. */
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

  /** Writes what has changed since the last call, as one update. The cue changes only with more than seats. */
  refresh({ state, people }: Run, online: ReadonlyMap<number, unknown>, withCue: boolean): void {
    const answers = this.doc.getMap('answers')
    const round = currentRound(state)
    const newRound = this.#stale || round?.id !== this.#round
    this.doc.transact(() => {
      if (this.#stale) this.doc.getMap('seats').clear()
      if (newRound) answers.clear()
      for (const seat of this.#stale ? state.seats.keys() : this.#changedSeats) {
        const entry = hostSeat(state, seat, people.nameOf(seat), online.has(seat))
        if (entry) this.merge('seats', { [seat]: entry })
      }
      for (const seat of newRound ? (round?.answers.keys() ?? []) : this.#changedSeats) {
        const answer = round?.answers.get(seat)
        if (answer) this.merge('answers', { [seat]: { value: answer.value, elapsedMs: answer.elapsedMs } })
        else answers.delete(String(seat))
      }
      const waiting =
        state.waiting > 0 ? [...online.keys()].filter((seat) => state.seats.get(seat) === 'waiting') : []
      this.merge('totals', hostTotals(state, online.size - waiting.length))
      if (withCue || (isPaced(state.plan) && state.position >= 0))
        this.merge('cue', hostCue(state, people.nameOf))
      this.mergeSlots('chat', chatView(state, people.nameOf, CHAT_LINES.host))
    })
    this.#changedSeats = new Set()
    this.#stale = false
    this.#round = round?.id
  }
}
