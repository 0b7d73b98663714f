import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { getReport, getResults } from '#schema/api/reports.ts'
import { createSession } from '#schema/api/sessions.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { jsonFrame } from '#schema/live/wire.ts'
import { connectParticipant, type Participant } from '#web/live-client/participant.ts'
import { connectPresenter } from '#web/live-client/presenter.ts'
import type { Account } from './api.ts'
import { endpoint, until } from './live.ts'

/** Answers the open question with the options that have these texts. */
export async function choose(phone: Participant, ...texts: string[]) {
  const { stage } = await until(phone.store, (state) => state.stage?.phase === 'question')
  return phone.answer(optionIds(stage, ...texts))
}

export const optionIds = (stage, ...texts: string[]) =>
  texts.map((text) => stage.slide.view.options.find((option) => option.text === text).id)

/** A bare socket, for what the real client never sends. */
export async function rawSocket(origin: string, path: string, ...messages: object[]) {
  const socket = new WebSocket(origin.replace('http', 'ws') + path)
  onTestFinished(() => socket.terminate())
  const received: string[] = []
  socket.on('message', (data) => received.push(String(data)))
  const closed = new Promise<number>((resolve) => socket.on('close', resolve))
  await once(socket, 'open')
  for (const message of messages) socket.send(message instanceof Uint8Array ? message : jsonFrame(message))
  return { socket, received, closed }
}

/** A new session with its presenter connected. Its clients last until the test ends. */
export async function openRoom(host: Account, slides: SlideDraft[], { settings = {}, setup = {} } = {}) {
  const deckId = await host.createDeck(slides, undefined, settings)
  const session = await host.call(createSession, { body: { id_presentation: deckId, ...setup } })
  return { deckId, ...(await enterRoom(host, session)) }
}

/** As `openRoom`, for a session that is there already. */
export async function enterRoom(host: Account, session: { id: number; code: string }) {
  async function present(account = host) {
    const presenter = connectPresenter(endpoint(host.origin, session.code), async () => account.accessToken)
    onTestFinished(presenter.close)
    await until(presenter.store, ({ status }) => status !== 'connecting')
    return presenter
  }

  async function connect(token: string = randomUUID(), origin = host.origin, headers = {}) {
    const frames: Buffer[] = []
    class RecordedSocket extends WebSocket {
      constructor(url: string) {
        super(url, { headers })
        this.on('message', (data) => frames.push(Buffer.from(data)))
      }
    }
    const phone = connectParticipant(endpoint(origin, session.code, RecordedSocket), token)
    onTestFinished(phone.close)
    await until(phone.store, ({ me }) => me)
    return {
      ...phone,
      token,
      heard: () => Buffer.concat(frames).toString(),
      me: () => phone.store.getState().me,
    }
  }

  async function join(name: string, email?: string, origin?: string) {
    const phone = await connect(undefined, origin)
    await phone.join(name, email)
    await until(phone.store, ({ stage }) => stage)
    return phone
  }

  /** Resolves once the phone has all that was sent to it before. */
  const caughtUp = (phone: Participant) => phone.join('')

  const results = (run?: number) =>
    host.call(getResults, { query: { session_id: session.id, limit: 1000, run } })
  const report = (run?: number) => host.call(getReport, { query: { session_id: session.id, run } })
  return { report, session, presenter: await present(), present, connect, join, caughtUp, results }
}
