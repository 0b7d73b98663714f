import { createStore } from 'zustand/vanilla'
import type { PresenterRequest, Refusal, Unsent } from '#schema/live/messages.ts'
import type { HostSeat, HostTotals, Stage } from '#schema/live/views.ts'
import { type Endpoint, RoomConnection, type Status } from './connection.ts'

export interface PresenterState {
  status: Status
  stage: Stage | null
  totals: HostTotals | null
  /** By seat number. */
  seats: Record<string, HostSeat>
}

export type Presenter = ReturnType<typeof connectPresenter>

/** A presenter without a screen: one socket for the stage, and one for the host document. */
export function connectPresenter(endpoint: Endpoint, accessToken: (rejected: boolean) => Promise<string>) {
  const store = createStore<PresenterState>(() => ({
    status: 'connecting',
    stage: null,
    totals: null,
    seats: {},
  }))
  const statuses: Status[] = ['connecting', 'connecting']
  const shared = (index: number) => ({
    ...endpoint,
    credentials: async (rejected: boolean) => ({ accessToken: await accessToken(rejected) }),
    onStatus(status: Status) {
      statuses[index] = status
      const overall =
        statuses.find((each) => each !== 'online' && each !== 'connecting') ??
        statuses.find((each) => each !== 'online') ??
        'online'
      if (overall !== store.getState().status) store.setState({ status: overall })
    },
  })
  const stage = new RoomConnection({
    ...shared(0),
    onDocument: (doc) => store.setState({ stage: doc.getMap('stage').toJSON() as Stage }),
  })
  const host = new RoomConnection({
    ...shared(1),
    hostDocument: true,
    onDocument: (doc, changed) =>
      store.setState({
        totals: doc.getMap('totals').toJSON() as HostTotals,
        ...(changed('seats') && { seats: doc.getMap('seats').toJSON() }),
      }),
  })

  /** On the stage's socket, so that the stage has changed by the time the request is acknowledged. */
  function command(make: (now: Stage) => Unsent<PresenterRequest>): Promise<Refusal | null> {
    const now = store.getState().stage
    return now ? stage.request(make(now)) : Promise.resolve('stale')
  }

  return {
    store,
    now: stage.now,
    probe() {
      stage.probe()
      host.probe()
    },
    close() {
      stage.close()
      host.close()
    },
    step: (by: number) =>
      command(({ run, position }) => ({
        type: 'show',
        run,
        from: position,
        position: Math.max(0, position + by),
      })),
    reveal: () => command(({ run, round }) => ({ type: 'reveal', run, round: round ?? 0 })),
    finish: () => command(({ run }) => ({ type: 'finish', run })),
    kick: (seat: number) => command(({ run }) => ({ type: 'kick', run, seat })),
    setEntry: (closed: boolean) => command(({ run }) => ({ type: 'set-entry', run, closed })),
  }
}
