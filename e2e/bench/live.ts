// npm run bench:live -- --participants 2000 [--flood] [--self-paced] [--json]. `docs/performance.md` has the method and the figures.

import { parseArgs } from 'node:util'
import { getResults } from '#schema/api/reports.ts'
import { createSession } from '#schema/api/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { connectPresenter } from '#web/live-client/presenter.ts'
import { type Account, createAccount, question } from '../harness/api.ts'
import { endpoint, until } from '../harness/live.ts'
import type { ServerProcess } from '../harness/server-process.ts'
import { percentile, round, runBenchmark, usageOf } from './benchmark.ts'
import { Crowd } from './crowd.ts'

const SPEED = { speed: true }
const QUESTIONS = [
  question('Which planet is the closest to the Sun?', ['=Mercury', 'Venus', 'Earth', 'Mars'], SPEED),
  question('Which ocean is the largest one on Earth?', ['=Pacific', 'Atlantic', 'Indian', 'Arctic'], SPEED),
  question('Which gas makes up most of the open air?', ['=Nitrogen', 'Oxygen', 'Argon', 'Helium'], SPEED),
]

/** Answers that the stored report lacks, or has with another verdict than they deserve. */
async function countLost(
  host: Account,
  sessionId: number,
  crowd: Crowd,
  participants: number,
): Promise<number> {
  let stored = 0
  for (let page = 1; (page - 1) * 1000 < participants; page++) {
    const report = await host.call(getResults, { query: { session_id: sessionId, page, limit: 1000 } })
    for (const { name, answered, right } of report.participants) {
      stored += Math.max(0, answered - Math.abs(right - (crowd.rightAnswers.get(name) ?? 0)))
    }
  }
  return participants * QUESTIONS.length - stored
}

async function measure(
  server: ServerProcess,
  participants: number,
  { flood = false, 'self-paced': paced = false },
) {
  const host = await createAccount(server.origin)
  const session = await host.call(createSession, {
    body: {
      id_presentation: await host.createDeck(QUESTIONS, 'Benchmark', { chat: flood, reactions: flood }),
      mode: paced ? 'timed' : 'managed',
      show_correct: true,
    },
  })
  const presenter = connectPresenter(endpoint(server.origin, session.code), async () => host.accessToken)
  await until(presenter.store, ({ status }) => status === 'online')
  const crowd = new Crowd()
  try {
    const before = await usageOf(server)
    console.error(`Joining ${participants} participants...`)
    await crowd.join(server.origin, session.code, participants)
    await usageOf(server)
    const bytesBefore = crowd.bytesRead
    if (flood) crowd.flood()
    console.error('Answering...')
    if (paced) await presenter.start().then(() => crowd.walk(QUESTIONS.length))
    else for (const position of QUESTIONS.keys()) await crowd.play(position, () => presenter.step(1))
    const bytes = crowd.bytesRead - bytesBefore
    const { longestStallMs } = await usageOf(server)
    await presenter.finish()
    const after = await usageOf(server)
    return {
      participants,
      lostAnswers: await countLost(host, session.id, crowd, participants),
      fanoutP99Ms: percentile(crowd.fanoutMs, 99),
      ackP99Ms: percentile(crowd.ackMs, 99),
      bytesPerParticipantPerQuestion: Math.round(bytes / participants / QUESTIONS.length),
      serverCpuSeconds: round(after.cpuSeconds - before.cpuSeconds, 2),
      serverLongestStallMs: Math.round(longestStallMs),
      serverPeakRssMb: Math.round(after.peakRssMb),
    }
  } finally {
    crowd.leave()
    presenter.close()
  }
}

const { values } = parseArgs({
  options: {
    participants: { type: 'string', default: '2000' },
    flood: { type: 'boolean' },
    'self-paced': { type: 'boolean' },
    json: { type: 'boolean' },
  },
})
const participants = Number(values.participants)
if (!Number.isInteger(participants) || participants < 1 || participants > LIMITS.seatsPerRun) {
  console.error(`--participants must be a whole number from 1 to ${LIMITS.seatsPerRun}`)
  process.exit(2)
}

const figures = await runBenchmark((server) => measure(server, participants, values), values.json)
process.exitCode = figures.lostAnswers === 0 ? 0 : 1
