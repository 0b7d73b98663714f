import { read, utils } from '@e965/xlsx'
import { isNotNull, sql } from 'drizzle-orm'
import { expect, onTestFinished, test, vi } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { draft, EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { exportFile } from '#e2e/harness/exports.ts'
import { held, PRANK, playEveryType, SUMS, settled, startLesson } from '#e2e/harness/lesson.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { exportSessionReport, getExportFile } from '#schema/api/exports.ts'
import { renamePresentation } from '#schema/api/presentations.ts'
import * as calls from '#schema/api/reports.ts'
import { restartSession } from '#schema/api/sessions.ts'
import { rowsOf } from '#schema/db/database.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { setTitle } from '#schema/deck/commands/slides.ts'
import { fileKeyOf } from '../export/expiry.ts'

const server = await testServer()

async function everyType() {
  const host = await server.account()
  const { session, deckId } = await playEveryType(host)
  const get = (call, more = {}) => host.call(call, { query: { session_id: session.id, ...more } })
  return { host, session, deckId, get }
}

test('a report has a chart that suits each type, everyone’s answers, and the chat', async () => {
  const { get } = await everyType()
  const { summary, questions, chatCount } = await get(calls.getReport)
  expect(summary).toMatchObject({ participants: 4, questions: 8, graded: 5, answers: 31, rightAnswers: 9 })
  expect(questions.map(({ type, chart }) => `${type} ${chart}`)).toEqual([
    ...['multiple-choice bars', 'open bars', 'match places', 'order places', 'binary doughnut'],
    ...['poll doughnut', 'wall texts', 'cloud cloud', 'wheel draws'],
  ])
  expect(questions[1].rows[0]).toEqual({ text: 'Ёлка', count: 2, right: true })
  expect((await get(calls.getParticipant, { seat: 2 })).answers.slice(1, 4)).toMatchObject([
    { verdict: 'right', texts: ['елка'], points: 1 },
    { verdict: 'partly', texts: [expect.stringMatching(/^Луна → Марс; Фобос → Земля/)], points: 0.5 },
    { verdict: 'wrong', points: 0 },
  ])
  expect(await get(calls.getAnswers, { position: 1, page: 2, limit: 3 })).toMatchObject({
    answers: [{ name: PRANK, texts: ['=1+1'] }],
    totalCount: 4,
  })
  expect([chatCount, (await get(calls.getChat)).messages]).toMatchObject([
    2,
    [{ name: 'Борис' }, { seat: 0, text: 'Будет' }],
  ])

  const names = async (query) => (await get(calls.getResults, query)).participants.map(({ name }) => name)
  expect(await names({ page: 2, limit: 2 })).toEqual(['王芳', PRANK])
  expect(await names({ search: 'SCHOOL.example', sort: 'name-reverse' })).toEqual(['Борис', 'Аня'])
  await expect(get(calls.getParticipant, { seat: 9 })).rejects.toMatchObject({ code: 'not_found' })
  await expect(get(calls.getReport, { run: 2 })).rejects.toMatchObject({ code: 'session_not_found' })
})

test('later edits of the deck change nothing in a report, even after a restart of the server', async () => {
  const { host, deckId, get } = await everyType()
  const before = await get(calls.getReport)
  const editor = await connectDeck(host, deckId)
  for (const { id } of editor.deck().slides) setTitle(editor.doc, id, 'Edited')
  await editor.saved()
  await host.call(renamePresentation, { query: { name: 'Renamed' }, body: { id: deckId } })
  await server.restart()
  expect(await get(calls.getReport)).toEqual(before)
})

test('a report, and the list of reports, follow a running session', async () => {
  const host = await server.account()
  const lesson = await startLesson(host, await host.createDeck(SUMS), ['Аня', 'Борис'])
  onTestFinished(lesson.leave)
  const accuracies = async () => [
    (await host.call(calls.getReport, { query: { session_id: lesson.session.id } })).summary.accuracy,
    (await settled(host, calls.listReports, { query: {} })).sessions[0].figures.accuracy,
  ]
  expect(await accuracies()).toEqual([null, null])
  await lesson.ask('4', '5')
  expect(await accuracies()).toEqual([0.5, 0.5])
  await lesson.ask('6', '6')
  expect(await accuracies()).toEqual([0.75, 0.75])
})

test('500 answers at once: phones, leaderboard, dashboard and Excel agree on every total', async () => {
  const host = await server.account()
  const room = await openRoom(host, [
    question('Q', ['=a', 'b'], { speed: true, timeLimit: 120 }),
    EVERY_TYPE.leaderboard,
  ])
  const phones = []
  while (phones.length < 500)
    phones.push(
      ...(await Promise.all(Array.from({ length: 50 }, (_, at) => room.join(`P${phones.length + at}`)))),
    )
  await room.presenter.step(1)
  expect(new Set(await Promise.all(phones.map((phone, at) => choose(phone, at % 5 ? 'a' : 'b'))))).toEqual(
    new Set([null]),
  )
  await room.presenter.step(1)
  const { stage } = await until(room.presenter.store, (state) => state.stage.leaders)
  await Promise.all(phones.map(room.caughtUp))

  const totals = (people) => Object.fromEntries(people.map(({ name, score }) => [name, score]))
  const onPhones = totals(phones.map((phone) => phone.me()))
  expect(Object.values(onPhones).filter((score) => score >= 500)).toHaveLength(400)
  const { participants } = await room.results()
  expect(totals(participants)).toEqual(onPhones)
  expect(totals(stage.leaders.top)).toEqual(totals(participants.slice(0, 7)))

  // The session is still running.
  const { content } = await exportFile(host, exportSessionReport, {
    body: { session_id: room.session.id, type: 'xlsx' },
  })
  const rows = utils.sheet_to_json(read(content).Sheets.Участники)
  expect(totals(rows.map((row) => ({ name: row.Имя, score: row.Баллы })))).toEqual(onPhones)

  // A run of this size has its first view stored when it ends, until someone is erased.
  await room.presenter.finish()
  const folded = await room.report()
  const stored = () => server.services.db.$count(runSummaries, isNotNull(runSummaries.overview))
  await expect.poll(stored).toBe(1)
  vi.spyOn(server.services, 'reporter').mockRejectedValue(new Error('It cannot be folded'))
  expect(await room.report()).toEqual(folded)
  await host.call(calls.eraseParticipant, { body: { session_id: room.session.id, seat: 1 } })
  expect(await stored()).toBe(0)
})

test('erasing a participant leaves nothing of theirs in the database or in files, and changes no total', async () => {
  const { host, session, get } = await everyType()
  const body = { session_id: session.id }
  async function traces() {
    const tables = await rowsOf(
      server.services.db,
      sql`select table_name as name from information_schema.columns
      where table_schema = 'public' and column_name = 'session_id'`,
    )
    const found = []
    for (const { name } of tables) {
      const rows = await rowsOf(
        server.services.db,
        sql`select * from ${sql.identifier(name)} where session_id = ${session.id}`,
      )
      found.push(...(JSON.stringify(rows).match(/Борис|boris@|контрольной|изо льда|Звезды/g) ?? []))
    }
    return new Set(found).size
  }
  const before = await get(calls.getReport)
  const { id: generation_uuid } = await exportFile(host, exportSessionReport, {
    body: { ...body, type: 'XLSX' },
  })
  expect(await traces()).toBe(5)

  await host.call(calls.eraseParticipant, { body: { ...body, seat: 2 } })
  expect(await traces()).toBe(0)
  expect((await host.fetch(getExportFile, { query: { generation_uuid } })).status).toBe(404)
  await expect(server.services.fileStore.get(fileKeyOf(generation_uuid))).rejects.toThrow('ENOENT')
  const after = await get(calls.getReport)
  expect(after.summary).toEqual(before.summary)
  expect(after.questions[6].rows.map(({ text }) => text)).toEqual([
    'Сутки на Венере длиннее, чем год',
    '土星的光环',
    PRANK,
  ])
  expect(after.chatCount).toBe(1)
  expect(await get(calls.getParticipant, { seat: 2 })).toMatchObject({
    erased: true,
    email: null,
    score: 3.5,
    rank: 2,
  })
})

test('someone erased from a running session leaves its screens, and the others play on', async () => {
  const host = await server.account()
  const room = await openRoom(host, SUMS, { settings: { chat: true } })
  const [anna, boris] = [await room.join('Аня'), await room.join('Борис')]
  await boris.say('Мой телефон 555')
  await until(anna.store, ({ chat }) => chat.length === 1)
  await room.presenter.step(1)
  await host.call(calls.eraseParticipant, { body: { session_id: room.session.id, seat: 2 } })
  for (const { store } of [room.presenter, anna])
    await until(store, (state) => !/Борис|телефон/.test(JSON.stringify(state)))
  await until(boris.store, ({ me }) => me?.status === 'guest')
  expect(await choose(anna, '4')).toBeNull()
  // The question does not wait for the empty seat.
  await until(anna.store, ({ stage }) => stage.phase !== 'question')
})

test('erasing keeps a typed answer only where its own question accepted it', async () => {
  const host = await server.account()
  const slides = [draft('wall', 'Ваша фамилия?', []), draft('open', 'Кто изобрёл радио?', ['Попов'])]
  const lesson = await startLesson(host, await host.createDeck(slides), ['Попов'])
  for (const _ of slides) await lesson.ask('Попов')
  await lesson.finish()
  const who = { session_id: lesson.session.id, seat: 1 }
  await host.call(calls.eraseParticipant, { body: who })
  const { answers, score } = await host.call(calls.getParticipant, { query: who })
  expect([score, ...answers.map(({ texts }) => texts)]).toEqual([1, [], ['Попов']])
})

test('someone who was removed is listed apart, until their data is deleted', async () => {
  const host = await server.account()
  const room = await openRoom(host, SUMS)
  await room.join('Аня')
  await room.join('Борис', 'boris@school.example')
  await room.presenter.kick(2)
  const session_id = room.session.id
  const removed = async () =>
    (await host.call(calls.getMissing, { query: { session_id, why: 'removed' } })).people
  expect(await removed()).toEqual([{ seat: 2, name: 'Борис', email: 'boris@school.example' }])
  await host.call(calls.eraseParticipant, { body: { session_id, seat: 2 } })
  expect(await removed()).toEqual([])
})

test('a workbook that is written while its participant is being erased does not stay on the disk', async () => {
  const host = await server.account()
  const { id: session_id } = await held(host, await host.createDeck(SUMS), ['Борис'], ['4'])
  const { db, fileStore } = server.services
  const [put, remove] = [fileStore.put.bind(fileStore), fileStore.delete.bind(fileStore)]
  let write: () => Promise<void>
  vi.spyOn(fileStore, 'put').mockImplementation(
    (...file) =>
      new Promise((resolve) => {
        write = () => put(...file).then(resolve)
      }),
  )
  const { generationUuid } = await host.call(exportSessionReport, { body: { session_id, type: 'XLSX' } })
  await expect.poll(() => write).toBeDefined()
  const ended = sql`select 1 from pgboss.job where data->>'id' = ${generationUuid} and state = 'completed'`
  let written: Promise<void>
  vi.spyOn(fileStore, 'delete').mockImplementation(async (key) => {
    await remove(key)
    if (key !== fileKeyOf(generationUuid) || written) return
    written = write()
    // The job has to notice while its row is still there.
    await vi.waitUntil(async () => (await rowsOf(db, ended)).length, { timeout: 15_000 })
  })
  await host.call(calls.eraseParticipant, { body: { session_id, seat: 1 } })
  await expect(fileStore.get(fileKeyOf(generationUuid))).rejects.toThrow('ENOENT')
})

test('deleting sessions is all or nothing, and ends them for whoever is connected', async () => {
  const [host, other] = [await server.account(), await server.account()]
  const [mine, theirs] = [await openRoom(host, SUMS), await openRoom(other, SUMS)]
  const phone = await mine.join('Аня')
  const remove = (...id) => host.call(calls.deleteSessions, { body: { id } })
  await expect(remove(mine.session.id, theirs.session.id)).rejects.toMatchObject({
    code: 'session_not_found',
  })
  expect((await mine.results()).totalCount).toBe(1)
  await remove(mine.session.id)
  await until(phone.store, ({ status }) => status === 'not_found')
  await expect(mine.report()).rejects.toMatchObject({ code: 'session_not_found' })
  expect((await host.call(calls.listReports, { query: {} })).totalCount).toBe(0)
})

test('statistics add up my own runs by month and by presentation, and each run is listed', async () => {
  const [host, other] = [await server.account(), await server.account()]
  const [sums, more] = [await host.createDeck(SUMS, 'Счёт'), await host.createDeck(SUMS, 'Ещё счёт')]
  await held(other, await other.createDeck(SUMS), ['Чужой'], ['4'])
  const restarted = await held(host, sums, ['Аня', 'Борис', 'Вера'], ['4', '5'])
  await host.call(restartSession, { query: { session_id: restarted.id } })
  const later = await held(host, more, ['Глеб'], ['4'])
  // An hour either side of this month's start. In the last hours of a month, now is already the next one in Moscow.
  for (const [{ id }, hours] of [
    [restarted, -1],
    [later, 1],
  ])
    await server.services.db.execute(
      sql`update session_runs set started_at = date_trunc('month', now(), 'UTC') + make_interval(hours => ${hours}) where session_id = ${id}`,
    )

  const statistics = (query = {}) => settled(host, calls.getStatistics, { query })
  const { totals, months, presentations } = await statistics()
  expect(totals).toMatchObject({
    sessions: 2,
    participants: 4,
    answers: 3,
    completion: 0.75,
    accuracy: 2 / 3,
  })
  expect(months.slice(-3).map(({ participants }) => participants)).toEqual([0, 3, 1])
  expect(
    (await statistics({ utc_offset: 180 })).months.find(({ sessions }) => sessions > 0).participants,
  ).toBe(4)
  expect(presentations).toMatchObject([
    { name: 'Счёт', accuracy: 0.5 },
    { name: 'Ещё счёт', accuracy: 1 },
  ])
  expect((await statistics({ presentation_id: more })).totals.participants).toBe(1)

  const listed = async (query) =>
    (await settled(host, calls.listReports, { query })).sessions.map(({ name, run, figures }) => [
      name,
      run,
      figures?.participants,
    ])
  expect(await listed({ presentation_id: sums })).toEqual([
    ['Счёт', 2, undefined],
    ['Счёт', 1, 3],
  ])
  expect(await listed({ search: 'еще' })).toEqual([['Ещё счёт', 1, 1]])
})
