import { expect, test } from 'vitest'
import { WRONG_CODES_PER_ADDRESS } from '#collab-server/live/codes.ts'
import { loadRoster } from '#collab-server/live/roster.ts'
import { question } from '#e2e/harness/api.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { addGroupMember, editGroupMember, listGroupMembers } from '#schema/api/group-members.ts'
import * as calls from '#schema/api/groups.ts'
import { createSession, restartSession } from '#schema/api/sessions.ts'

const server = await testServer()
const QUIZ = [question('Два и два?', ['=4', '5']), question('Три и три?', ['=6', '7'])]
const [ANNA, IVAN] = ['anna@school.example', 'ivan@school.example']

async function openClass(settings = {}) {
  const teacher = await server.account()
  const params = { id: await teacher.createGroup([`Анна Белова ${ANNA}`, `Иван Петров ${IVAN}`]) }
  const room = await openRoom(teacher, QUIZ, { settings, setup: { id_user_group: params.id } })
  const [anna] = (await teacher.call(listGroupMembers, { params, query: {} })).members
  const knock = async (email, pass?) => {
    const phone = await room.connect()
    return { ...phone, refusal: await phone.join('Шутник', email, pass) }
  }
  return { ...room, teacher, params, anna, pass: anna.link.split('/').at(-1), knock }
}

const door = (code) => server.guest.call(calls.getGroupDoor, { query: { code } })
const becomes = (phone, status) => until(phone.store, ({ me }) => me.status === status)

test('only members join, under their listed names, and the list may grow meanwhile', async () => {
  const { teacher, params, knock, results } = await openClass()
  const outsider = await knock('new@school.example')
  expect([
    outsider.refusal,
    (await knock('')).refusal,
    (await knock(undefined, 'x'.repeat(21))).refusal,
  ]).toEqual(['not_member', 'name_unlisted', 'link_invalid'])
  expect([outsider.me().membersOnly, outsider.heard()]).toEqual([
    true,
    expect.not.stringContaining('Два и два'),
  ])
  expect((await knock(' Anna@School.example ')).me()).toMatchObject({ status: 'seated', name: 'Анна Белова' })
  await teacher.call(addGroupMember, {
    params,
    body: { name: 'Олег Ильич', surname: 'Новиков', email: 'new@school.example' },
  })
  expect(await outsider.join('', 'new@school.example')).toBeNull()
  expect((await results()).participants.map(({ name, email }) => [name, email])).toEqual([
    ['Анна Белова', ANNA],
    ['Олег Новиков', 'new@school.example'],
  ])
})

test('members with no address join by name, each to a seat and a row of the gradebook of their own', async () => {
  const { teacher, params, connect, presenter } = await openClass()
  for (const [surname, name] of [
    ['Ким', 'Алёна Сергеевна'],
    ['Орлов', 'Олег Ильич'],
    ['Орлов', 'Олег Петрович'],
  ])
    await teacher.call(addGroupMember, { params, body: { surname, name } })
  const [kim, other] = [await connect(), await connect()]
  expect(await kim.join(' алена  КИМ')).toBeNull()
  const refusals = []
  for (const name of [
    'Ким Алёна Сергеевна',
    'Ким',
    'Ким Алёна Ильинична',
    'Анна Белова',
    '?',
    'Олег Орлов',
    '',
  ])
    refusals.push(await other.join(name))
  expect(refusals).toEqual(['seat_taken', ...Array(4).fill('name_unlisted'), 'name_shared', 'email_invalid'])
  expect(await other.join('Орлов Олег Петрович')).toBeNull()
  expect([kim.me().name, other.me().name]).toEqual(['Алёна Ким', 'Олег Петрович Орлов'])
  await presenter.show(0)
  await choose(kim, '4')
  await choose(other, '5')
  await presenter.finish()
  const { members } = await teacher.call(calls.getGroupStat, { params, query: {} })
  expect(members.map(({ name, cells: [{ status, score }] }) => [name, score ?? status])).toEqual([
    ['Анна', 'absent'],
    ['Алёна Сергеевна', 1],
    ['Олег Ильич', 'absent'],
    ['Олег Петрович', 0],
    ['Иван', 'absent'],
  ])
})

test('a member has one seat: a typed address cannot take it, and a personal link moves it with its points', async () => {
  const { presenter, pass, knock, connect, results } = await openClass()
  const twins = await Promise.all([knock(ANNA), knock(ANNA)])
  const first = twins.find(({ refusal }) => refusal === null)
  expect(twins.map(({ refusal }) => String(refusal)).sort()).toEqual(['null', 'seat_taken'])
  await presenter.show(0)
  await choose(first, '4')
  await presenter.setEntry(true)

  const second = await knock(undefined, pass)
  expect(second.me()).toMatchObject({ name: 'Анна Белова', score: 1 })
  await becomes(first, 'guest')
  expect(await first.setHand(true)).toBe('not_seated')
  for (const phone of [first, second]) phone.close()
  await server.restart()
  expect([(await connect(first.token)).me().status, (await connect(second.token)).me().score]).toEqual([
    'guest',
    1,
  ])
  expect((await results()).totalCount).toBe(1)
})

test('a released seat goes to whoever types the address next, and a removed member starts afresh only after a release', async () => {
  const { presenter, pass, knock, results } = await openClass()
  const [oldPhone, impostor] = [await knock(IVAN), await knock(ANNA)]
  await presenter.show(0)
  await Promise.all([choose(oldPhone, '4'), choose(impostor, '4')])

  await presenter.release(1)
  await becomes(oldPhone, 'guest')
  expect((await knock(IVAN)).me()).toMatchObject({ name: 'Иван Петров', score: 1 })
  expect((await knock(IVAN)).refusal).toBe('seat_taken')

  await presenter.kick(2)
  expect([(await knock(ANNA)).refusal, (await knock(undefined, pass)).refusal]).toEqual(['kicked', 'kicked'])
  await presenter.release(2)
  expect((await knock(ANNA)).me()).toMatchObject({ name: 'Анна Белова', score: 0 })
  expect((await results()).participants.map(({ name, score }) => [name, score])).toEqual([
    ['Иван Петров', 1],
    ['Анна Белова', 0],
  ])
})

test.runIf(process.env.TEST_DATABASE_URL)(
  'a seat that moves to a phone on another node leaves the first',
  async () => {
    const { pass, knock, connect } = await openClass()
    const first = await knock(ANNA)
    expect(await (await connect(undefined, await server.secondNode())).join('', undefined, pass)).toBeNull()
    await becomes(first, 'guest')
  },
)

test('a phone that goes from one released seat to another keeps that one after a restart', async () => {
  const { presenter, knock, connect } = await openClass()
  await knock(ANNA)
  const tablet = await knock(IVAN)
  for (const seat of [1, 2]) await presenter.release(seat)
  expect(await tablet.join('', ANNA)).toBeNull()
  tablet.close()
  await server.restart()
  expect((await connect(tablet.token)).me().name).toBe('Анна Белова')
})

test('a corrected address keeps its seat and attendance, and only admitted seats attend', async () => {
  const { teacher, params, presenter, anna, pass, knock } = await openClass({ waitingRoom: true })
  const attended = async () =>
    (await teacher.call(calls.getGroupStat, { params, query: {} })).members.map((member) => member.attended)
  for (const email of [ANNA, IVAN]) await knock(email)
  expect(await attended()).toEqual([0, 0])
  await presenter.admit(true, 1, 2)
  await presenter.kick(2)
  await teacher.call(editGroupMember, { params, body: { ...anna, email: 'belova@school.example' } })
  expect(await attended()).toEqual([1, 0])
  expect([(await knock('belova@school.example')).refusal, (await knock(undefined, pass)).me().name]).toEqual([
    'seat_taken',
    'Анна Белова',
  ])
})

test('an anonymous session checks the list and keeps nobody’s address', async () => {
  const { presenter, knock, results } = await openClass({ anonymous: true })
  expect([(await knock('who@school.example')).refusal, (await knock(ANNA)).refusal]).toEqual([
    'not_member',
    null,
  ])
  expect((await results()).participants).toMatchObject([{ name: '🦊 1', email: null }])
  expect(await presenter.release(1)).toBe('stale')
})

test('the access code and personal links lead to open sessions, until they are replaced', async () => {
  const { teacher, params, session, presenter, anna, pass, deckId } = await openClass()
  await teacher.call(createSession, { body: { id_presentation: deckId } })
  const { code } = await teacher.call(calls.getGroup, { params })
  const sessions = [
    { code: session.code, name: 'Test deck', mode: 'managed', date_start: null, date_end: null },
  ]
  expect(await door(code)).toEqual({ groupName: '7 Б', memberName: null, sessions })
  await teacher.call(calls.renewGroupCode, { params })
  await expect(door(code)).rejects.toMatchObject({ status: 404 })
  await presenter.finish()
  expect(await door(pass)).toEqual({ groupName: '7 Б', memberName: 'Анна Белова', sessions: [] })
  await teacher.call(editGroupMember, { params, body: { ...anna, renew_link: true } })
  await expect(door(pass)).rejects.toMatchObject({ status: 404 })
})

test('a restart stays the group’s, attendance counts a session once, and a deleted session sends everyone away', async () => {
  const { teacher, params, session, knock, deckId } = await openClass()
  await knock(ANNA)
  await teacher.call(restartSession, { query: { session_id: session.id } })
  expect((await knock('who@school.example')).refusal).toBe('not_member')
  const phone = await knock(ANNA)
  expect(await teacher.call(calls.getGroupStat, { params, query: {} })).toMatchObject({
    sessionCount: 1,
    members: [
      { email: ANNA, attended: 1 },
      { email: IVAN, attended: 0, date_start: null },
    ],
  })
  expect(
    (await teacher.call(calls.listGroupPresentations, { params, query: {} })).presentations,
  ).toMatchObject([{ id: deckId }])
  const listed = async () => (await teacher.call(calls.listGroupSessions, { params, query: {} })).sessions
  expect(await listed()).toMatchObject([{ id: session.id, groupName: '7 Б' }])
  await teacher.call(calls.deleteGroupSessions, { params, body: { id: session.id } })
  await until(phone.store, ({ status }) => status === 'not_found')
  expect(await listed()).toEqual([])
})

test('a deleted group’s session keeps its results and never opens to everyone', async () => {
  const { teacher, params, session, knock, results } = await openClass()
  await knock(ANNA)
  await teacher.call(calls.deleteGroups, { body: params })
  expect([(await knock(IVAN)).refusal, (await results()).totalCount]).toEqual(['not_member', 1])
  await expect(teacher.call(restartSession, { query: { session_id: session.id } })).rejects.toMatchObject({
    code: 'group_not_found',
  })
})

test('a session cannot be for an empty group, or for someone else’s', async () => {
  const [me, other] = [await server.account(), await server.account()]
  const launch = async (id_user_group) =>
    me.call(createSession, { body: { id_presentation: await me.createDeck(QUIZ), id_user_group } })
  await expect(launch(await me.createGroup())).rejects.toMatchObject({ code: 'group_empty' })
  await expect(launch(await other.createGroup([`Анна Белова ${ANNA}`]))).rejects.toMatchObject({
    code: 'group_not_found',
  })
})

test('guessing access codes is limited', async () => {
  for (let guess = 0; guess < WRONG_CODES_PER_ADDRESS; guess++) await door('00000000').catch(() => {})
  await expect(door('00000001')).rejects.toMatchObject({ code: 'too_many_attempts' })
})

test('a batch of newcomers with names of many words does not keep a member out', async () => {
  const { teacher, params } = await openClass()
  await teacher.call(addGroupMember, { params, body: { surname: 'Ким', name: 'Алёна' } })
  // More words in all than a statement can have parameters.
  const crowd = Array.from({ length: 2000 }, (_, at) => ({
    name: Array.from({ length: 40 }, (_, word) => at * 40 + word).join(' '),
  }))
  const kim = { name: 'Алёна Ким' }
  const roster = await loadRoster(server.services.db, params.id, [...crowd, kim])
  expect([roster(crowd[0]), roster(kim)]).toMatchObject(['name_unlisted', kim])
})
