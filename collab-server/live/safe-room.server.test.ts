import { expect, test } from 'vitest'
import { until } from '#e2e/harness/live.ts'
import { SLIDES } from '#e2e/harness/logged-room.ts'
import { openRoom, rawSocket } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'

const server = await testServer()
const roomWith = async (settings) => openRoom(await server.account(), SLIDES, { settings })

test('a rude name is refused and takes no seat, and an ordinary one that holds the same letters is not', async () => {
  const phone = await (await roomWith({})).connect()
  expect([await phone.join('Мудак'), await phone.join('Глеб Херсонский')]).toEqual(['profane', null])
})

test('with nicknames no phone hears a real name, which the presenter and the report keep', async () => {
  const { join, presenter, results, caughtUp } = await roomWith({ nicknames: true, chat: true, qa: true })
  const [anna, nameless] = [await join('Аня'), await join('')]
  await anna.say('Привет')
  await anna.ask('Почему?', true)
  await nameless.readQa('top', 20)
  await until(nameless.store, ({ chat }) => chat.length > 0)
  await caughtUp(nameless)
  const nickname = anna.me().name
  expect(nickname).toMatch(/^[А-ЯЁ][а-яё]+ [А-ЯЁ]/)
  expect([nameless.heard().includes(nickname), nameless.heard().includes('Аня')]).toEqual([true, false])
  await until(presenter.store, ({ seats }) => seats[1]?.ownName === 'Аня' && seats[1].name === nickname)
  expect((await results()).participants).toMatchObject([
    { name: 'Аня', nickname },
    { name: nameless.me().name },
  ])
})

test('a name that the presenter hides leaves the chat and the Q&A at once', async () => {
  const { join, presenter } = await roomWith({ chat: true, qa: true })
  const [joker, other] = [await join('Директор'), await join('Аня')]
  await joker.say('Урок отменён')
  await joker.ask('Можно домой?', true)
  await until(other.store, ({ chat }) => chat[0]?.name === 'Директор')
  await presenter.hideName(1)
  const { me } = await until(joker.store, (state) => state.me.name !== 'Директор')
  await until(other.store, ({ chat }) => chat[0].name === me.name)
  await until(presenter.store, ({ qa }) => qa.open[0].name === me.name)
})

test('a question waits for approval unheard, is upvoted once from any socket, and is sent to no phone that did not ask for the list', async () => {
  const { join, connect, presenter, caughtUp } = await roomWith({ qa: true, qaApproval: true })
  const [asker, reader, idle] = [await join('Аня'), await join('Борис'), await join('Вера')]
  await asker.ask('Тайный вопрос', false)
  await reader.readQa('top', 20)
  expect(reader.heard()).not.toContain('Тайный')
  await until(presenter.store, ({ qa }) => qa.pending.length === 1)
  await presenter.moderate('open', 0)
  await reader.upvote(0)
  const again = await connect(reader.token)
  await until(again.store, ({ stage }) => stage)
  await again.upvote(0)
  await again.readQa('top', 20)
  expect(again.store.getState().qa.items).toEqual([
    { id: 0, text: 'Тайный вопрос', name: null, votes: 1, status: 'open', upvoted: true },
  ])
  await caughtUp(idle)
  expect(idle.heard()).not.toContain('Тайный')
  expect(await (await connect()).readQa('top', 20)).toBe('forbidden')
})

test('a participant cannot moderate, hide, or give themselves time', async () => {
  const { join, session } = await roomWith({ qa: true })
  const phone = await join('Аня')
  phone.close()
  const requests = [
    { type: 'moderate', questions: [0], status: 'open' },
    { type: 'hide', round: 1, text: 'a', hidden: true },
    { type: 'extra-time', seat: 1, factor: 3 },
    { type: 'set-team', seat: 1, team: 0 },
  ].map((request, id) => ({ ...request, id, run: 1 }))
  const { received } = await rawSocket(
    server.origin,
    `/live/${session.code}`,
    { type: 'hello', seatToken: phone.token },
    ...requests,
  )
  await expect
    .poll(() => received.filter((frame) => frame.includes('forbidden')))
    .toHaveLength(requests.length)
})
