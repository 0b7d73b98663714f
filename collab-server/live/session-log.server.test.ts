import { randomUUID } from 'node:crypto'
import { sql } from 'drizzle-orm'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { until } from '#e2e/harness/live.ts'
import { phase, roomsOn, SLIDES } from '#e2e/harness/logged-room.ts'
import { choose, openRoom, optionIds, rawSocket } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { createSession, listSessions, restartSession } from '#schema/api/sessions.ts'
import { deleteSlides, setTitle } from '#schema/deck/commands/slides.ts'
import { blankSlide } from '#schema/deck/deck.ts'

const server = await testServer()
const { newRoom, loggedEvents } = roomsOn(server)
const crowd = (room, size) => Promise.all(Array.from({ length: size }, (_, n) => room.join(`P${n}`)))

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
        body: { id_presentation, mode: 'managed', date_start: new Date(ms).toISOString(), date_end: null },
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
