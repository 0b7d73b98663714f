import { randomUUID } from 'node:crypto'
import { describe, expect, test, vi } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom, rawSocket } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { seats } from '#schema/db/sessions.ts'
import { CHAT_LINES } from '#schema/live/views/stage.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { CHAT_PER_ROOM, PER_SEAT } from './seat-limits.ts'

const server = await testServer()
const SLIDES = [
  { ...question('First question', ['=a', 'b']), notes: 'Secret note' },
  question('Later question', ['c', '=d']),
]
const newRoom = async (settings = {}, slides = SLIDES) =>
  openRoom(await server.account(), slides, { settings })
const repeat = (length, act) => Promise.all(Array.from({ length }, (_, n) => act(n)))
/** Keeps a test inside one window of the rate limits, however slow the machine. */
const stopClock = () => vi.spyOn(server.services.clock, 'now').mockReturnValue(server.services.clock.now())

describe('who gets in', () => {
  test('someone who waits for admission gets no slide and no chat, cannot act, and holds no question open', async () => {
    const room = await newRoom({ waitingRoom: true, chat: true })
    const [anna, waiting] = [await room.connect(), await room.connect()]
    await anna.join('Аня')
    await waiting.join('Борис')
    await room.presenter.admit(true, 1)
    await room.presenter.step(1)
    await room.presenter.announce('For the room')
    await choose(anna, 'a')
    await until(anna.store, ({ stage, chat }) => stage.phase === 'reveal' && chat.length > 0)

    expect(await waiting.send({ run: 1, round: 1, value: [] })).toBe('waiting')
    expect(waiting.heard()).not.toMatch(/First question|For the room|Аня/)
    await room.presenter.admit(false, 1, 2)
    expect((await room.connect(waiting.token)).me().status).toBe('declined')
    expect((await room.results()).participants).toMatchObject([{ name: 'Аня' }])
  })

  test('anonymous mode stores no name and no e-mail, even if they are sent', async () => {
    const room = await newRoom({ anonymous: true })
    await room.join('Тайное Имя', 'hidden@example.org')
    expect((await room.results()).participants).toMatchObject([{ name: '🦊 1', email: null }])
    expect(JSON.stringify(await server.services.db.select().from(seats))).not.toMatch(
      /Тайное|hidden@|127\.0\.0/,
    )
  })

  test('one attempt per IP lets a seat reconnect, and believes a forwarded address only from a trusted proxy', async () => {
    const room = await newRoom({ singleIp: true })
    const joinFrom = async (forwarded) =>
      (await room.connect(undefined, undefined, { 'x-forwarded-for': forwarded })).join('Гость')
    const first = await room.join('Аня')
    expect(await joinFrom('203.0.113.1')).toBe('same_address')
    expect((await room.connect(first.token)).me().status).toBe('seated')

    await server.restart({ TRUSTED_PROXIES: '127.0.0.1' })
    const replies = []
    for (const chain of ['203.0.113.1', '203.0.113.2', '198.51.100.7, 203.0.113.1'])
      replies.push(await joinFrom(chain))
    expect(replies).toEqual([null, null, 'same_address'])
    await server.restart()
  })
})

describe('what phones are told', () => {
  test.each(['managed', 'embed'])(
    'in the %s mode no type gives a key, a note or a later slide before its time',
    async (mode) => {
      const { open, match, order, content } = EVERY_TYPE
      const room = await openRoom(await server.account(), [content, open, ...SLIDES, match, order], {
        setup: { mode },
      })
      const [phone] = [await room.join('Аня'), await room.join('Борис', 'boris@example.org')]
      for (const step of [0, 1]) await (mode === 'managed' ? room.presenter.step(1) : phone.go(step))
      await until(phone.store, ({ stage }) => stage.phase === 'question')
      expect([
        await phone.answer('Сосна'),
        await phone.send({ run: 1, round: phone.store.getState().stage.round, value: 'Дуб' }),
      ]).toEqual([null, 'already_answered'])
      await room.caughtUp(phone)
      expect(phone.heard()).toContain(open.title)
      expect(phone.heard()).not.toMatch(
        /Ёлка|Ель|Поздороваться|Secret|First question|Луна|Меркурий|boris@|seed/,
      )
    },
  )

  test('with results hidden, phones get only a count', async () => {
    const room = await newRoom({}, [EVERY_TYPE.cloud])
    const [anna, boris] = [await room.join('Аня'), await room.join('Борис')]
    await room.presenter.display({ results: false })
    await room.presenter.step(1)
    await until(anna.store, ({ stage }) => stage.round)
    await anna.answer('невесомость')
    const { stage } = await until(boris.store, (state) => state.stage.results?.answered)
    expect(stage.results).toEqual({ answered: 1, tally: null, key: null })
    expect(boris.heard()).not.toContain('невесомость')
    await room.presenter.display({ results: true })
    await until(boris.store, (state) => state.stage.results.tally?.words[0].text === 'невесомость')
  })

  test('going back from a survey, a phone has its answer to the earlier question again', async () => {
    const room = await newRoom({}, [SLIDES[0], EVERY_TYPE.poll])
    const phone = await room.join('Аня')
    await room.presenter.step(1)
    await choose(phone, 'a')
    await room.presenter.step(1)
    await until(phone.store, ({ stage }) => stage.round === 2)
    await choose(phone, 'На Луну')
    await room.presenter.step(-1)
    const { me } = await until(phone.store, ({ stage }) => stage.round === 1)
    expect(me.answer).toMatchObject({ round: 1, grade: 1 })
  })

  test('all that an embed hears before the end has no key, note, e-mail, seed or later slide', async () => {
    const kinds = ['multiple-choice', 'binary', 'open', 'match', 'order']
    const slides = kinds.map((kind) => ({
      ...EVERY_TYPE[kind],
      notes: 'Для себя',
      settings: { explanation: 'Потому что' },
    }))
    const room = await openRoom(await server.account(), [...slides, question('Two', ['=a', 'b'])], {
      setup: { mode: 'embed' },
    })
    await room.join('Аня', 'secret@example.org')
    const phone = await room.join('Гость')
    for (const [step, { title, type }] of slides.entries()) {
      await phone.go(step)
      const { stage } = await until(phone.store, (state) => state.stage.slide?.view.title === title)
      const { options, items } = stage.slide.view
      const answer = type === 'open' ? 'Сосна' : items ? [...items.keys()] : [options[0].id]
      expect(await phone.answer(answer)).toBeNull()
    }
    await room.caughtUp(phone)
    expect(phone.heard()).toContain('Сосна')
    expect(phone.heard()).not.toMatch(
      /"(key|grade|tally|correct)":[^nf]|Ёлка|Для себя|Потому что|secret@|seed|deal|Two/,
    )
  })

  test('a review is refused before the end, and where the presenter forbids it', async () => {
    const room = await newRoom()
    const phone = await room.join('Аня')
    await room.presenter.step(1)
    await choose(phone, 'b')
    expect(await phone.review()).toBe('forbidden')
    await room.presenter.finish()
    expect(await phone.review()).toMatchObject([
      { slide: { view: { title: 'First question' } }, answer: { grade: 0 } },
    ])
    await room.presenter.display({ review: false })
    expect(await phone.review()).toBe('forbidden')
  })
})

describe('chat, hands and reactions', () => {
  test('are refused where the deck has them off', async () => {
    const room = await newRoom()
    const phone = await room.join('Аня')
    expect([await phone.say('Hello'), await phone.setHand(true)]).toEqual(['forbidden', 'forbidden'])
  })

  test('a message is stored once, outlives a restart, and leaves with its kicked author', async () => {
    const room = await newRoom({ chat: true })
    const [anna, boris] = [await room.join('Аня'), await room.join('Борис')]
    expect([await anna.say(' '), await anna.say('я'.repeat(LIMITS.chatLength + 1))]).toEqual([
      'text_invalid',
      'text_invalid',
    ])
    await anna.say('Привет')
    const say = { type: 'say', run: 1, key: 'once', text: 'Грубость' }
    const resent = await rawSocket(
      server.origin,
      `/live/${room.session.code}`,
      { type: 'hello', seatToken: boris.token },
      { ...say, id: 1 },
      { ...say, id: 2 },
    )
    await expect.poll(() => resent.received.join()).toContain('{"type":"ack","id":2}')

    await server.restart()
    const late = await room.join('Вера')
    const said = () => late.store.getState().chat.map(({ name, text }) => `${name}: ${text}`)
    await expect.poll(said).toEqual(['Аня: Привет', 'Борис: Грубость'])
    await room.presenter.kick(2)
    await expect.poll(said).toEqual(['Аня: Привет'])
  })

  test('a flood is cut to each seat’s and the room’s share, reaches phones in a few batches, and the question goes on', async () => {
    const room = await newRoom({ chat: true, reactions: true })
    const phones = await repeat(110, (n) => room.join(`P${n}`))
    stopClock()
    let reactions = 0
    room.presenter.store.subscribe((now, before) => {
      if (now.reactions !== before.reactions) reactions += now.reactions[0]
    })
    let chatUpdates = 0
    phones[0].store.subscribe((now, before) => {
      if (now.chat !== before.chat) chatUpdates++
    })

    const alone = await repeat(PER_SEAT.say + 3, (n) => phones[0].say(`Alone ${n}`))
    expect(alone.filter((refusal) => refusal === 'too_fast')).toHaveLength(3)
    for (let n = 0; n < PER_SEAT.react + 10; n++) phones[0].react(0)
    const flood = Promise.all(
      phones.slice(1).map((phone) => repeat(PER_SEAT.say, (n) => phone.say(`Flood ${n}`))),
    )
    await room.presenter.step(1)
    expect(await choose(phones[1], 'a')).toBeNull()
    expect((await flood).flat().filter((refusal) => refusal === null)).toHaveLength(
      CHAT_PER_ROOM - PER_SEAT.say,
    )

    const { chat } = await until(phones[0].store, (state) => state.chat.at(-1)?.id === CHAT_PER_ROOM - 1)
    expect(chat).toHaveLength(CHAT_LINES.stage)
    await expect.poll(() => reactions).toBe(PER_SEAT.react)
    expect(chatUpdates).toBeLessThan(CHAT_PER_ROOM / 10)
  })
})

test('a socket that stops reading is dropped, and the room goes on', async () => {
  const { content } = EVERY_TYPE
  const heavy = (n) => ({
    ...content,
    elements: Array.from({ length: 60 }, () => ({
      ...content.elements[0],
      body: [{ runs: [{ text: String(n).repeat(4000) }] }],
    })),
  })
  const room = await newRoom({}, [heavy(1), heavy(2)])
  const [hello, join] = [
    { type: 'hello', seatToken: randomUUID() },
    { type: 'join', id: 1, name: 'Slow' },
  ]
  const slow = await rawSocket(server.origin, `/live/${room.session.code}`, hello, join)
  const online = () => room.presenter.store.getState().totals.online
  await expect.poll(online).toBe(1)
  slow.socket.pause()
  for (let shown = 0; online() > 0 && shown < 400; shown++)
    expect(await room.presenter.show(shown % 2)).toBeNull()
  expect(online()).toBe(0)
  expect((await room.join('Аня')).store.getState().stage.slide.type).toBe('content')
})
