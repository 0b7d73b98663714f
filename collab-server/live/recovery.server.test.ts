// A room after outages, failed commits, and other writers of its log.
import { sql } from 'drizzle-orm'
import { expect, test, vi } from 'vitest'
import { until } from '#e2e/harness/live.ts'
import { phase, roomsOn, SLIDES } from '#e2e/harness/logged-room.ts'
import { choose, openRoom } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { HostDocument } from './host-document.ts'

const server = await testServer()
const { newRoom, loggedEvents } = roomsOn(server)

test('after an outage longer than the question, it is still open with the time that it had', async () => {
  const room = await newRoom()
  const [anna, boris] = [await room.join('Аня'), await room.join('Борис')]
  await room.presenter.step(1)
  await choose(anna, 'a')
  const before = anna.store.getState().stage.timer.deadline
  server.travel(10 * 60_000)
  const { stage } = await until(boris.store, (state) => state.stage.timer?.deadline > before)
  expect((stage.timer.deadline - before) / 60_000).toBeCloseTo(10, 0)
  expect(await choose(boris, 'a')).toBeNull()
  expect((await room.results()).participants.map(({ score }) => score)).toEqual([1, 1])
})

test('a restart replays the log, and clients carry on by themselves', async () => {
  const room = await newRoom()
  const [anna, boris] = [await room.join('Аня'), await room.join('Борис')]
  await room.presenter.step(1)
  await choose(anna, 'a')
  await phase(boris, 'question')
  await server.stop()
  const sentWhileDown = choose(boris, 'b')
  await server.start()
  expect(await sentWhileDown).toBeNull()
  expect((await phase(room.presenter, 'reveal')).stage.results.tally).toEqual([1, 1])
  await until(anna.store, ({ me }) => me.score === 1)
})

test('while the log cannot be written nothing is acknowledged or shown, and then nothing is lost', async () => {
  const room = await newRoom()
  const phone = await room.join('Аня')
  await room.presenter.step(1)
  const failures = vi.spyOn(server.services.log, 'error')
  let answer = null
  await server.withBrokenTable('session_batches', async () => {
    answer = choose(phone, 'a')
    await expect.poll(() => failures.mock.calls.length).toBeGreaterThan(1)
    expect(phone.store.getState()).toMatchObject({ sending: { round: 1 }, stage: { phase: 'question' } })
    expect(room.presenter.store.getState().totals.answered).toBe(0)
  })
  expect(await answer).toBeNull()
  expect((await room.results()).participants).toMatchObject([{ score: 1, answered: 1 }])
})

test('a commit that went through but was reported as failed is not repeated', async () => {
  const room = await newRoom()
  const phone = await room.connect()
  const { meter } = server.services
  const transaction = vi.spyOn(meter, 'commit').mockImplementation(async (_of, committing) => {
    const result = await committing
    if (result.events?.length > 0) throw new Error('The connection dropped after COMMIT')
    return result
  })
  expect(await phone.join('Аня')).toBeNull()
  await room.presenter.step(1)
  expect(await choose(phone, 'a')).toBeNull()
  expect(
    transaction.mock.settledResults.filter(({ type }) => type === 'rejected').length,
  ).toBeGreaterThanOrEqual(3)
  expect(
    [await loggedEvents(room, 'joined'), await loggedEvents(room, 'answered')].map(({ length }) => length),
  ).toEqual([1, 1])
  await until(phone.store, ({ me }) => me.score === 1)
})

test('of rooms that share a commit, one whose log another writer has moved starts over, and the others go on', async () => {
  const rooms = [await newRoom(), await newRoom(), await newRoom()]
  const phones = await Promise.all(rooms.map((room) => room.join('Аня')))
  await Promise.all(rooms.map((room) => room.presenter.step(1)))
  await Promise.all(phones.map((phone) => phase(phone, 'question')))
  await server.services.db.execute(sql`
      with head as (update sessions set head_seq = head_seq + 1 where id = ${rooms[1].session.id} returning id, head_seq)
      insert into session_batches select id, 1, head_seq, '[{"type": "kicked", "seat": 1}]' from head`)
  expect(await Promise.all(phones.map((phone) => choose(phone, 'a')))).toEqual([null, 'kicked', null])
  const stored = await Promise.all(rooms.map((room) => loggedEvents(room, 'answered')))
  expect(stored.map(({ length }) => length)).toEqual([1, 0, 1])
})

test('a host document that has overwritten too much is replaced, and the presenter has it all again', async () => {
  const room = await newRoom()
  const [anna] = [await room.join('Аня'), await room.join('Борис')]
  await room.presenter.step(1)
  vi.spyOn(HostDocument.prototype, 'seatAnswered').mockImplementationOnce(function () {
    this.overwritten = Number.POSITIVE_INFINITY
  })
  await choose(anna, 'a')
  await until(room.presenter.store, ({ status }) => status === 'connecting')
  await room.join('Вера')
  const { seats, answers } = await until(
    room.presenter.store,
    ({ status, totals }) => status === 'online' && totals.online === 3,
  )
  expect([Object.keys(seats), Object.keys(answers)]).toEqual([['1', '2', '3'], ['1']])
})

test.runIf(process.env.TEST_DATABASE_URL)(
  'a phone that moves to a node which is behind learns of its own answer',
  async () => {
    const room = await newRoom()
    const elsewhere = await server.secondNode()
    const [anna] = [await room.join('Аня', undefined, elsewhere), await room.join('Борис')]
    await room.presenter.step(1)
    await choose(anna, 'a')
    anna.close()
    const moved = await room.connect(anna.token)
    expect((await until(moved.store, ({ me }) => me.answer)).stage.phase).toBe('question')
  },
)

test.runIf(process.env.TEST_DATABASE_URL)(
  'two servers on one database serve one room, with no bus between them',
  async () => {
    const host = await server.account()
    const room = await openRoom(host, SLIDES)
    const elsewhere = await server.secondNode()
    const phones = await Promise.all(
      Array.from({ length: 20 }, (_, n) => room.join('Аня', undefined, n % 2 ? elsewhere : undefined)),
    )
    await room.presenter.step(1)
    await Promise.all(phones.map((phone) => choose(phone, 'a')))
    expect((await phase(room.presenter, 'reveal')).stage.results.tally).toEqual([20, 0])
    expect(new Set(phones.map((phone) => phone.me().name)).size).toBe(20)
    expect(await loggedEvents(room, 'closed')).toHaveLength(1)
  },
)
