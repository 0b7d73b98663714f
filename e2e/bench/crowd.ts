import { randomUUID } from 'node:crypto'
import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import WebSocket from 'ws'
import { connectParticipant, type Participant } from '#web/live-client/participant.ts'
import { endpoint, until } from '../harness/live.ts'

const JOIN_WINDOW_MS = 10_000
/** When a participant answers, counted from seeing the question. Nobody reads one in under half a second. */
const ANSWER_MS = { from: 500, to: 2000 }
const PATIENCE_MS = 60_000
const CHAT_MESSAGE = 'Is this going to be in the test? '.repeat(3)

interface Player {
  name: string
  phone: Participant
  index: number
}

/** A number from 0 to 1 for each `n`, spread evenly and the same in every run. */
const scatter = (n: number): number => (n * 0.618_033_988_75) % 1

/** Participants who use the phone's own client, and note what they get and when. */
export class Crowd {
  readonly fanoutMs: number[] = []
  readonly ackMs: number[] = []
  /** By name: how many of a participant's answers were the right one, which is the first option. */
  readonly rightAnswers = new Map<string, number>()
  readonly #phones = new Map<string, Participant>()
  readonly #sockets: Socket[] = []
  #left = false

  /** Everything that the phones' TCP sockets have received. */
  get bytesRead(): number {
    return this.#sockets.reduce((sum, socket) => sum + socket.bytesRead, 0)
  }

  async join(origin: string, code: string, size: number): Promise<void> {
    const sockets = this.#sockets
    class CountedSocket extends WebSocket {
      constructor(url: string) {
        super(url)
        this.once('upgrade', (response) => sockets.push(response.socket))
      }
    }
    const joins = Array.from({ length: size }, async (_, index) => {
      await sleep((index / size) * Math.min(JOIN_WINDOW_MS, size * 50))
      const name = `Player ${index + 1}`
      const phone = connectParticipant(endpoint(origin, code, CountedSocket), randomUUID())
      this.#phones.set(name, phone)
      await until(phone.store, ({ me }) => me, PATIENCE_MS)
      const refusal = await phone.join(name)
      if (refusal) throw new Error(`${name} could not join: ${refusal}`)
      await until(phone.store, ({ stage }) => stage, PATIENCE_MS)
    })
    await Promise.all(joins)
  }

  /** Calls `show`, has everyone answer the question, and resolves when all have seen the reveal. */
  async play(position: number, show: () => unknown): Promise<void> {
    let shownAt = 0
    const turns = [...this.#phones].map(([name, phone], index) =>
      this.#turn({ name, phone, index }, position, () => shownAt),
    )
    shownAt = performance.now()
    await Promise.all([show(), ...turns])
  }

  /** Has everyone go through a self-paced run's questions alone. */
  async walk(questions: number): Promise<void> {
    const walks = [...this.#phones].map(async ([name, phone], index) => {
      for (let step = 0; step < questions; step++) {
        const askedAt = performance.now()
        await Promise.all([this.#turn({ name, phone, index }, step, () => askedAt), phone.go(step)])
      }
    })
    await Promise.all(walks)
  }

  /** From now on everyone sends a chat message and a reaction each second, taken or not. */
  flood(): void {
    const phones = [...this.#phones.values()]
    const sendAll = async (phone: Participant, index: number) => {
      await sleep(scatter(index) * 1000)
      for (; !this.#left; await sleep(1000)) {
        void phone.say(CHAT_MESSAGE)
        phone.react(0)
      }
    }
    void Promise.all(phones.map(sendAll))
  }

  async #turn({ name, phone, index }: Player, position: number, askedAt: () => number): Promise<void> {
    const { stage } = await until(phone.store, (state) => state.stage?.position === position, PATIENCE_MS)
    this.fanoutMs.push(performance.now() - askedAt())
    await sleep(ANSWER_MS.from + scatter(index + position * 7919) * (ANSWER_MS.to - ANSWER_MS.from))

    const options = stage?.slide && 'options' in stage.slide.view ? stage.slide.view.options : []
    const pick = Math.floor(scatter(index * (position + 2)) * options.length)
    const sentAt = performance.now()
    await phone.answer([options[pick]?.id])
    this.ackMs.push(performance.now() - sentAt)
    this.rightAnswers.set(name, (this.rightAnswers.get(name) ?? 0) + (pick === 0 ? 1 : 0))
    await until(phone.store, (state) => state.stage?.phase === 'reveal', PATIENCE_MS)
  }

  leave(): void {
    this.#left = true

    for (const phone of this.#phones.values()) phone.close()
  }
}
