import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { createSession } from '#schema/api/sessions.ts'
import { connectParticipant } from '#web/live-client/participant.ts'
import { connectPresenter } from '#web/live-client/presenter.ts'
import { question } from '../../harness/api.ts'
import { endpoint, until } from '../../harness/live.ts'

const QUESTIONS = 500
const PHONES = { atFirst: 24, atMost: 60, joinEveryMs: 700 }
const PATIENCE_MS = 90_000

/** A room that never rests: phones join, answer and chat, and the presenter moves on, at times before all have answered. */
export async function startPlayers(host, chance: (name: string) => () => number) {
  const slides = Array.from({ length: QUESTIONS }, (_, n) =>
    question(`Q${n}`, ['=a', 'b', 'c'], { speed: true }),
  )
  const id_presentation = await host.createDeck(slides, 'Faults', { chat: true })
  const session = await host.call(createSession, { body: { id_presentation } })
  const presenter = connectPresenter(endpoint(host.origin, session.code), async () => host.accessToken)
  const phones = []
  /** What the server said of each request, in the form that `check.ts` gives to stored events. */
  const [acknowledged, refused] = [[], []]
  const note = (fact: string, refusal) => (refusal ? refused : acknowledged).push(fact)
  const running = []
  let stopped = false

  async function play(index: number) {
    const [name, random] = [`Player ${index}`, chance(`phone ${index}`)]
    const phone = connectParticipant(endpoint(host.origin, session.code), randomUUID())
    phones.push(Object.assign(phone, { name }))
    note(`${name} joined`, await phone.join(name))
    for (let round = 0; !stopped; ) {
      await sleep(20 + random() * 400)
      const { stage } = phone.store.getState()
      if (stage?.phase !== 'question' || stage.round === round) continue
      round = stage.round
      const { id } = stage.slide.view.options[Math.floor(random() * 3)]
      note(`${name} answered ${round} with ${id}`, await phone.answer([id]))
      if (random() < 0.05) note(`${name} said ${round}`, await phone.say(String(round)))
    }
  }

  async function present() {
    const random = chance('presenter')
    await until(presenter.store, ({ status }) => status === 'online', PATIENCE_MS)
    for (let position = 0; position < QUESTIONS && !stopped; position++) {
      await until(presenter.store, ({ stage }) => stage.position === position - 1, PATIENCE_MS)
      note(`shown ${position}`, await presenter.show(position))
      await sleep(250 + random() * 700)
    }
  }

  async function letIn() {
    for (let index = 0; index < PHONES.atMost && !stopped; index++) {
      running.push(play(index))
      if (index >= PHONES.atFirst) await sleep(PHONES.joinEveryMs)
    }
  }
  running.push(present(), letIn())

  return {
    ...{ session, presenter, phones, acknowledged, refused },
    async stop() {
      stopped = true
      await Promise.all(running)
      await presenter.closeAnswers()
    },
    close() {
      stopped = true
      for (const client of [presenter, ...phones]) client.close()
    },
  }
}
