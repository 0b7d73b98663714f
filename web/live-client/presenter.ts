import { nanoid } from 'nanoid'
import { createStore } from 'zustand/vanilla'
import type { Display, Extra, QaStatus } from '#schema/live/events.ts'
import type { TIME_FACTORS } from '#schema/live/extra-time.ts'
import type { PresenterRequest, Refusal, Unsent } from '#schema/live/messages.ts'
import type { HostCue, HostTotals } from '#schema/live/views/host.ts'
import type { HostQa } from '#schema/live/views/qa.ts'
import type { ChatLine, Stage } from '#schema/live/views/stage.ts'
import { type Endpoint, RoomConnection } from './connection.ts'
import { chatLines, type Dial, type RoomMaps, type Status } from './link.ts'

export interface PresenterState extends Pick<RoomMaps, 'seats'> {
  /** By seat number. */
  answers: Record<string, unknown>
  status: Status
  /** In a self-paced run, with the slide whose results the presenter has put up. */
  stage: Stage | null
  finished: boolean
  totals: HostTotals | null
  cue: HostCue | null
  chat: ChatLine[]
  qa: HostQa | null
  /** The latest batch: how many of each. */
  reactions: number[]
}

export type Presenter = ReturnType<typeof presenterOver>

/** A presenter without a screen: one link for the stage, and one for the host document. */
export function presenterOver(dial: Dial) {
  const store = createStore<PresenterState>(() => ({
    status: 'connecting',
    stage: null,
    finished: false,
    totals: null,
    cue: null,
    seats: {},
    answers: {},
    chat: [],
    qa: null,
    reactions: [],
  }))
  let shared: Stage | null = null
  const stageWith = (cue: HostCue | null) => (shared && cue?.focus ? { ...shared, ...cue.focus } : shared)

  const statuses: Status[] = ['connecting', 'connecting']
  const onStatus = (index: number) => (status: Status) => {
    statuses[index] = status
    const overall =
      statuses.find((each) => each !== 'online' && each !== 'connecting') ??
      statuses.find((each) => each !== 'online') ??
      'online'
    if (overall !== store.getState().status) store.setState({ status: overall })
  }
  const stage = dial({
    onStatus: onStatus(0),
    onDocument(changed) {
      const next = changed('stage')
      shared = next ?? shared
      if (next) store.setState(({ cue }) => ({ stage: stageWith(cue), finished: next.phase === 'finished' }))
    },
  })
  const host = dial({
    hostDocument: true,
    onStatus: onStatus(1),
    onNews: (news) => news.type === 'reactions' && store.setState({ reactions: news.counts }),
    onDocument(changed) {
      const [totals, seats, answers] = [changed('totals'), changed('seats'), changed('answers')]
      const [cue, chat, qa] = [changed('cue'), changed('chat'), changed('qa')]
      store.setState({
        ...(totals && { totals }),
        ...(seats && { seats }),
        ...(qa && { qa }),
        ...(answers && { answers: Object.assign({}, ...Object.values(answers)) }),
        ...(cue && { cue, stage: stageWith(cue) }),
        ...(chat && { chat: chatLines(chat) }),
      })
    },
  })

  /** On the stage's link, so that the stage has changed by the time the request is acknowledged. */
  function command(make: (now: Stage) => Unsent<PresenterRequest>): Promise<Refusal | null> {
    const now = store.getState().stage
    return now ? stage.request(make(now)) : Promise.resolve('stale')
  }
  const onRound = (type: 'close' | 'reveal' | 'reopen' | 'revote') => () =>
    command(({ run, round }) => ({ type, run, round: round ?? 0 }))
  const show = (position: number) =>
    command(({ run, position: from }) => ({ type: 'show', run, from, position }))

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
    /** Lets the seats of a self-paced run set off. */
    start: () => command(({ run }) => ({ type: 'start', run })),
    show,
    step: (by: number) => show(Math.max(-1, (store.getState().stage?.position ?? -1) + by)),
    closeAnswers: onRound('close'),
    reveal: onRound('reveal'),
    reopen: onRound('reopen'),
    revote: onRound('revote'),
    pause: (paused: boolean) =>
      command(({ run, round }) => ({ type: 'pause', run, round: round ?? 0, paused })),
    addTime: (ms: number) =>
      command(({ run, round, timer }) => ({
        type: 'extend',
        run,
        round: round ?? 0,
        limitMs: (timer?.limitMs ?? 0) + ms,
      })),
    spin: () =>
      command(({ run, position, wheel }) => ({ type: 'spin', run, position, spins: wheel?.spins ?? 0 })),
    finish: () => command(({ run }) => ({ type: 'finish', run })),
    /** Decides on one seat, or on those who wait in a range of seats. */
    admit: (accept: boolean, first: number, last = first) =>
      command(({ run }) => ({ type: 'admit', run, first, last, accept })),
    kick: (seat: number) => command(({ run }) => ({ type: 'kick', run, seat })),
    release: (seat: number) => command(({ run }) => ({ type: 'release', run, seat })),
    setExtra: (extra: Extra, on: boolean) => command(({ run }) => ({ type: 'set-extra', run, extra, on })),
    setEntry: (closed: boolean) => command(({ run }) => ({ type: 'set-entry', run, closed })),
    display: (display: Partial<Display>) => command(({ run }) => ({ type: 'display', run, display })),
    lowerHand: (seat: number) => command(({ run }) => ({ type: 'lower-hand', run, seat })),
    announce: (text: string) => command(({ run }) => ({ type: 'announce', run, key: nanoid(8), text })),
    unsay: (message: number) => command(({ run }) => ({ type: 'unsay', run, message })),
    mute: (seat: number, muted: boolean) => command(({ run }) => ({ type: 'mute', run, seat, muted })),
    /** Of the question that is up. */
    hide: (text: string, hidden = true) =>
      command(({ run, round }) => ({ type: 'hide', run, round: round ?? 0, text, hidden })),
    hideName: (seat: number, hidden = true) =>
      command(({ run }) => ({ type: 'hide-name', run, seat, hidden })),
    setTeam: (seat: number, team: number) => command(({ run }) => ({ type: 'set-team', run, seat, team })),
    giveExtraTime: (seat: number, factor: (typeof TIME_FACTORS)[number]) =>
      command(({ run }) => ({ type: 'extra-time', run, seat, factor })),
    moderate: (status: Exclude<QaStatus, 'pending'>, ...questions: number[]) =>
      command(({ run }) => ({ type: 'moderate', run, questions, status })),
    pin: (question: number, pinned = true) => command(({ run }) => ({ type: 'pin', run, question, pinned })),
    spotlight: (question: number | null) => command(({ run }) => ({ type: 'spotlight', run, question })),
  }
}

export function connectPresenter(
  endpoint: Endpoint,
  accessToken: (rejected: boolean) => Promise<string>,
): Presenter {
  const credentials = async (rejected: boolean) => ({ accessToken: await accessToken(rejected) })
  return presenterOver((listeners) => new RoomConnection({ ...endpoint, ...listeners, credentials }))
}
