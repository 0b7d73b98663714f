// One game of the live benchmark, in any number of rooms at once, against Rostra or against the floor.
import type { ChildProcess } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { connectPresenter } from '#web/live-client/presenter.ts'
import { endpoint, until } from '../harness/live.ts'
import { collectGarbage, percentile, round, usageOf } from './benchmark.ts'
import { Crowd, joinWindowMs } from './crowd.ts'
import { QUESTIONS } from './live-decks.ts'

const REACT_EVERY_MS = { cloud: 3000, flood: 1000 }
/** Rooms move on within this long of each other. */
const STAGGER_MS = 2000
/** After a collection the driver's heap is swept on the other core. */
const SWEEP_MS = 200

export interface Scenario {
  participants: number
  cloud?: boolean
  flood?: boolean
  qa?: boolean
  reconnect?: boolean
  paced?: boolean
}

export interface Venue {
  origin: string
  child?: ChildProcess
  codes: string[]
  accessToken: string
}

export async function playGame(venue: Venue, { participants, cloud, flood, qa, reconnect, paced }: Scenario) {
  const { origin, codes } = venue
  const rooms = codes.map((code, index) => ({
    code,
    size: Math.floor((participants + index) / codes.length),
    startsAfterMs: (index / codes.length) * STAGGER_MS,
    crowd: new Crowd(),
    presenter: connectPresenter(endpoint(origin, code), async () => venue.accessToken),
  }))
  const inAll = <Result>(act: (room: (typeof rooms)[number]) => Promise<Result>) =>
    Promise.all(rooms.map(act))
  const p99Of = (times: 'fanoutMs' | 'fanoutInDriverMs' | 'ackMs' | 'qaAckMs') =>
    percentile(
      rooms.flatMap(({ crowd }) => crowd[times]),
      99,
    )
  const bytesRead = () => rooms.reduce((sum, { crowd }) => sum + crowd.bytesRead, 0)

  try {
    await inAll(({ presenter }) => until(presenter.store, ({ status }) => status === 'online'))
    const before = await usageOf(venue)
    const windowMs = joinWindowMs(participants)
    await inAll(({ crowd, code, size }) => crowd.join(origin, code, size, windowMs))
    const returnsMs = reconnect ? (await inAll(({ crowd }) => crowd.reconnect())).flat() : undefined
    if (qa) await inAll(({ crowd }) => crowd.askAll())
    const joined = await usageOf(venue)
    const bytesBefore = bytesRead()
    for (const { crowd } of cloud || flood ? rooms : [])
      crowd.chatter(REACT_EVERY_MS[flood ? 'flood' : 'cloud'], Boolean(flood))

    if (paced)
      await inAll(({ presenter, crowd }) => presenter.start().then(() => crowd.walk(QUESTIONS.length)))
    for (const position of paced ? [] : QUESTIONS.keys()) {
      collectGarbage()
      await sleep(SWEEP_MS)
      await inAll(async ({ crowd, presenter, startsAfterMs }) => {
        await sleep(startsAfterMs)
        await crowd.play(position, () => presenter.step(1), cloud ? presenter.closeAnswers : undefined)
      })
    }
    const bytes = bytesRead() - bytesBefore
    const played = await usageOf(venue)
    await inAll(({ presenter }) => presenter.finish())
    const after = await usageOf(venue)
    const peakMb = Math.max(...[joined, played, after].map(({ recentPeakRssMb }) => recentPeakRssMb))
    return {
      crowds: rooms.map(({ crowd }) => crowd),
      figures: {
        fanoutP99Ms: p99Of('fanoutMs'),
        ackP99Ms: p99Of('ackMs'),
        bytesPerParticipantPerQuestion: Math.round(bytes / participants / QUESTIONS.length),
        serverCpuSeconds: round(after.cpuSeconds - before.cpuSeconds, 2),
        serverPeakRssMb: Math.round(after.peakRssMb),
        serverKbPerParticipant: round(((peakMb - before.rssMb) * 1024) / participants),
        serverLongestStallMs: Math.round(played.longestStallMs),
        fanoutInDriverP99Ms: p99Of('fanoutInDriverMs'),
        ...(qa && { qaAckP99Ms: p99Of('qaAckMs') }),
        ...(returnsMs && { reconnectP99Ms: percentile(returnsMs, 99) }),
      },
    }
  } finally {
    for (const { crowd, presenter } of rooms) {
      crowd.leave()
      presenter.close()
    }
  }
}
