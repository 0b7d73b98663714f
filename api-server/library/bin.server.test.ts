import sharp from 'sharp'
import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { until } from '#e2e/harness/live.ts'
import { choose, openRoom } from '#e2e/harness/room.ts'
import { content } from '#e2e/harness/slides.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { listPublic } from '#schema/api/explore.ts'
import { uploadPicture } from '#schema/api/files.ts'
import * as calls from '#schema/api/library.ts'
import { getPresentation, listSlides } from '#schema/api/presentations.ts'
import { checkCode } from '#schema/api/sessions.ts'
import { setVisible } from '#schema/api/settings.ts'
import { createShareLink, getSharedDeck, shareWith } from '#schema/api/sharing.ts'
import { sweepFiles } from '../media/pictures.ts'
import { sweepBin } from './bin.ts'

const server = await testServer()
const DAY_MS = 86_400_000
const QUIZ = [question('Два и два?', ['=4', '5'])]

const binOf = async (user) =>
  (await user.call(calls.listBin, { query: {} })).presentations.map(({ id }) => id)

test('a deck in the bin is out of everyone’s reach, and comes back with its people, links, session and points', async () => {
  const [owner, editor] = [await server.account(), await server.account()]
  const room = await openRoom(owner, QUIZ)
  const { deckId: id } = room
  const query = { presentation_id: id }
  await owner.call(shareWith, { body: { ...query, email: editor.user.email, role: 'editor' } })
  await owner.call(setVisible, { body: { id, visible: true } })
  const { code } = await owner.call(createShareLink, { query })
  const phone = await room.join('Аня')
  await room.presenter.show(0)
  await choose(phone, '4')

  const reach = () =>
    Promise.all([
      ...[owner, editor].map(async (user) => (await user.fetch(getPresentation, { query })).ok),
      server.guest.fetch(getSharedDeck, { query: { code } }).then(({ ok }) => ok),
      server.guest.fetch(checkCode, { query: { session_code: room.session.code } }).then(({ ok }) => ok),
      editor.call(calls.listLibrary, { query: {} }).then(({ totalCount }) => totalCount > 0),
      editor.call(listPublic, { query: { search: 'Test deck' } }).then(({ totalCount }) => totalCount > 0),
    ])
  await owner.call(calls.deletePresentations, { body: { id: [id] } })
  expect(await reach()).toEqual(Array(6).fill(false))
  await until(phone.store, ({ status }) => status === 'not_found')
  await until(room.presenter.store, ({ status }) => status === 'forbidden')
  expect([await binOf(owner), await binOf(editor)]).toEqual([[id], []])

  await owner.call(calls.restorePresentations, { body: { id } })
  expect(await reach()).toEqual(Array(6).fill(true))
  expect((await room.connect(phone.token)).me()).toMatchObject({ name: 'Аня', score: 1 })
})

test('deleting several is all or nothing', async () => {
  const me = await server.account()
  const id = [await me.createDeck(), await (await server.account()).createDeck()]
  await expect(me.call(calls.deletePresentations, { body: { id } })).rejects.toMatchObject({
    code: 'deck_not_found',
  })
  expect(await binOf(me)).toEqual([])
})

test('only what is in my bin can be erased, one deck or all', async () => {
  const [me, other] = [await server.account(), await server.account()]
  const [kept, first, second, theirs] = [
    await me.createDeck(),
    await me.createDeck(),
    await me.createDeck(),
    await other.createDeck(),
  ]
  await me.call(calls.deletePresentations, { body: { id: [first, second] } })
  await other.call(calls.deletePresentations, { body: { id: theirs } })
  await expect(me.call(calls.erasePresentations, { body: { id: kept } })).rejects.toMatchObject({
    status: 404,
  })
  await me.call(calls.erasePresentations, { body: { id: first } })
  expect(await binOf(me)).toEqual([second])
  await me.call(calls.erasePresentations, { body: { all: true } })
  expect([
    await binOf(me),
    await binOf(other),
    (await me.call(calls.listLibrary, { query: {} })).totalCount,
  ]).toEqual([[], [theirs], 1])
})

test('the bin keeps a deck for 30 days, and a copy keeps its pictures after the original is erased', async () => {
  const me = await server.account()
  const upload = async (background) => {
    const png = await sharp({ create: { width: 4, height: 4, channels: 3, background } })
      .png()
      .toBuffer()
    return me.call(uploadPicture, { file: new File([png], 'a.png'), query: {} })
  }
  const pictures = [await upload('red'), await upload('blue')]
  const id = await Promise.all(
    pictures.map((picture) =>
      me.createDeck([{ ...content({ kind: 'image', file: picture.id }), notes: 'Заметка' }], 'Картинка'),
    ),
  )
  const copy = await me.call(calls.copyPresentation, { params: { id: id[0] }, query: {} })
  expect(await me.call(getPresentation, { query: { presentation_id: copy.id } })).toMatchObject({
    name: 'Картинка (копия)',
    visible: false,
  })
  expect((await me.call(listSlides, { query: { presentation_id: copy.id } })).slides).toMatchObject([
    { notes: 'Заметка' },
  ])
  await me.call(calls.deletePresentations, { body: { id } })

  const served = () => Promise.all(pictures.map(async ({ url }) => (await fetch(server.origin + url)).ok))
  const after = async (days) => {
    server.travel(days * DAY_MS)
    await sweepBin(server.services)
    await sweepFiles(server.services)
    server.travel(-days * DAY_MS)
    return [(await binOf(me)).length, await served()]
  }
  expect(await after(29.9)).toEqual([2, [true, true]])
  expect(await after(30.1)).toEqual([0, [true, false]])
})
