// npm run bench:live -- --participants 2000 [--json]. `docs/performance.md` has the options, the method and the figures.

import { parseArgs } from 'node:util'
import { deleteSessions, getQa, getResults } from '#schema/api/reports.ts'
import { createSession } from '#schema/api/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { type Account, createAccount } from '../harness/api.ts'
import type { ServerProcess } from '../harness/server-process.ts'
import { countOf, round, runBenchmark } from './benchmark.ts'
import type { Crowd } from './crowd.ts'
import { measureFloor } from './floor.ts'
import { playGame } from './hall.ts'
import { CLOUDS, QUESTIONS } from './live-decks.ts'
import { watchInBrowser } from './projector.ts'

const PAGE = 1000

const flag = { type: 'boolean' } as const
const { values } = parseArgs({
  options: {
    participants: { type: 'string', default: '2000' },
    rooms: { type: 'string', default: '1' },
    ...{
      cloud: flag,
      flood: flag,
      qa: flag,
      reconnect: flag,
      browser: flag,
      'self-paced': flag,
      'no-floor': flag,
      json: flag,
    },
  },
})

const participants = countOf('participants', values.participants, LIMITS.seatsPerRun)
const rooms = countOf('rooms', values.rooms, Math.min(participants, LIMITS.idsPerCall))
const { cloud, flood, qa, reconnect, 'self-paced': paced } = values

/** Answers that the stored report lacks, has too many of, or has with another verdict than they deserve. */
async function countLost(host: Account, sessionId: number, { players }: Crowd): Promise<number> {
  const stored = new Map<string, { answered: number; right: number }>()
  for (let page = 1; (page - 1) * PAGE < players.length; page++) {
    const report = await host.call(getResults, { query: { session_id: sessionId, page, limit: PAGE } })
    for (const participant of report.participants) stored.set(participant.name, participant)
  }
  return players.reduce((lost, player) => {
    const { answered = 0, right = 0 } = stored.get(player.name) ?? {}
    return lost + Math.max(Math.abs(QUESTIONS.length - answered), Math.abs(player.right - right))
  }, 0)
}

/** Questions and upvotes that were acknowledged and are not stored, or the other way round. */
async function countLostInQa(host: Account, sessionId: number, { players, qaAckMs }: Crowd): Promise<number> {
  let stored = 0
  for (let page = 1; (page - 1) * PAGE < players.length; page++) {
    const { questions } = await host.call(getQa, { query: { session_id: sessionId, page, limit: PAGE } })
    for (const { votes } of questions) stored += 1 + votes
  }
  return Math.abs(qaAckMs.length - stored)
}

async function measureRostra(server: ServerProcess) {
  const host = await createAccount(server.origin)
  const settings = { qa: Boolean(qa), chat: Boolean(flood), reactions: Boolean(flood || cloud) }
  const id_presentation = await host.createDeck(cloud ? CLOUDS : QUESTIONS, 'Benchmark', settings)
  const sessions: { id: number; code: string }[] = []
  while (sessions.length < rooms) {
    const body = { id_presentation, mode: paced ? 'timed' : 'managed', show_correct: true } as const
    sessions.push(await host.call(createSession, { body }))
  }
  const codes = sessions.map(({ code }) => code)
  const stopWatching = values.browser ? await watchInBrowser(host, codes[0] ?? '') : undefined
  console.error(`Playing with ${participants} participants...`)
  const { crowds, figures } = await playGame(
    { ...server, codes, accessToken: host.accessToken },
    { participants, cloud, flood, qa, reconnect, paced },
  )
  const inBrowser = await stopWatching?.()
  let lostAnswers = 0
  for (const [index, crowd] of crowds.entries())
    for (const count of qa ? [countLost, countLostInQa] : [countLost])
      lostAnswers += await count(host, sessions[index]?.id ?? 0, crowd)
  // Or the next run's server on this database would be summing them up.
  await host.call(deleteSessions, { body: { id: sessions.map(({ id }) => id) } })
  return { participants, rooms, lostAnswers, ...figures, ...inBrowser }
}

async function measure(server: ServerProcess) {
  const ours = await measureRostra(server)
  // The floor plays only the plain game.
  if (values['no-floor'] || values.browser || cloud || flood || qa || paced) return ours
  await server.stop()
  console.error('Playing against the floor...')
  const floor = await measureFloor(participants, rooms, reconnect)
  return {
    ...ours,
    floorFanoutP99Ms: floor.fanoutP99Ms,
    floorAckP99Ms: floor.ackP99Ms,
    floorCpuSeconds: floor.serverCpuSeconds,
    ...(reconnect && { floorReconnectP99Ms: floor.reconnectP99Ms }),
    fanoutToFloor: round(ours.fanoutP99Ms / floor.fanoutP99Ms, 2),
    ackToFloor: round(ours.ackP99Ms / floor.ackP99Ms, 2),
    cpuToFloor: round(ours.serverCpuSeconds / floor.serverCpuSeconds, 2),
  }
}

const figures = await runBenchmark(measure, values.json)
process.exitCode = figures.lostAnswers === 0 ? 0 : 1
