// A run with no server, for tests of the rules.
import * as Y from 'yjs'
import { addSlides } from '#schema/deck/commands/slides.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { readDeck } from '#schema/deck/read.ts'
import { DEFAULT_SETTINGS } from '#schema/deck/settings.ts'
import { apply } from '#schema/live/apply.ts'
import { decide } from '#schema/live/decide.ts'
import { DEFAULT_PLAN } from '#schema/live/plan.ts'
import { snapshotOf } from '#schema/live/snapshot.ts'
import { startState } from '#schema/live/state.ts'
import { personalView } from '#schema/live/views/personal.ts'
import { stageView } from '#schema/live/views/stage.ts'
import { addEvent, startRecord } from '#schema/reports/record.ts'
import { sessionReport } from '#schema/reports/session-report.ts'

export const nameOf = (seat: number) => `Seat ${seat}`

/** As a deck would store them. */
export function slidesOf(...drafts: SlideDraft[]) {
  const doc = new Y.Doc()
  addSlides(doc, drafts)
  return readDeck(doc).slides
}

export function game(slides, seats: number, { settings = {}, plan = {} } = {}) {
  const deck = { name: 'Deck', theme: 'indigo', settings: { ...DEFAULT_SETTINGS, ...settings }, slides }
  const state = startState(1, snapshotOf(deck, { ...DEFAULT_PLAN, ...plan }))
  const log = []
  /** Gives the refusal, or the types of the events. */
  function run(command, now = 0) {
    const decision = decide(state, { run: 1, heardUntil: now, arrivedAt: now, ...command }, now)
    if (typeof decision === 'string') return decision
    for (const event of decision) apply(state, event)
    log.push(...decision)
    return decision.map(({ type }) => type).join()
  }
  function report() {
    const record = startRecord(1, state.snapshot)
    for (const event of log) addEvent(record, event)
    record.people = [...state.seats.keys()].map((seat) => ({
      seat,
      name: nameOf(seat),
      email: null,
      memberId: null,
      erased: false,
    }))
    return sessionReport(record)
  }
  /** Of the options with these texts, on the slide that is up or on the one whose position comes last. */
  function idsOf(...texts) {
    const position = typeof texts.at(-1) === 'number' ? texts.pop() : state.position
    return state.snapshot.slides[position].options
      .filter(({ text }) => texts.includes(text))
      .map(({ id }) => id)
  }
  for (let n = 0; n < seats; n++) run({ type: 'join' })
  return {
    state,
    log,
    run,
    report,
    stage: () => stageView(state, nameOf, true),
    me: (seat: number, now = 0) => personalView(state, seat, nameOf, now),
    next: (now?: number) => run({ type: 'show', from: state.position, position: state.position + 1 }, now),
    /** Picks options whose ids are letters. */
    answer: (seat: number, picks: string, arrivedAt = 0, now = arrivedAt) =>
      run({ type: 'answer', seat, round: state.lastRound, value: [...picks], arrivedAt }, now),
    idsOf,
    pick: (seat: number, text: string, now = 0) =>
      run({ type: 'answer', seat, round: state.lastRound, value: idsOf(text) }, now),
    repair: (change, now = 0) => run({ type: 'repair', change }, now),
    send: (seat: number, value: unknown, entry?: number) =>
      run({ type: 'answer', seat, round: state.lastRound, value, entry }),
    finish() {
      run({ type: 'finish' })
      return report().participants
    },
  }
}
