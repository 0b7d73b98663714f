import { describe, expect, test } from 'vitest'
import { OUTAGE_MS } from '#collab-server/live/log-writer.ts'
import { question } from '#e2e/harness/api.ts'
import { EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { checkLaunch, createSession, listSessions, restartSession } from '#schema/api/sessions.ts'

const server = await testServer()
const DAY = 24 * 3_600_000
const SLIDES = [
  question('One', ['=a', 'b'], { timer: false }),
  question('Two', ['c', '=d'], { timer: false }),
]
const inMs = (ms) => new Date(Date.now() + ms).toISOString()
const delayed = async (dates, host?) =>
  openRoom(host ?? (await server.account()), SLIDES, { setup: { mode: 'delayed', ...dates } })

test('a poll is embedded anonymously whatever its deck says, even after a restart', async () => {
  const host = await server.account()
  const room = await openRoom(host, [EVERY_TYPE.poll], { setup: { mode: 'embed', anonymous: true } })
  await host.call(restartSession, { query: { session_id: room.session.id } })
  const phone = await room.connect()
  await until(phone.store, ({ me }) => me.run === 2)
  expect(phone.me().anonymous).toBe(true)
  const check = (presentation_id) => host.call(checkLaunch, { query: { presentation_id } })
  expect([await check(room.deckId), await check(await host.createDeck(SLIDES))]).toMatchObject([
    { has_quiz: false, anonymous: false },
    { has_quiz: true },
  ])
})

test('a self-paced session goes without time limits whatever its deck says, even after a restart', async () => {
  const host = await server.account()
  const timed = [question('One', ['=a', 'b'], { timer: true })]
  const room = await openRoom(host, timed, { setup: { mode: 'embed', time_limits: false } })
  await host.call(restartSession, { query: { session_id: room.session.id } })
  const phone = await room.connect()
  await phone.join('Аня')
  await phone.go(0)
  await until(phone.store, ({ me }) => me.own)
  expect(phone.me().own).toMatchObject({ phase: 'question', timer: null })
  const check = (presentation_id) => host.call(checkLaunch, { query: { presentation_id } })
  expect([await check(room.deckId), await check(await host.createDeck(SLIDES))]).toMatchObject([
    { time_limits: true },
    { time_limits: null },
  ])
})

describe('a delayed session', () => {
  test('lets in whoever is waiting when its time comes, with no presenter and no waiting room', async () => {
    const setup = { mode: 'delayed', date_start: inMs(DAY) }
    const room = await openRoom(await server.account(), SLIDES, { setup, settings: { waitingRoom: true } })
    room.presenter.close()
    const phone = await room.connect()
    expect([await phone.join('Аня'), phone.me().opensAt]).toEqual(['too_early', Date.parse(setup.date_start)])
    server.travel(DAY)
    server.services.rooms.open({ id: room.session.id, deckId: room.deckId }).log.wake()
    await until(phone.store, ({ me }) => me.barred === null)
    await phone.join('Аня')
    await until(phone.store, ({ stage }) => stage?.phase === 'paced')
  })

  test('is taken up again days later, and ends at its end date with its keys given out', async () => {
    const host = await server.account()
    const date_end = inMs(7 * DAY)
    const room = await delayed({ date_end }, host)
    const phone = await room.join('Аня')
    await phone.go(0)
    await choose(phone, 'a')
    await phone.go(1)
    for (const client of [phone, room.presenter]) client.close()

    await server.restart()
    server.travel(3 * DAY)
    const back = await room.connect(phone.token)
    expect(back.me()).toMatchObject({ score: null, own: { position: 1, phase: 'question' } })
    await choose(back, 'd')
    back.close()

    await server.restart()
    server.travel(8 * DAY)
    const after = await room.connect(phone.token)
    await until(after.store, ({ me, stage }) => stage?.phase === 'finished' && me.score === 2)
    expect(await (await room.connect()).join('Late')).toBe('ended')
  })

  test('that nobody has open is finished by the server’s rounds', async () => {
    const host = await server.account()
    const { id } = await host.call(createSession, {
      body: { id_presentation: await host.createDeck(SLIDES), mode: 'delayed', date_end: inMs(60_000) },
    })
    server.travel(120_000)
    await server.services.rooms.endDue()
    expect((await host.call(listSessions, { query: { state: 'past' } })).sessions).toMatchObject([
      { id, finished: true },
    ])
  })

  test('gets a new link at a restart, and the old one has ended', async () => {
    const host = await server.account()
    const room = await delayed({ date_end: inMs(DAY) }, host)
    const next = await host.call(restartSession, { query: { session_id: room.session.id } })
    expect(next).toMatchObject({ mode: 'delayed', date_end: room.session.date_end, finished: false })
    expect(next.code).not.toBe(room.session.code)
    expect((await room.connect()).me().barred).toBe('ended')
  })

  test.each([
    [{ date_end: inMs(-1000) }, 'end_too_early'],
    [{ date_start: inMs(2 * DAY), date_end: inMs(DAY) }, 'end_too_early'],
    [{ date_start: inMs(400 * DAY) }, 'date_too_far'],
    [{ date_start: 'tomorrow' }, 'invalid_request'],
    [{ mode: 'timed', date_end: inMs(DAY) }, 'invalid_request'],
  ])('is refused with bad dates, case %#', (dates, code) =>
    expect(delayed(dates)).rejects.toMatchObject({ code }),
  )
})

test('in a timed session nobody sets off before the start, and a question closes by itself on a phone', async () => {
  const slides = [question('One', ['=a', 'b'], { timeLimit: 5 })]
  const room = await openRoom(await server.account(), slides, {
    setup: { mode: 'timed', show_correct: true },
  })
  const phone = await room.join('Аня')
  expect(await phone.go(0)).toBe('stale')
  await room.presenter.start()
  await phone.go(0)
  await until(phone.store, ({ stage }) => stage.phase === 'reveal' && stage.results.key)
  await phone.go(1)
  await until(room.presenter.store, ({ totals, seats }) => totals.done === 1 && seats[1].progress === 1)
})

test('a quiet self-paced room sees no outage, so a question whose key was shown stays closed', async () => {
  const slides = [question('One', ['=a', 'b'], { timeLimit: 5 })]
  const room = await openRoom(await server.account(), slides, {
    setup: { mode: 'embed', show_correct: true },
  })
  const [asleep, other] = [await room.join('Аня'), await room.join('Борис')]
  await asleep.go(0)
  const { round, timer, slide } = asleep.store.getState().stage
  // With its phone away, nothing but the marks of life is written as the time runs out.
  asleep.close()
  await expect.poll(() => other.now()).toBeGreaterThan(timer.deadline + 2 * OUTAGE_MS)
  const back = await room.connect(asleep.token)
  expect(await back.send({ run: 1, round, value: [slide.view.options[0].id] })).toBe('too_late')
})

test('in a large self-paced room, a voter’s own vote and a finisher’s rank catch up by themselves', async () => {
  const room = await openRoom(await server.account(), [EVERY_TYPE.poll, ...SLIDES], {
    setup: { mode: 'embed', show_correct: true },
  })
  const [first, second] = await Promise.all(Array.from({ length: 200 }, (_, n) => room.join(`P${n}`)))
  for (const [phone, last] of [
    [first, 'c'],
    [second, 'd'],
  ]) {
    for (const [step, pick] of ['На Луну', 'a', last].entries()) {
      await phone.go(step)
      await choose(phone, pick)
      if (step === 0)
        await until(
          phone.store,
          ({ stage }) => stage.results && stage.results.tally[0] === stage.results.answered,
        )
    }
    await phone.go(3)
  }
  await until(first.store, ({ me }) => me.rank === 2)
})

test('a self-paced session needs a slide that can be shown', async () => {
  const opening = openRoom(await server.account(), [question('', ['', ''])], { setup: { mode: 'embed' } })
  await expect(opening).rejects.toMatchObject({ code: 'deck_unfinished' })
})

test.each([
  ['/embed/123456', true],
  ['/embed/123456/../../login', false],
  ['/embed', false],
  ['/presentation/123456', false],
  ['/room/123456', false],
  ['/share/abc', false],
  ['/', false],
])('%s may be framed: %s', async (path, framed) => {
  const { headers } = await fetch(server.origin + path)
  const refusals = [
    headers.has('x-frame-options'),
    headers.get('content-security-policy').includes('frame-ancestors'),
  ]
  expect(refusals).toEqual([!framed, !framed])
})
