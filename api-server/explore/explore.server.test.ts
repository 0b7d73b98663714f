import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { createAccount, question } from '#e2e/harness/api.ts'
import { draft, EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { content, words } from '#e2e/harness/slides.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { listPublic, previewPublic } from '#schema/api/explore.ts'
import { copyPresentation, listLibrary } from '#schema/api/library.ts'
import { listSlides, renamePresentation } from '#schema/api/presentations.ts'
import { checkLaunch } from '#schema/api/sessions.ts'
import { setVisible } from '#schema/api/settings.ts'
import { readyMade } from '#schema/db/decks.ts'
import { pictureUrl } from '#schema/picture.ts'
import { sweepFiles, UNUSED_FILE_DAYS } from '../media/pictures.ts'
import { readyMadeDecks } from './ready-made/catalogue.ts'

const server = await testServer()

const explore = async (user, query = {}) =>
  (await user.call(listPublic, { query: { limit: 100, ...query } })).presentations
const copy = async (user, id, query = {}) => (await user.call(copyPresentation, { params: { id }, query })).id
const slidesOf = async (user, presentation_id) =>
  (await user.call(listSlides, { query: { presentation_id } })).slides

async function publish(owner, slides, name, settings?) {
  const id = await owner.createDeck(slides, name, settings)
  await owner.call(setVisible, { body: { id, visible: true } })
  return id
}

test('ready-made decks come in the user’s language, once, however many ask at the same time', async () => {
  const [russian, english] = [await server.account(), await createAccount(server.origin, 'Ann', 'en')]
  const lists = await Promise.all([explore(russian), explore(english), explore(russian, { language: 'en' })])
  const shipped = (language) => readyMadeDecks(language).map(({ name }) => name)
  expect(lists.map((list) => list.map(({ name }) => name))).toEqual([
    shipped('ru'),
    shipped('en'),
    shipped('en'),
  ])
  expect((await russian.call(listLibrary, { query: {} })).totalCount).toBe(0)
  await expect(
    russian.call(renamePresentation, { body: { id: lists[0][0].id }, query: { name: 'Моя' } }),
  ).rejects.toMatchObject({ status: 403 })
})

test('a copy of each one has its keys and notes, and is ready to run', async () => {
  const me = await server.account()
  for (const { id, slideCount } of await explore(me)) {
    const presentation_id = await copy(me, id)
    expect((await me.call(checkLaunch, { query: { presentation_id } })).unfinished).toEqual([])
    const slides = await slidesOf(me, presentation_id)
    expect([slides.length, slides.some(({ notes }) => notes)]).toEqual([slideCount, true])
  }
})

test('the tour’s picture is served, has Mars where the key says, and outlasts a sweep', async () => {
  const me = await server.account()
  const slides = await slidesOf(me, await copy(me, (await explore(me))[0].id))
  const { picture, areas } = slides.find(({ settings }) => settings.areas).settings
  server.travel((UNUSED_FILE_DAYS + 1) * 86_400_000)
  await sweepFiles(server.services)
  const file = Buffer.from(await (await fetch(server.origin + pictureUrl(picture))).arrayBuffer())
  const [{ x, y, width, height }] = areas
  const middle = { left: x + width / 2, top: y + height / 2, width: 1, height: 1 }
  const [red, green, blue] = await sharp(file)
    .resize(1000, 1000, { fit: 'fill' })
    .extract(middle)
    .raw()
    .toBuffer()
  expect(red).toBeGreaterThan(green + blue)
})

test('a release that changes a ready-made deck replaces it, and copies stay', async () => {
  const me = await server.account()
  const [before, second] = await explore(me)
  const mine = await copy(me, before.id)
  await server.services.db
    .update(readyMade)
    .set({ hash: 'of an earlier release' })
    .where(eq(readyMade.deckId, before.id))
  await server.restart()
  const after = await explore(me)
  expect([after[0].name, after[0].id === before.id, after[1].id, after.length]).toEqual([
    before.name,
    false,
    second.id,
    readyMadeDecks('ru').length,
  ])
  expect(await slidesOf(me, mine)).toHaveLength(before.slideCount)
})

test('presenting a public deck again takes the same copy, until that is edited', async () => {
  const me = await server.account()
  const [{ id }] = await explore(me)
  const first = await copy(me, id, { reuse: 'true' })
  expect(await copy(me, id, { reuse: 'true' })).toBe(first)
  await me.call(renamePresentation, { body: { id: first }, query: { name: 'Своя' } })
  expect(await copy(me, id, { reuse: 'true' })).not.toBe(first)
})

test('public decks are found by category and by Russian word forms, and never by what is secret', async () => {
  const [author, me] = [await server.account('Автор'), await server.account()]
  const slides = [
    { ...question('Где зимуют выхухоли?', ['=Вноре', 'Нигде']), notes: 'шпаргалка' },
    { ...question('Черновичок', ['=А', 'Б']), hidden: true },
    content(words('невидимка', { hidden: true })),
  ]
  const id = await publish(author, slides, 'Редкие зверьки')
  await author.createDeck(slides, 'Редкие зверьки, частная')
  const found = async (query) => (await explore(me, query)).map((deck) => deck.id)
  for (const search of ['редкий зверёк', 'ЗВЕРЬКАМИ', 'про выхухоль'])
    expect(await found({ search })).toEqual([id])
  for (const search of ['Вноре', 'шпаргалка', 'Черновичок', 'невидимка'])
    expect(await found({ search })).toEqual([])
  expect([(await found({ category: 5 })).at(-1), await found({ category: 1, search: 'зверьки' })]).toEqual([
    id,
    [],
  ])
  expect(await explore(me, { search: 'зверьки' })).toMatchObject([{ ownerName: 'Автор', copy_keys: false }])
  expect(JSON.stringify(await me.call(previewPublic, { query: { presentation_id: id } }))).not.toMatch(
    /шпаргалка|Черновичок|невидимка|correct/,
  )
  expect((await explore(me, { search: 'планетами' })).length).toBeGreaterThan(0)
})

test('a preview shows the right answers exactly where a copy would have them', async () => {
  const [author, me] = [await server.account(), await server.account()]
  const slides = [{ ...draft('open', 'Столица Австралии?', ['=Канберра']), notes: 'Заметка' }]
  const shown = async (presentation_id) =>
    JSON.stringify(await me.call(previewPublic, { query: { presentation_id } }))
  const told = async (copyKeys) =>
    (await shown(await publish(author, slides, 'Столицы', { copyKeys }))).match(/Канберра|Заметка/g)
  expect([await told(false), await told(true)]).toEqual([null, ['Канберра']])
})

test('a copy of a public deck has its keys only if the author allows that, and never its notes', async () => {
  const [author, me] = [await server.account(), await server.account()]
  const slides = [
    { ...EVERY_TYPE['multiple-choice'], notes: 'Заметка' },
    EVERY_TYPE.open,
    { ...EVERY_TYPE.binary, hidden: true },
  ]
  const copied = async (copyKeys) =>
    (await slidesOf(me, await copy(me, await publish(author, slides, 'Ключи', { copyKeys })))).map(
      ({ notes, survey }) => [
        notes,
        survey.flatMap(({ options }) => options.filter(({ value }) => value).map((option) => option.content)),
      ],
    )
  expect(await copied(false)).toEqual([
    ['', []],
    ['', []],
  ])
  expect(await copied(true)).toEqual([
    ['', ['Юпитер']],
    ['', ['Ёлка', 'Ель']],
  ])
})
