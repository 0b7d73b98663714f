// A managed session that lives in this page: the same rules and views as on the server, with one seat and no log.

import type { Deck } from '#schema/deck/deck.ts'
import { apply } from '#schema/live/apply.ts'
import { type Command, decide } from '#schema/live/decide.ts'
import type { Refusal, Unsent } from '#schema/live/messages.ts'
import { aliasOf } from '#schema/live/names.ts'
import { DEFAULT_PLAN } from '#schema/live/plan.ts'
import { nextTickAt } from '#schema/live/rules/clock.ts'
import { snapshotOf } from '#schema/live/snapshot.ts'
import { currentRound, LOBBY, startState } from '#schema/live/state.ts'
import { hostCue, hostSeat, hostTotals } from '#schema/live/views/host.ts'
import { personalView, reviewView } from '#schema/live/views/personal.ts'
import { hostQa, qaPage } from '#schema/live/views/qa.ts'
import { CHAT_LINES, chatView, stageView } from '#schema/live/views/stage.ts'
import { REACTIONS } from '#schema/live/wire.ts'
import type { Dial, Listeners, Request, RoomMaps } from '../../live-client/link.ts'
import { currentLanguage } from '../../locales/i18n.ts'

const SEAT = 1

/** The new value, with the old one's fields where they are equal, as a synced document would give it. */
function steady<Value extends object>(before: Value | undefined, now: Value): Value {
  const fields = Object.entries(structuredClone(now)).map(([key, value]) => {
    const old = before?.[key as keyof Value]
    return [key, JSON.stringify(old) === JSON.stringify(value) ? old : value]
  })
  return Object.fromEntries(fields)
}

/** It starts at the slide with this id, if a session would show that, and else in the lobby. */
export function openLocalRoom(deck: Deck, name: string, slideId?: string): Dial {
  const settings = { ...deck.settings, waitingRoom: false }
  const state = startState(
    1,
    snapshotOf(
      { ...deck, settings },
      { ...DEFAULT_PLAN, seed: String(Math.random()), language: currentLanguage() },
    ),
  )
  const listening = new Set<Listeners>()
  const nameOf = () => aliasOf(state, SEAT) ?? name
  let maps: RoomMaps | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function publish(): void {
    const seat = hostSeat(state, SEAT, name, true)
    const now: RoomMaps = {
      stage: steady(maps?.stage, stageView(state, nameOf, true)),
      cue: steady(maps?.cue, hostCue(state, nameOf)),
      qa: hostQa(state, nameOf),
      totals: structuredClone(hostTotals(state, 1)),
      chat: Object.fromEntries(chatView(state, nameOf, CHAT_LINES.stage).entries()),
      seats: seat ? { [SEAT]: seat } : {},
      answers: { 0: Object.fromEntries(currentRound(state)?.answers ?? []) },
    }
    maps = now
    for (const { onStatus, onNews, onDocument } of listening) {
      onNews?.({ type: 'me', me: structuredClone(personalView(state, SEAT, nameOf, Date.now())) })
      onDocument((map) => now[map])
      onStatus('online')
    }
    clearTimeout(timer)
    const tickAt = nextTickAt(state)
    if (tickAt !== null && listening.size > 0) timer = setTimeout(run, tickAt - Date.now())
  }

  function run(...commands: Command[]): Refusal | null {
    const now = Date.now()
    const [first] = [...commands, { type: 'tick', heardUntil: now } as const].map((command) => {
      const decision = decide(state, command, now)
      if (typeof decision === 'string') return decision
      for (const event of decision) apply(state, event)
      return null
    })
    publish()
    return first ?? null
  }

  function request(unsent: Unsent<Request>, { onNews }: Listeners): Refusal | null {
    if (unsent.type === 'join') return null
    const sender = { seat: SEAT, arrivedAt: Date.now() }
    if (unsent.type === 'review') onNews?.({ type: 'review', items: reviewView(state, SEAT) ?? [] })
    else if (unsent.type === 'qa') {
      const page = qaPage(state, SEAT, unsent, nameOf)
      if (page) onNews?.({ type: 'qa', page })
    } else return run({ ...sender, ...unsent })
    return null
  }

  const position = state.snapshot.slides.findIndex(({ id }) => id === slideId)
  run({ type: 'join' }, { type: 'show', run: state.run, from: LOBBY, position })
  return (listeners) => {
    listening.add(listeners)
    queueMicrotask(publish)
    return {
      now: Date.now,
      request: async (unsent) => request(unsent, listeners),
      react(reaction) {
        const counts = REACTIONS.map((_, index) => Number(index === reaction))
        for (const { onNews } of listening) onNews?.({ type: 'reactions', counts })
      },
      probe() {},
      close: () => listening.delete(listeners),
    }
  }
}
