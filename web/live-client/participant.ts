import { nanoid } from 'nanoid'
import { createStore } from 'zustand/vanilla'
import type { Refusal, Unsent } from '#schema/live/messages.ts'
import type { Me, MyAnswer, ReviewItem } from '#schema/live/views/personal.ts'
import type { QaPage } from '#schema/live/views/qa.ts'
import type { ChatLine, Stage } from '#schema/live/views/stage.ts'
import { type Endpoint, RoomConnection } from './connection.ts'
import { chatLines, type Dial, type Request, type Status } from './link.ts'

export interface SentAnswer {
  run: number
  round: number
  value: unknown
  /** Which of the seat's entries it is, after the first. */
  entry?: number
}

export interface ParticipantState {
  status: Status
  me: Me | null
  /** In a self-paced run, with this seat's own slide. */
  stage: Stage | null
  chat: ChatLine[]
  /** The Q&A as it was last read. */
  qa: QaPage | null
  /** An answer that the server has not acknowledged yet. */
  sending: SentAnswer | null
}

export type Participant = ReturnType<typeof participantOver>

/** What the seat has sent to a round, in order. */
export function entriesIn(me: Me | null, round: number | null): unknown[] {
  const answer = me?.status === 'seated' && me.answer?.round === round ? me.answer : null
  return answer ? [answer.value, ...(answer.more ?? [])] : []
}

/** A `me` that overtook the acknowledgement already has the answer, perhaps with its points. */
function withAnswer(me: Me | null, { run, round, value, entry = 0 }: SentAnswer): Me | null {
  const earlier = entriesIn(me, round)
  if (me?.status !== 'seated' || me.run !== run || me.own || earlier.length !== entry) return me
  const [first, ...more] = [...earlier, value]
  const answer: MyAnswer = { round, value: first, ...(entry > 0 && { more }) }
  return { ...me, answer }
}

/** A participant without a screen. */
export function participantOver(dial: Dial) {
  const store = createStore<ParticipantState>(() => ({
    status: 'connecting',
    me: null,
    stage: null,
    chat: [],
    qa: null,
    sending: null,
  }))
  let shared: Stage | null = null
  let reviewed: ReviewItem[] = []
  const stageFor = (me: Me | null) =>
    shared && me?.status === 'seated' && me.own ? { ...shared, ...me.own } : shared

  const link = dial({
    onStatus: (status) => status !== store.getState().status && store.setState({ status }),
    onNews(news) {
      if (news.type === 'me') store.setState({ me: news.me, stage: stageFor(news.me) })
      if (news.type === 'score') {
        const { type: _, ...score } = news
        store.setState(({ me }) => ({ me: me?.status === 'seated' ? { ...me, ...score } : me }))
      }
      if (news.type === 'review') reviewed = news.items
      if (news.type === 'qa') store.setState({ qa: news.page })
    },
    onDocument(changed) {
      const [stage, chat] = [changed('stage'), changed('chat')]
      shared = stage ?? shared
      store.setState(({ me }) => ({
        ...(stage && { stage: stageFor(me) }),
        ...(chat && { chat: chatLines(chat) }),
      }))
    },
  })

  async function send(answer: SentAnswer): Promise<Refusal | null> {
    store.setState({ sending: answer })
    const refusal = await link.request({ type: 'answer', ...answer })
    // The link was closed first. The answer stays unacknowledged, for the next one to send.
    if (refusal === 'unavailable') return refusal
    store.setState(({ me, sending }) => ({
      sending: sending === answer ? null : sending,
      me: refusal ? me : withAnswer(me, answer),
    }))
    return refusal
  }

  function request(make: (stage: Stage) => Unsent<Request>): Promise<Refusal | null> {
    const { stage } = store.getState()
    return stage ? link.request(make(stage)) : Promise.resolve('stale')
  }

  return {
    store,
    now: link.now,
    probe: () => link.probe(),
    close: () => link.close(),
    react: (reaction: number) => link.react(reaction),
    join: (name: string, email?: string, pass?: string, team?: number) =>
      link.request({ type: 'join', name, email, pass, team }),
    send,
    /** Answers the question that is up, or adds an entry to it. */
    answer(value: unknown): Promise<Refusal | null> {
      const { stage, me } = store.getState()
      if (!stage?.round) return Promise.resolve('stale')
      const entry = entriesIn(me, stage.round).length
      return send({ run: stage.run, round: stage.round, value, ...(entry > 0 && { entry }) })
    },
    /** Moves to a step of a self-paced run. */
    go: (step: number) => request(({ run, position }) => ({ type: 'go', run, from: position, step })),
    spin: () =>
      request(({ run, position, wheel }) => ({
        type: 'spin-own',
        run,
        step: position,
        spins: wheel?.spins ?? 0,
      })),
    setHand: (up: boolean) => request(({ run }) => ({ type: 'hand', run, up })),
    say: (text: string) => request(({ run }) => ({ type: 'say', run, key: nanoid(8), text })),
    ask: (text: string, named: boolean) =>
      request(({ run }) => ({ type: 'ask', run, key: nanoid(8), text, named })),
    upvote: (question: number, up = true) => request(({ run }) => ({ type: 'upvote', run, question, up })),
    readQa: (order: 'top' | 'new', count: number) => link.request({ type: 'qa', order, count }),
    review: async (): Promise<ReviewItem[] | Refusal> => (await link.request({ type: 'review' })) ?? reviewed,
  }
}

/** Whoever holds `seatToken` holds the seat. */
export function connectParticipant(endpoint: Endpoint, seatToken: string): Participant {
  return participantOver(
    (listeners) =>
      new RoomConnection({ ...endpoint, ...listeners, credentials: async () => ({ seatToken }) }),
  )
}
