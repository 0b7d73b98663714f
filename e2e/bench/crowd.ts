import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { REACTIONS } from '#schema/live/wire.ts'
import { connectParticipant, type Participant, type ParticipantState } from '#web/live-client/participant.ts'
import { endpoint, until } from '../harness/live.ts'
import { Handset } from './handset.ts'

/** When a participant answers, counted from getting the question. Nobody reads one in under half a second. */
const ANSWER_MS = { from: 500, to: 2000 }
const PATIENCE_MS = 90_000
const CHAT_MESSAGE = 'Is this going to be in the test? '.repeat(3)
const CLOUD_WORDS = 1000
const QA = {
  windowMs: 10_000,
  page: 20,
  upvotes: 3,
  text: 'Will this part of the lecture be in the test, and how much of it?',
}

interface Player {
  name: string
  phone: Participant
  handset: Handset
  index: number
  /** How many of its answers were the right one, which is the first option. */
  right: number
}

/** A number from 0 to 1 for each `n`, spread evenly and the same in every run. */
const scatter = (n: number): number => (n * 0.618_033_988_75) % 1

/** So many people take this long to come in. */
export const joinWindowMs = (people: number): number => Math.min(10_000, people * 50)

const waitFor = ({ phone }: Player, test: (state: ParticipantState) => unknown) =>
  until(phone.store, test, PATIENCE_MS)

/** The participants of one room. They use the phone's own client, and note what they get and when. */
export class Crowd {
  readonly fanoutMs: number[] = []
  /** The same, with the wait for the driver's one thread. */
  readonly fanoutInDriverMs: number[] = []
  readonly ackMs: number[] = []
  /** Of questions to the presenter, and of upvotes. */
  readonly qaAckMs: number[] = []
  readonly players: Player[] = []
  #left = false

  get bytesRead(): number {
    return this.players.reduce((sum, { handset }) => sum + handset.bytesRead, 0)
  }

  async join(origin: string, code: string, size: number, windowMs = joinWindowMs(size)) {
    const offset = scatter(Number(code))
    const joins = Array.from({ length: size }, async (_, index) => {
      await sleep(((index + offset) / size) * windowMs)
      const [name, handset] = [`Player ${index + 1}`, new Handset()]
      const phone = connectParticipant(endpoint(origin, code, handset.Socket), randomUUID())
      const player = { name, phone, handset, index, right: 0 }
      this.players.push(player)
      await waitFor(player, ({ me }) => me)
      const refusal = await phone.join(name)
      if (refusal) throw new Error(`${name} could not join: ${refusal}`)
      await waitFor(player, ({ stage }) => stage)
    })
    await Promise.all(joins)
  }

  /** Calls `show`, has everyone answer, and resolves when all have seen the reveal. A survey's needs `close`. */
  async play(position: number, show: () => unknown, close?: () => unknown): Promise<void> {
    let shownAt = 0
    const turns = this.players.map((player) => this.#turn(player, position, () => shownAt))
    const reveals = this.players.map((player) =>
      waitFor(player, ({ stage }) => stage?.position === position && stage.phase === 'reveal'),
    )
    shownAt = performance.now()
    await Promise.all([show(), Promise.all(turns).then(close), ...reveals])
  }

  /** Has everyone go through a self-paced run's questions alone. */
  async walk(questions: number): Promise<void> {
    const walks = this.players.map(async (player) => {
      await sleep(scatter(player.index) * ANSWER_MS.to)
      for (let step = 0; step < questions; step++) {
        const askedAt = performance.now()
        await Promise.all([this.#turn(player, step, () => askedAt), player.phone.go(step)])
      }
    })
    await Promise.all(walks)
  }

  /** From now on everyone reacts once in `everyMs`, and with `chat` also sends a message, taken or not. */
  chatter(everyMs: number, chat: boolean): void {
    const sendAll = async ({ phone, index }: Player) => {
      await sleep(scatter(index) * everyMs)
      for (; !this.#left; await sleep(everyMs)) {
        if (chat) void phone.say(CHAT_MESSAGE)
        phone.react(index % REACTIONS.length)
      }
    }
    void Promise.all(this.players.map(sendAll))
  }

  /** Everyone asks a question, reads the list and upvotes some of it, and then leaves the list open. */
  async askAll(): Promise<void> {
    const read = ({ phone, index }: Player) => phone.readQa(index % 2 ? 'top' : 'new', QA.page)
    const send = async ({ name, handset }: Player, request: () => Promise<unknown>) => {
      const sentAt = performance.now()
      const refusal = await request()
      if (refusal) throw new Error(`${name} was refused in the Q&A: ${refusal}`)
      this.qaAckMs.push(handset.doneAt - sentAt)
    }
    const follow = async (player: Player) => {
      while (!this.#left) {
        const againMs = player.phone.store.getState().qa?.againMs ?? 0
        await sleep(againMs * (0.8 + 0.4 * scatter(player.index)), undefined, { ref: false })
        await read(player)
      }
    }
    const turns = this.players.map(async (player) => {
      const { phone, index } = player
      await sleep(scatter(index) * Math.min(QA.windowMs, this.players.length * 50))
      await send(player, () => phone.ask(`${QA.text} ${index}`, index % 2 === 0))
      await read(player)
      for (const { id } of phone.store.getState().qa?.items.slice(0, QA.upvotes) ?? [])
        await send(player, () => phone.upvote(id))
      void follow(player)
    })
    await Promise.all(turns)
  }

  /** Cuts every socket at once. Returns how long each phone took to have its seat and the stage again. */
  reconnect(): Promise<number[]> {
    const cutAt = performance.now()
    const returns = this.players.map(async (player) => {
      const before = player.phone.store.getState()
      player.handset.cut()
      await waitFor(player, ({ me, stage }) => me !== before.me && stage !== before.stage)
      return player.handset.doneAt - cutAt
    })
    return Promise.all(returns)
  }

  async #turn(player: Player, position: number, askedAt: () => number): Promise<void> {
    const { phone, handset, index } = player
    const { stage } = await waitFor(player, (state) => state.stage?.position === position)
    this.fanoutMs.push(handset.doneAt - askedAt())
    this.fanoutInDriverMs.push(performance.now() - askedAt())
    const thinkMs = ANSWER_MS.from + scatter(index + position * 7919) * (ANSWER_MS.to - ANSWER_MS.from)
    await sleep(Math.max(0, Math.round(handset.doneAt + thinkMs - performance.now())))

    const choice = scatter(index * (position + 2))
    const options = stage?.slide && 'options' in stage.slide.view ? stage.slide.view.options : undefined
    const pick = options && Math.floor(choice * options.length)
    const sentAt = performance.now()
    // In a cloud a few words are common and most are rare.
    const refusal = await phone.answer(
      options ? [options[pick ?? 0]?.id] : `word${Math.floor(CLOUD_WORDS ** choice)}`,
    )
    if (refusal) throw new Error(`The answer of ${player.name} was refused: ${refusal}`)
    this.ackMs.push(handset.doneAt - sentAt)
    if (pick === 0) player.right++
  }

  leave(): void {
    this.#left = true
    for (const { phone } of this.players) phone.close()
  }
}
