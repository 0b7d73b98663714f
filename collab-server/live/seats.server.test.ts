import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom, rawSocket } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { blockEntry, checkCode, createSession } from '#schema/api/sessions.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { sessionBatches } from '#schema/db/sessions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { WRONG_CODES_PER_ADDRESS } from './codes.ts'
import { MAX_MESSAGES_PER_SECOND } from './peer.ts'

const server = await testServer()
const SLIDES = [question('First question', ['=a', 'b']), question('Later question', ['c', '=d'])]
const newRoom = async () => openRoom(await server.account(), SLIDES)

describe('joining and staying', () => {
  test('300 people join from one address, and the lobby shows every one', async () => {
    const room = await newRoom()
    await Promise.all(Array.from({ length: 300 }, (_, n) => room.join(`P${n}`)))
    const { seats } = await until(
      room.presenter.store,
      ({ totals }) => totals.joined === 300 && totals.online === 300,
    )
    expect(new Set(Object.values(seats).map(({ name }) => name)).size).toBe(300)
  })

  test('namesakes get seats of their own, with labels that differ', async () => {
    const room = await newRoom()
    const names = []
    for (const name of ['Аня', 'аня ', 'Аня 3', 'Аня']) names.push((await room.join(name)).me().name)
    expect(names).toEqual(['Аня', 'аня 2', 'Аня 3', 'Аня 4'])
  })

  test('a bad name or e-mail is refused, and joining twice takes one seat', async () => {
    const room = await newRoom()
    const phone = await room.connect()
    expect(await phone.join(' \u0000 ')).toBe('name_invalid')
    expect(await phone.join('я'.repeat(41))).toBe('name_invalid')
    expect(await phone.join('Аня', 'anya@')).toBe('email_invalid')
    expect(await Promise.all([phone.join('Аня\ud83d'), phone.join('Again')])).toEqual([null, null])
    expect((await room.results()).participants).toMatchObject([{ name: 'Аня', email: null }])
  })

  test('a seat and its points come back with its token, even with entry closed', async () => {
    const host = await server.account()
    const room = await openRoom(host, SLIDES)
    const phone = await room.join('Аня')
    await room.presenter.step(1)
    await choose(phone, 'a')
    phone.close()
    await until(room.presenter.store, ({ totals }) => totals.online === 0 && totals.joined === 1)
    await host.call(blockEntry, { body: { id: room.session.id, entry_closed: true } })

    expect((await room.connect(phone.token)).me()).toMatchObject({ status: 'seated', name: 'Аня', score: 1 })
    const newcomer = await room.connect()
    expect([newcomer.me().barred, await newcomer.join('Late')]).toEqual(['entry_closed', 'entry_closed'])
    await room.presenter.setEntry(false)
    await until(newcomer.store, ({ me }) => me.barred === null)
  })

  test('a kicked seat stays out, sees no more, and leaves the counts', async () => {
    const room = await newRoom()
    const [kicked, other] = [await room.join('Kicked'), await room.join('Other')]
    await room.presenter.step(1)
    await choose(kicked, 'a')
    await room.presenter.kick(1)
    await choose(other, 'b')
    const { stage } = await until(other.store, (state) => state.stage.results)
    expect(stage.results.tally).toEqual([0, 1])
    await room.presenter.step(1)

    expect(await kicked.send({ run: 1, round: 2, value: [] })).toBe('kicked')
    expect(kicked.heard()).not.toContain('Later question')
    const again = await room.connect(kicked.token)
    await again.join('Another name')
    expect(again.me().status).toBe('kicked')
    expect((await room.results()).participants).toMatchObject([{ name: 'Other' }])
  })

  test('a second tab takes the seat over, and the first is told', async () => {
    const room = await newRoom()
    const first = await room.join('Аня')
    await room.connect(first.token)
    await until(first.store, ({ status }) => status === 'already_connected')
    const { totals } = await until(room.presenter.store, (state) => state.totals.joined > 0)
    expect(totals).toMatchObject({ joined: 1, online: 1 })
  })

  test('a presenter who drops ends nothing, and finds the same question on another device', async () => {
    const room = await newRoom()
    const [anna, boris] = [await room.join('Аня'), await room.join('Борис')]
    await room.join('Вера')
    await room.presenter.step(1)
    await choose(anna, 'a')
    room.presenter.close()
    await until(boris.store, ({ stage }) => !stage.hostPresent)
    expect(await choose(boris, 'b')).toBeNull()

    const laptop = await room.present()
    expect(laptop.store.getState()).toMatchObject({
      stage: { phase: 'question' },
      totals: { answered: 2, tally: [1, 1] },
    })
    await until(boris.store, ({ stage }) => stage.hostPresent)
  })
})

describe('what the room may see and do', () => {
  test('before the reveal a phone gets no key, no later slide, no score and no e-mail', async () => {
    const room = await newRoom()
    const [right, wrong] = [await room.join('Name 1', 'secret@example.org'), await room.join('Name 2')]
    const [guest] = [await room.connect(), await room.join('Silent')]
    await room.presenter.step(1)
    await choose(right, 'a')
    await choose(wrong, 'b')
    expect(await choose(wrong, 'a')).toBe('already_answered')

    const reloaded = await room.connect(right.token)
    await until(reloaded.store, ({ stage }) => stage)
    expect(reloaded.me()).toMatchObject({ score: 0, rank: 1, answer: { round: 1 } })
    for (const phone of [right, wrong, reloaded]) {
      expect(phone.heard()).toContain('First question')
      expect(phone.heard()).not.toMatch(/correct|key|tally|grade|points|Later question|secret@/)
    }
    expect(guest.heard()).not.toContain('First question')
  })

  test('the log names seats, and no people', async () => {
    const room = await newRoom()
    await room.join('Аня Иванова', 'anya@example.org')
    const log = JSON.stringify(await server.services.db.select().from(sessionBatches))
    expect(log).toContain('joined')
    expect(log).not.toMatch(/Иванова|anya@/)
  })

  test('a phone cannot drive the session or open the host document', async () => {
    const { session, presenter } = await newRoom()
    const hello = { type: 'hello', seatToken: randomUUID() }
    const phone = await rawSocket(server.origin, `/live/${session.code}`, hello, {
      type: 'show',
      id: 1,
      run: 1,
      from: -1,
      position: 0,
    })
    await expect.poll(() => phone.received.join()).toContain('"reason":"forbidden"')
    expect(presenter.store.getState().stage.phase).toBe('lobby')
    const host = await rawSocket(server.origin, `/live/${session.code}/host`, hello)
    expect([await host.closed, host.received]).toEqual([4403, []])
  })

  test('only the owner and editors present, and a demotion reaches the open socket', async () => {
    const [owner, colleague] = [await server.account(), await server.account()]
    const room = await openRoom(owner, SLIDES)
    const setRole = (role) =>
      owner.call(shareWith, { body: { presentation_id: room.deckId, email: colleague.user.email, role } })
    expect((await room.present(colleague)).store.getState()).toMatchObject({
      status: 'forbidden',
      stage: null,
      totals: null,
    })
    await setRole('editor')
    const coHost = await room.present(colleague)
    expect(await coHost.step(1)).toBeNull()
    await setRole('reader')
    await until(coHost.store, ({ status }) => status === 'forbidden')
  })

  test.each([
    ['a request before the hello', false, [{ type: 'join', id: 1, name: 'A' }], 4400],
    ['an expired access token', false, [{ type: 'hello', accessToken: 'old' }], 4401],
    ['an unknown message', true, [{ type: 'dance' }], 4400],
    ['a Yjs update', true, [Uint8Array.of(0, 2, 2, 0, 0)], 4400],
    ['a message that is too large', true, [new Uint8Array(LIMITS.liveMessageBytes + 1)], 1009],
    ['a flood', true, Array(3 * MAX_MESSAGES_PER_SECOND).fill({ type: 'clock', sent: 0 }), 1013],
  ])('%s closes that socket and no other', async (_, greet, messages, code) => {
    const room = await newRoom()
    const hello = greet ? [{ type: 'hello', seatToken: randomUUID() }] : []
    const { closed } = await rawSocket(server.origin, `/live/${room.session.code}`, ...hello, ...messages)
    expect(await closed).toBe(code)
    expect(await room.presenter.step(1)).toBeNull()
  })

  // Last in the file: it uses up this address's guesses.
  test('guessing codes is limited, and a class that is already in can still be joined', async () => {
    const host = await server.account()
    const room = await openRoom(host, SLIDES)
    const check = (session_code) =>
      server.guest.fetch(checkCode, { query: { session_code } }).then(({ status }) => status)
    expect(
      await (await rawSocket(server.origin, '/live/000000', { type: 'hello', seatToken: randomUUID() }))
        .closed,
    ).toBe(4404)
    const statuses = await Promise.all(Array.from({ length: 130 }, (_, n) => check(`0${10_000 + n}`)))
    expect(statuses.filter((status) => status === 404)).toHaveLength(WRONG_CODES_PER_ADDRESS - 1)

    expect((await room.join('Late')).me().status).toBe('seated')
    const { code } = await host.call(createSession, { body: { id_presentation: room.deckId } })
    expect(await check(code)).toBe(429)
    // A presenter is never locked out, and lets in the class that shares their address.
    expect((await (await openRoom(host, SLIDES)).join('Pupil')).me().status).toBe('seated')
    server.travel(11 * 60_000)
    expect(await check(code)).toBe(200)
  })
})
