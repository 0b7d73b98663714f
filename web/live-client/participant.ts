import { createStore } from 'zustand/vanilla'
import type { Refusal } from '#schema/live/messages.ts'
import type { Me, Stage } from '#schema/live/views.ts'
import { type Endpoint, RoomConnection, type Status } from './connection.ts'

export interface SentAnswer {
  run: number
  round: number
  value: unknown
}

export interface ParticipantState {
  status: Status
  me: Me | null
  stage: Stage | null
  /** An answer that the server has not acknowledged yet. */
  sending: SentAnswer | null
}

export type Participant = ReturnType<typeof connectParticipant>

/** A participant without a screen. Whoever holds `seatToken` holds the seat. */
export function connectParticipant(endpoint: Endpoint, seatToken: string) {
  const store = createStore<ParticipantState>(() => ({
    status: 'connecting',
    me: null,
    stage: null,
    sending: null,
  }))
  const connection = new RoomConnection({
    ...endpoint,
    credentials: async () => ({ seatToken }),
    onStatus: (status) => status !== store.getState().status && store.setState({ status }),
    onMe: (me) => store.setState({ me }),
    onDocument: (doc) => store.setState({ stage: doc.getMap('stage').toJSON() as Stage }),
  })

  async function send(answer: SentAnswer): Promise<Refusal | null> {
    store.setState({ sending: answer })
    const refusal = await connection.request({ type: 'answer', ...answer })
    // The connection was closed first. The answer stays unacknowledged, for the next one to send.
    if (refusal === 'unavailable') return refusal
    store.setState(({ me, sending }) => {
      // A `me` that overtook the acknowledgement already has the answer, perhaps with its points.
      const isNews =
        !refusal && me?.status === 'seated' && me.run === answer.run && me.answer?.round !== answer.round
      return {
        sending: sending === answer ? null : sending,
        me: isNews ? { ...me, answer: { round: answer.round, value: answer.value } } : me,
      }
    })
    return refusal
  }

  return {
    store,
    now: connection.now,
    probe: () => connection.probe(),
    close: () => connection.close(),
    join: (name: string, email?: string) => connection.request({ type: 'join', name, email }),
    send,
    /** Answers the question that is up. */
    answer(value: unknown): Promise<Refusal | null> {
      const { stage } = store.getState()
      return stage?.round ? send({ run: stage.run, round: stage.round, value }) : Promise.resolve('stale')
    },
  }
}
