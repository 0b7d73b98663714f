import { randomUUID } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom, optionIds, rawSocket } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { createSession, listSessions, restartSession } from '#schema/api/sessions.ts'
import { sessionBatches } from '#schema/db/sessions.ts'
import { deleteSlides, setTitle } from '#schema/deck/commands/slides.ts'
import { blankSlide } from '#schema/deck/deck.ts'
import { HostDocument } from './host-document.ts'

const server = await testServer()
const SLIDES = [question('One', ['=a', 'b'], { timeLimit: 60 }), question('Two', ['c', '=d'])]
const newRoom = async (slides = SLIDES) => openRoom(await server.account(), slides)
const crowd = (room, size) => Promise.all(Array.from({ length: size }, (_, n) => room.join(`P${n}`)))
const phase = (client, wanted) => until(client.store, ({ stage }) => stage?.phase === wanted)

async function loggedEvents({ session }, type) {
  const rows = await server.services.db.select().from(sessionBatches).where(sql`session_id = ${session.id}`)
  return rows.flatMap(({ events }) => events).filter((event) => event.type === type)
}

describe('time and score', () => {
  test('of 70 players 20 resend and 10 stay silent: the count is 60, and the question stays open', async () => {
    const room = await newRoom()
    const phones = await crowd(room, 70)
    await room.presenter.step(1)
    const replies = await Promise.all(
      [...phones.slice(0, 60), ...phones.slice(0, 20)].map((phone) => choose(phone, 'a')),
    )
    expect(new Set(replies)).toEqual(new Set([null]))
    const { stage } = await until(room.presenter.store, ({ totals }) => totals.answered === 60)
    expect(stage.phase).toBe('question')
    expect(await loggedEvents(room, 'answered')).toHaveLength(60)
  })

  test('after 500 answers at once, phones, leaderboard and report agree on every total', async () => {
    const room = await newRoom([
      question('Q', ['=a', 'b'], { speed: true, timeLimit: 60 }),
      blankSlide('leaderboard', 'en'),
    ])
    const phones = await crowd(room, 500)
    await room.presenter.step(1)
    await Promise.all(phones.map((phone, n) => choose(phone, n % 5 ? 'a' : 'b')))
    await room.presenter.step(1)
    await Promise.all(phones.map((phone) => phase(phone, 'slide')))

    const [{ participants }, { questions }] = [await room.results(), await room.report()]
    const standing = ({ name, score, rank }) => `${rank} ${name} ${score}`
    expect(phones.map((phone) => standing(phone.me())).sort()).toEqual(participants.map(standing).sort())
    expect(room.presenter.store.getState().stage.leaders.top.map(standing)).toEqual(
      participants.slice(0, 7).map(standing),
    )
    expect(questions).toMatchObject([{ answered: 500, right: 400 }])
  })

  test('the server closes a question when its time is up, with no presenter', async () => {
    const room = await newRoom([question('Q', ['=a', 'b'], { timeLimit: 5 })])
    const phone = await room.join('Slow')
    await room.presenter.step(1)
    room.presenter.close()
    const { stage } = await phase(phone, 'reveal')
    expect(await phone.answer(optionIds(stage, 'a'))).toBe('too_late')
    const [[opened], [closed]] = [await loggedEvents(room, 'opened'), await loggedEvents(room, 'closed')]
    expect(closed.at - opened.at).toBeGreaterThanOrEqual(5000)
  })

  test('an answer that arrives while the server is busy past the deadline still counts', async () => {
    const room = await newRoom([question('Q', ['=a', 'b'], { timeLimit: 5 })])
    const phone = await room.join('Аня')
    await room.presenter.step(1)
    const { stage } = await phase(phone, 'question')
    await expect.poll(() => stage.timer.deadline - phone.now(), { interval: 5 }).toBeLessThan(700)
    const reply = phone.answer(optionIds(stage, 'a'))
    // The server shares this thread, so the frame waits in its socket until after the deadline and its grace.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1050)
    expect(await reply).toBeNull()
  })

  test("a client's clock follows the server's, however far off its own is", async () => {
    server.travel(5 * 60_000)
    const phone = await (await newRoom()).join('Аня')
    expect((phone.now() - Date.now()) / 60_000).toBeCloseTo(5, 0)
  })

  test('a malformed answer is refused, and does not use the turn up', async () => {
    const room = await newRoom()
    const phone = await room.join('Аня')
    await room.presenter.step(1)
    const { stage } = await phase(phone, 'question')
    for (const value of [null, 'a', [], ['nope'], optionIds(stage, 'a', 'b')])
      expect(await phone.answer(value)).toBe('answer_invalid')
    expect(await choose(phone, 'a')).toBeNull()
  })
})

describe('runs', () => {
  test('a session keeps its snapshot; a restart keeps the code, and takes a new snapshot, seats and report', async () => {
    const host = await server.account()
    const room = await openRoom(host, SLIDES)
    const [anna] = [await room.join('Аня'), await room.join('Борис')]
    const editor = await connectDeck(host, room.deckId).saved()
    setTitle(editor.doc, editor.deck().slides[0].id, 'Edited')
    await editor.saved()
    await room.presenter.step(1)
    await choose(anna, 'a')
    expect(anna.store.getState().stage.slide.view.title).toBe('One')

    expect(await host.call(restartSession, { query: { session_id: room.session.id } })).toMatchObject({
      code: room.session.code,
      run: 2,
      date_end: null,
    })
    await until(anna.store, ({ me }) => me.status === 'guest')
    expect(
      (await until(room.presenter.store, ({ totals, stage }) => totals.run === 2 && stage.run === 2)).seats,
    ).toEqual({})
    await anna.join('Анна')
    await room.presenter.step(1)
    const { stage } = await until(anna.store, (state) => state.stage.run === 2 && state.stage.slide)
    expect(stage.slide.view.title).toBe('Edited')
    expect(await anna.send({ run: 1, round: 1, value: optionIds(stage, 'a') })).toBe('stale')

    expect(await room.report(1)).toMatchObject({
      runCount: 2,
      session: { date_end: expect.any(String) },
      questions: [{ title: 'One' }],
    })
    expect((await room.results(1)).participants).toMatchObject([{ name: 'Аня', score: 1 }, { name: 'Борис' }])
    expect((await room.results()).participants).toMatchObject([{ name: 'Анна', score: 0 }])
  })

  test('a session counts as running until it is finished, or left alone for 12 hours', async () => {
    const host = await server.account()
    const [kept, finished] = [await openRoom(host, SLIDES), await openRoom(host, SLIDES)]
    await kept.join('Аня')
    await finished.presenter.finish()
    const listed = async (state) =>
      (await host.call(listSessions, { query: { state } })).sessions.map(({ id, joined }) => [id, joined])
    expect([await listed('running'), await listed('past')]).toEqual([
      [[kept.session.id, 1]],
      [[finished.session.id, 0]],
    ])
    await server.services.db.execute(
      sql`update sessions set alive_at = now() - interval '13 hours' where id = ${kept.session.id}`,
    )
    expect(await listed('running')).toEqual([])
  })

  test('a managed session starts now, and refuses a later date', async () => {
    const host = await server.account()
    const id_presentation = await host.createDeck()
    const startAt = (ms) =>
      host.call(createSession, {
        body: { id_presentation, date_start: new Date(ms).toISOString(), date_end: null },
      })
    await expect(startAt(Date.now())).resolves.toMatchObject({
      mode: 'managed',
      code: expect.stringMatching(/^\d{6}$/),
    })
    await expect(startAt(Date.now() + 3_600_000)).rejects.toMatchObject({ status: 400 })
  })

  test('a finished session admits nobody, and a deck with no slides cannot be run', async () => {
    const host = await server.account()
    const room = await openRoom(host, SLIDES)
    await room.presenter.finish()
    expect(await (await room.connect()).join('Late')).toBe('ended')

    const editor = await connectDeck(host, room.deckId).saved()
    for (const { id } of editor.deck().slides) deleteSlides(editor.doc, [id])
    await editor.saved()
    await expect(host.call(createSession, { body: { id_presentation: room.deckId } })).rejects.toMatchObject({
      code: 'deck_empty',
    })
  })
})

describe('upkeep', () => {
  /** Restarts the server with its intervals under the test's control. */
  async function withFakeIntervals() {
    await server.stop()
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    await server.start()
    onTestFinished(async () => {
      await server.stop()
      vi.useRealTimers()
      await server.start()
    })
  }

  test('a quiet socket gets heartbeats, and one that stops answering pings is dropped', async () => {
    await withFakeIntervals()
    const { session } = await newRoom()
    const phone = await rawSocket(server.origin, `/live/${session.code}`, {
      type: 'hello',
      seatToken: randomUUID(),
    })
    await expect.poll(() => phone.received.join()).toContain('guest')
    phone.socket.pong = () => {}
    vi.advanceTimersByTime(15_000)
    await expect.poll(() => phone.received.join()).toContain('heartbeat')
    vi.advanceTimersByTime(15_000)
    expect(await phone.closed).toBe(1006)
  })

  test('an idle room unloads, and comes back from the log', async () => {
    await withFakeIntervals()
    const room = await newRoom()
    const phone = await room.join('Аня')
    await room.presenter.step(1)
    await choose(phone, 'a')
    const loaded = () => server.services.rooms.open({ id: room.session.id, deckId: room.deckId })
    const first = loaded()
    phone.close()
    room.presenter.close()
    await expect.poll(() => first.idle).toBe(true)
    vi.advanceTimersByTime(30_000)
    expect(loaded()).not.toBe(first)
    expect((await room.connect(phone.token)).me()).toMatchObject({ name: 'Аня', score: 1 })
  })
})

describe('faults', () => {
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
})
