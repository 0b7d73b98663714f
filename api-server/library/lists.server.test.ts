import { describe, expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import * as calls from '#schema/api/library.ts'
import { renamePresentation } from '#schema/api/presentations.ts'
import { createSession, listSessions, restartSession } from '#schema/api/sessions.ts'
import { shareWith } from '#schema/api/sharing.ts'

const server = await testServer()

const names = ({ presentations }) => presentations.map(({ name }) => name)
const library = async (user, query = {}) => names(await user.call(calls.listLibrary, { query }))
const inFolder = async (user, id) =>
  names(await user.call(calls.listFolderPresentations, { params: { id }, query: {} }))
const deck = (user, name, slides?) => user.createDeck(slides, name)
const folder = async (user, name) => (await user.call(calls.createFolder, { body: { name } })).id
const move = (user, id, presentation_id) =>
  user.call(calls.moveIntoFolder, { params: { id }, query: { presentation_id } })
const share = (owner, presentation_id, { user }) =>
  owner.call(shareWith, { body: { presentation_id, email: user.email, role: 'reader' } })

describe('the library', () => {
  test('decks and folders are one list, in every order', async () => {
    const me = await server.account()
    const first = await deck(me, 'Урок 10')
    await folder(me, 'ёжики')
    await deck(me, 'Apple')
    await deck(me, 'Урок 2')
    await folder(me, '«Азбука»')
    await me.call(renamePresentation, { body: { id: first }, query: { name: 'урок 11' } })

    const byName = ['«Азбука»', 'ёжики', 'Урок 2', 'урок 11', 'Apple']
    const byDate = ['«Азбука»', 'Урок 2', 'Apple', 'ёжики', 'урок 11']
    expect(await library(me, { sort: 'name' })).toEqual(byName)
    expect(await library(me, { sort: 'name-reverse' })).toEqual(byName.toReversed())
    expect(await library(me)).toEqual(byDate)
    expect(await library(me, { sort: 'date_creation-reverse' })).toEqual(byDate.toReversed())
    for (const sort of ['last_modified', 'unknown']) expect((await library(me, { sort }))[0]).toBe('урок 11')
    expect(names(await me.call(calls.listRecent, { query: {} }))).toEqual(['урок 11', 'Урок 2', 'Apple'])
  })

  test('it has ten a page, and the pages hold everything once', async () => {
    const me = await server.account()
    for (let at = 0; at < 12; at++) await (at % 3 ? deck : folder)(me, 'Одно имя')
    const pages = await Promise.all(
      [1, 2, 3].map((page) => me.call(calls.listLibrary, { query: { page, sort: 'name' } })),
    )
    expect(pages.map(({ presentations, totalCount }) => [presentations.length, totalCount])).toEqual([
      [10, 12],
      [2, 12],
      [0, 12],
    ])
    expect(
      new Set(pages.flatMap(({ presentations }) => presentations.map(({ type, id }) => type + id))).size,
    ).toBe(12)
  })

  test('a search finds word forms and parts of names, inside folders too, and takes any text as text', async () => {
    const me = await server.account()
    const space = await folder(me, 'Космос')
    await move(
      me,
      space,
      await deck(me, 'Солнечная система', [question('Какая планета самая большая?', ['=Юпитер', 'Марс'])]),
    )
    await deck(me, 'Ёлочные игрушки: 100% 🎄')
    await deck(me, 'Cats and dogs')
    const found = (search) => library(me, { search })
    for (const search of ['СОЛНЕЧНОЙ системы', 'систему солнечную', 'нечн', 'о планетах'])
      expect(await found(search)).toEqual(['Солнечная система'])
    for (const search of ['елочная', '%', '🎄', '100'])
      expect(await found(search)).toEqual(['Ёлочные игрушки: 100% 🎄'])
    expect([await found('dog cat'), await found('космо')]).toEqual([['Cats and dogs'], ['Космос']])
    for (const search of ['_', "'); -- \\", 'a:* | !(', '\0?', 'Юпитер'])
      expect(await found(search)).not.toContain('Солнечная система')
  })

  test('"shared with me" has only that, and a reader can give a deck up', async () => {
    const [me, colleague] = [await server.account(), await server.account()]
    await deck(me, 'Моя')
    const id = await deck(colleague, 'Чужая')
    await share(colleague, id, me)
    expect([await library(me, { scope: 'mine' }), await library(me, { scope: 'shared' })]).toEqual([
      ['Моя'],
      ['Чужая'],
    ])
    await me.call(calls.leavePresentations, { body: { id } })
    expect([await library(me), await library(colleague)]).toEqual([['Моя'], ['Чужая']])
  })

  test("a deck's history has every run of its sessions, in either order", async () => {
    const me = await server.account()
    const [id, other] = [await deck(me, 'Я'), await deck(me, 'Другая')]
    await me.call(createSession, { body: { id_presentation: other } })
    const session = await me.call(createSession, { body: { id_presentation: id } })
    await me.call(renamePresentation, { body: { id }, query: { name: 'А' } })
    await me.call(restartSession, { query: { session_id: session.id } })
    const history = async (sort) =>
      (await me.call(listSessions, { query: { presentation_id: id, sort } })).sessions.map(
        ({ name, run, running }) => [name, run, running],
      )
    const latestFirst = [
      ['А', 2, true],
      ['Я', 1, false],
    ]
    expect([await history('date_start'), await history('name')]).toEqual([latestFirst, latestFirst])
    for (const sort of ['date_start-reverse', 'name-reverse'])
      expect(await history(sort)).toEqual(latestFirst.toReversed())
    expect(await me.call(listSessions, { query: { presentation_id: id, page: 2 } })).toEqual({
      sessions: [],
      totalCount: 2,
    })
  })
})

describe('folders', () => {
  test('a deck moves in, between and out, and a folder shows what it holds', async () => {
    const me = await server.account()
    const [a, b, id] = [await folder(me, 'А'), await folder(me, 'Б'), await deck(me, 'Дроби')]
    await move(me, a, id)
    await move(me, b, id)
    await me.call(calls.renameFolder, { params: { id: b }, body: { name: ' В ' } })
    expect((await me.call(calls.listLibrary, { query: {} })).presentations).toMatchObject([
      { type: 'folder', name: 'В', presentationCount: 1, covers: [{}] },
      { type: 'folder', name: 'А', presentationCount: 0 },
    ])
    expect(await me.call(calls.listFolderPresentations, { params: { id: b }, query: {} })).toMatchObject({
      ...{ folderName: 'В', totalCount: 1 },
      presentations: [{ id, id_folder: b }],
    })
    const movable = async (into) =>
      names(await me.call(calls.listOutsideFolder, { params: { id: into }, query: {} }))
    expect([await movable(a), await movable(b)]).toEqual([['Дроби'], []])
    await me.call(calls.moveOutOfFolder, { params: { id: b }, query: { presentation_id: id } })
    expect([await inFolder(me, b), await library(me, { sort: 'name' })]).toEqual([[], ['А', 'В', 'Дроби']])
  })

  test('a folder goes with or without my decks, and never takes a colleague’s', async () => {
    const [me, colleague] = [await server.account(), await server.account()]
    const [kept, gone] = [await folder(me, 'Остаётся'), await folder(me, 'Удаляется')]
    const theirs = await deck(colleague, 'Чужая')
    await share(colleague, theirs, me)
    await move(me, kept, await deck(me, 'Первая'))
    await move(me, gone, await deck(me, 'Вторая'))
    await move(me, gone, theirs)
    expect(await library(colleague)).toEqual(['Чужая'])

    await me.call(calls.removeFolder, { query: { folder_id: kept } })
    await me.call(calls.removeFolderWithPresentations, { params: { id: gone } })
    expect(await library(me, { sort: 'name' })).toEqual(['Первая', 'Чужая'])
    expect(names(await me.call(calls.listBin, { query: {} }))).toEqual(['Вторая'])
  })

  test("a folder needs a name, and cannot take a stranger's deck", async () => {
    const me = await server.account()
    await expect(folder(me, '  ')).rejects.toMatchObject({ code: 'folder_name_required' })
    await expect(folder(me, 'я'.repeat(256))).rejects.toMatchObject({ code: 'folder_name_long' })
    await expect(
      move(me, await folder(me, 'А'), await deck(await server.account(), 'Чужая')),
    ).rejects.toMatchObject({ code: 'deck_not_found' })
  })
})
