// npm run bench:export -- [--participants 10000] [--questions 20] [--room 2000] [--json]. `docs/performance.md` has the method and the figures.

import { parseArgs } from 'node:util'
import { read, utils } from '@e965/xlsx'
import { exportDeck, exportSessionReport } from '#schema/api/exports.ts'
import { getReport, getResults, listReports } from '#schema/api/reports.ts'
import { createSession } from '#schema/api/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { connectPresenter } from '#web/live-client/presenter.ts'
import { type Account, createAccount, question } from '../harness/api.ts'
import { createEveryElement, EVERY_ELEMENT } from '../harness/every-element.ts'
import { exportFile } from '../harness/exports.ts'
import { endpoint, until } from '../harness/live.ts'
import type { ServerProcess } from '../harness/server-process.ts'
import { collectGarbage, countOf, percentile, runBenchmark, usageOf } from './benchmark.ts'
import { Crowd } from './crowd.ts'

const SLIDES = 30
/** Asked of the live room alone, and again beside the exports. */
const ROOM_QUESTIONS = 5
/** Beside the room. The app asks every 3 s, and the harness's own 25 ms would be a load in itself. */
const POLL_MS = 250

const quiz = (count: number) =>
  Array.from({ length: count }, (_, at) =>
    question(`Какая планета ближе всех к Солнцу? (${at + 1})`, ['=Меркурий', 'Венера', 'Земля', 'Марс'], {
      speed: true,
    }),
  )

/** Fills a room for as long as `use` runs. Each call of `ask` has everyone answer the next questions. */
async function withRoom<Result>(
  host: Account,
  { size, questions }: { size: number; questions: number },
  use: (ask: (count: number) => Promise<number[]>, sessionId: number) => Promise<Result>,
) {
  const session = await host.call(createSession, {
    body: { id_presentation: await host.createDeck(quiz(questions)) },
  })
  const presenter = connectPresenter(endpoint(host.origin, session.code), async () => host.accessToken)
  const crowd = new Crowd()
  let position = 0
  try {
    await until(presenter.store, ({ status }) => status === 'online')
    await crowd.join(host.origin, session.code, size)
    return await use(async (count) => {
      for (let asked = 0; asked < count; asked++) await crowd.play(position++, () => presenter.step(1))
      return crowd.ackMs.splice(0)
    }, session.id)
  } finally {
    await presenter.finish()
    crowd.leave()
    presenter.close()
  }
}

async function timed<Result>(server: ServerProcess, task: () => Promise<Result>) {
  const [before, startedAt] = [await usageOf(server), performance.now()]
  const result = await task()
  const ms = Math.round(performance.now() - startedAt)
  const { recentPeakRssMb } = await usageOf(server)
  return {
    result,
    ms,
    peakMb: Math.round(recentPeakRssMb),
    addedMb: Math.round(recentPeakRssMb - before.rssMb),
  }
}

async function measure(server: ServerProcess, { participants, questions, room }: typeof sizes) {
  const host = await createAccount(server.origin)
  const mixed = Array.from(
    { length: SLIDES },
    (_, at) => EVERY_ELEMENT[at % EVERY_ELEMENT.length] ?? [],
  ).flat()
  const presentation_id = await createEveryElement(host, mixed)
  const view = (session_id: number) => timed(server, () => host.call(getReport, { query: { session_id } }))
  console.error(`Playing ${questions} questions with ${participants} participants...`)
  const { session_id, liveView } = await withRoom(
    host,
    { size: participants, questions },
    async (ask, id) => {
      await ask(questions)
      return { session_id: id, liveView: await view(id) }
    },
  )
  // Returns once the run is summed up, as it is within seconds of its end.
  await host.call(listReports, { query: {} })
  /** So that nothing of the session, and no worker, is left in memory. */
  const afresh = () => server.stop().then(() => server.start())
  const deckFile = (type: string, pollMs?: number) =>
    exportFile(host, exportDeck, { body: { presentation_id, type } }, pollMs)
  const reportFile = (type: string, pollMs?: number) =>
    exportFile(host, exportSessionReport, { body: { session_id, type } }, pollMs)

  console.error('Reading and exporting...')
  await afresh()
  const excel = await timed(server, () => reportFile('XLSX'))
  await afresh()
  const firstView = await view(session_id)
  const page = await timed(server, () =>
    host.call(getResults, { query: { session_id, limit: 50, sort: 'name' } }),
  )
  await afresh()
  const pdf = await timed(server, () => deckFile('PDF'))
  const pptx = await timed(server, () => deckFile('PPTX'))
  const reportPdf = await timed(server, () => reportFile('PDF'))

  collectGarbage()
  console.error(`Exporting beside a room of ${room}...`)
  const acks = await withRoom(host, { size: room, questions: 2 * ROOM_QUESTIONS }, async (ask) => {
    const alone = await ask(ROOM_QUESTIONS)
    let isAsking = true
    const again = async (make: () => Promise<unknown>) => {
      while (isAsking) await make()
    }
    const exporting = [again(() => deckFile('PDF', POLL_MS)), again(() => reportFile('XLSX', POLL_MS))]
    const beside = await ask(ROOM_QUESTIONS)
    isAsking = false
    await Promise.all(exporting)
    return { alone, beside }
  })

  const { Sheets } = read(excel.result.content, { sheets: 'Ответы', dense: true })
  const rows = utils.decode_range(Sheets.Ответы?.['!ref'] ?? 'A1').e.r
  return {
    ...{ participants, questions, room },
    answersMissingFromExcel: participants * questions - rows,
    deckPdfMs: pdf.ms,
    deckPptxMs: pptx.ms,
    excelMs: excel.ms,
    excelAddedRssMb: excel.addedMb,
    excelServerPeakRssMb: excel.peakMb,
    reportPdfMs: reportPdf.ms,
    firstViewWhileRunningMs: liveView.ms,
    firstViewMs: firstView.ms,
    participantPageMs: page.ms,
    ackP99AloneMs: percentile(acks.alone, 99),
    ackP99BesideExportsMs: percentile(acks.beside, 99),
  }
}

const { values } = parseArgs({
  options: {
    participants: { type: 'string', default: '10000' },
    questions: { type: 'string', default: '20' },
    room: { type: 'string', default: '2000' },
    json: { type: 'boolean' },
  },
})

const sizes = {
  participants: countOf('participants', values.participants, LIMITS.seatsPerRun),
  questions: countOf('questions', values.questions, 50),
  room: countOf('room', values.room, LIMITS.seatsPerRun),
}
const figures = await runBenchmark((server) => measure(server, sizes), values.json)
process.exitCode = figures.answersMissingFromExcel === 0 ? 0 : 1
