import { eq } from 'drizzle-orm'
import { strFromU8, unzipSync } from 'fflate'
import { afterAll, expect, test } from 'vitest'
import * as Y from 'yjs'
import { COMPACT_AFTER_ROWS } from '#collab-server/decks/deck-log.ts'
import { startModelFake } from '#e2e/fakes/model.ts'
import { ended, listSlide, MATERIAL } from '#e2e/harness/ai.ts'
import { createMailedAccount, PASSWORD, question } from '#e2e/harness/api.ts'
import { commentedDeck, countsOf } from '#e2e/harness/commented-deck.ts'
import { exportFile } from '#e2e/harness/exports.ts'
import { until } from '#e2e/harness/live.ts'
import { enterRoom } from '#e2e/harness/room.ts'
import { startSmtp } from '#e2e/harness/smtp.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { deleteAccount, downloadAccount } from '#schema/api/account.ts'
import { getAiReport, startAiReport } from '#schema/api/ai-report.ts'
import { listCommenters } from '#schema/api/comments.ts'
import { previewPublic } from '#schema/api/explore.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { copyPresentation } from '#schema/api/library.ts'
import { listSlides } from '#schema/api/presentations.ts'
import { createSession } from '#schema/api/sessions.ts'
import { setVisible } from '#schema/api/settings.ts'
import { createShareLink, getSharedDeck } from '#schema/api/sharing.ts'
import { listTemplateSlides } from '#schema/api/templates.ts'
import { getVersion, listVersions, saveVersion } from '#schema/api/versions.ts'
import { decks } from '#schema/db/decks.ts'
import {
  addComment,
  deleteComment,
  deleteThread,
  editComment,
  resolveThread,
} from '#schema/deck/commands/comments.ts'
import { renameDeck } from '#schema/deck/commands/deck.ts'
import { commentsOf, readThreads } from '#schema/deck/comments.ts'
import { COMMENTS_DROPPED } from '#schema/deck/sync.ts'
import { LIMITS } from '#schema/plans/limits.ts'

const [smtp, model] = [await startSmtp(), await startModelFake()]
const server = await testServer({
  ...model.settings,
  SMTP_URL: smtp.url,
  PUBLIC_URL: 'https://quiz.example.org',
})
afterAll(smtp.close)
afterAll(model.close)

const account = (name) => createMailedAccount(server.origin, smtp, name)
const textsIn = (doc) => readThreads(doc).flatMap(({ comments }) => comments.map(({ text }) => text))

async function storedDoc(id) {
  const doc = new Y.Doc()
  await server.services.deckLog.replay(doc, id, 0)
  return doc
}

test("an acknowledged comment is stored, and reaches editors and readers, while a reader's is not taken", async () => {
  const { id, owner, invite } = await commentedDeck(account)
  const [editor, reader] = [await invite('Олег'), await invite('Вера', 'reader')]
  await editor.say('Why?')
  expect(textsIn(await storedDoc(id))).toEqual(['Why?'])
  await expect.poll(() => [owner, reader].map(({ doc }) => textsIn(doc))).toEqual([['Why?'], ['Why?']])
  const answered = new Promise((resolve) => reader.provider.on('message', resolve))
  addComment(reader.doc, reader.by, { slideId: reader.slideId }, 'Me too')
  await answered
  await owner.say('Because')
  expect(textsIn(await storedDoc(id)).sort()).toEqual(['Because', 'Why?'])
})

test("what is written under another's name reaches nobody, and the rest of the update is kept", async () => {
  const { id, query, owner, invite } = await commentedDeck(account)
  const editor = await invite('Олег')
  await owner.say('Why?')
  await expect.poll(() => textsIn(editor.doc)).toEqual(['Why?'])
  const heard = []
  owner.doc.on('update', (update) => heard.push(Buffer.from(update).toString()))
  editor.doc.transact(() => {
    resolveThread(editor.doc, owner.by, readThreads(editor.doc)[0].id)
    addComment(editor.doc, owner.by, { slideId: editor.slideId }, 'I resign')
    addComment(editor.doc, { ...editor.by, at: Date.now() }, { slideId: editor.slideId }, 'Honest')
    renameDeck(editor.doc, 'Renamed')
  })
  await editor.saved()
  for (const doc of [await storedDoc(id), owner.doc, editor.doc]) {
    await expect.poll(() => textsIn(doc)).toEqual(['Why?', 'Honest'])
    expect(readThreads(doc)[0].resolution).toBeNull()
  }
  expect([owner.deck().name, heard.join().includes('I resign')]).toEqual(['Renamed', false])

  editComment(editor.doc, owner.by, readThreads(editor.doc)[0].comments[0].id, 'I resign')
  await editor.saved()
  expect(textsIn(await storedDoc(id))).not.toContain('I resign')
  expect((await owner.call(listCommenters, { query })).commenters.map(({ name }) => name)).toEqual([
    'Мария',
    'Олег',
  ])
})

test("only the owner removes another's comment, and the rest of an editor's update is kept", async () => {
  const { id, owner, invite } = await commentedDeck(account)
  const editor = await invite('Олег')
  await owner.say('Why?')
  const [thread] = readThreads(owner.doc)
  await expect.poll(() => textsIn(editor.doc)).toEqual(['Why?'])
  async function expectEverywhere(texts) {
    await Promise.all([owner.saved(), editor.saved()])
    for (const doc of [await storedDoc(id), owner.doc, editor.doc])
      await expect.poll(() => textsIn(doc)).toEqual(texts)
  }
  await editor.say('Mine', thread.id)
  editor.doc.transact(() => {
    deleteThread(editor.doc, thread.id)
    renameDeck(editor.doc, 'Renamed')
  })
  await expectEverywhere(['Why?'])
  expect(owner.deck().name).toBe('Renamed')
  const [{ key, ...same }] = readThreads(editor.doc)[0].comments
  expect(thread.comments[0]).toMatchObject(same)

  // A write over its key, from a document that never had it, names no deletion.
  const blind = new Y.Doc()
  blind.clientID = 2 ** 32 - 1
  commentsOf(blind).set(key, 'Gone')
  editor.provider.documentUpdateHandler(Y.encodeStateAsUpdate(blind), null)
  await expectEverywhere(['Why?'])

  await editor.say('Mine again', thread.id)
  await expectEverywhere(['Why?', 'Mine again'])
  deleteComment(owner.doc, readThreads(owner.doc)[0].comments[1].id)
  await expectEverywhere(['Why?'])
})

test('a full deck still takes what was written offline, and past that margin only the comments are lost', async () => {
  const { id, owner, invite } = await commentedDeck(account)
  const editor = await invite('Олег')
  const told = []
  editor.provider.on('stateless', ({ payload }) => told.push(payload))
  const flood = ({ doc, by, slideId }, text, count) =>
    doc.transact(() => {
      const comment = { kind: 'comment', threadId: text, slideId, text, at: by.at }
      for (let n = 0; n < count; n++) commentsOf(doc).set(`${by.authorId}.${text}${n}.r`, comment)
      renameDeck(doc, text)
    })
  const count = async () => textsIn(await storedDoc(id)).length
  const most = LIMITS.commentsPerDeck + LIMITS.offlineComments
  flood(owner, 'full', LIMITS.commentsPerDeck)
  await owner.saved()
  flood(editor, 'offline', LIMITS.offlineComments - 1)
  await editor.saved()
  expect([await count(), told]).toEqual([most - 1, []])

  flood(editor, 'surplus', 5)
  await editor.saved()
  expect([await count(), told, await countsOf(owner)]).toEqual([
    most,
    [COMMENTS_DROPPED],
    [LIMITS.offlineComments],
  ])
  expect((await server.services.deckLog.read(id)).name).toBe('surplus')
  await expect.poll(() => textsIn(editor.doc).length).toBe(most)
})

test("a colleague's comment that this node has yet to hear of is not taken for a forgery, nor is its deletion undone", async () => {
  const { id, owner, invite } = await commentedDeck(account)
  const editor = await invite('Олег')
  const elsewhere = await storedDoc(id)
  const before = Y.encodeStateVector(elsewhere)
  addComment(elsewhere, owner.by, { slideId: owner.slideId }, 'Why?')
  const update = Y.encodeStateAsUpdate(elsewhere, before)
  // As another node would, whose message on the bus is lost.
  await server.services.deckLog.append(id, update, owner.user.id, {
    forged: [],
    written: [],
    onlyComments: true,
  })
  Y.applyUpdate(editor.doc, update)
  await editor.saved()
  expect([textsIn(await storedDoc(id)), await countsOf(owner)]).toEqual([['Why?'], []])

  commentsOf(elsewhere).clear()
  const deletion = Y.encodeStateAsUpdate(elsewhere, Y.encodeStateVector(elsewhere))
  await server.services.deckLog.append(id, deletion, owner.user.id, { written: [], onlyComments: true })
  Y.applyUpdate(editor.doc, deletion)
  await editor.saved()
  expect(textsIn(await storedDoc(id))).toEqual([])
})

test('comments do not change the date of a deck or make a version, and a long log of them is still folded', async () => {
  const { id, query, owner } = await commentedDeck(account)
  const { db, deckLog } = server.services
  const state = async () => {
    await deckLog.checkpoint(id)
    const [{ modifiedAt }] = await db.select().from(decks).where(eq(decks.id, id))
    return [modifiedAt, (await owner.call(listVersions, { query })).versions.length]
  }
  const before = await state()
  await owner.say('Why?')
  const [{ id: commentId }] = readThreads(owner.doc)[0].comments
  for (let n = 0; n < COMPACT_AFTER_ROWS; n++) editComment(owner.doc, owner.by, commentId, `Edit ${n}`)
  await expect.poll(() => owner.provider.hasUnsyncedChanges, { timeout: 20_000 }).toBe(false)
  expect(await state()).toEqual(before)
  expect([(await deckLog.updates(id)).length, textsIn(await storedDoc(id))]).toEqual([1, ['Edit 199']])
  owner.doc.transact(() => {
    commentsOf(owner.doc).clear()
    renameDeck(owner.doc, 'Renamed')
  })
  await owner.saved()
  expect((await state())[1]).toBe(before[1] + 1)
})

test("a deleted account's comments stay, and its name is nowhere", async () => {
  const { id, query, owner, invite } = await commentedDeck(account)
  const editor = await invite('Oleg')
  await editor.say('Why?')
  expect((await owner.call(listCommenters, { query })).commenters).toEqual([
    { id: editor.user.id, name: 'Oleg' },
  ])
  await editor.call(deleteAccount, { body: { password: PASSWORD } })
  expect([(await owner.call(listCommenters, { query })).commenters, textsIn(await storedDoc(id))]).toEqual([
    [],
    ['Why?'],
  ])
  expect(Buffer.concat(await server.services.deckLog.updates(id)).toString()).not.toContain('Oleg')
})

test('a comment is in nothing that is made from its deck', { timeout: 90_000 }, async () => {
  const { id, query, owner } = await commentedDeck(account, [
    question('OPENWORD', ['=A', 'B']),
    listSlide('OPENWORD', MATERIAL),
  ])
  for (const slide of owner.deck().slides)
    addComment(owner.doc, owner.by, { slideId: slide.id }, 'SECRETWORD')
  await owner.saved()
  expect(textsIn(await storedDoc(id))).toEqual(['SECRETWORD', 'SECRETWORD'])
  const stranger = await account('Гость')
  await owner.call(setVisible, { body: { id, visible: true } })
  const unzipped = (file) => Object.values(unzipSync(new Uint8Array(file))).map((bytes) => strFromU8(bytes))
  const exported = async (type) =>
    unzipped((await exportFile(owner, exportDeck, { body: { ...query, type } })).content)
  async function copyBy(user) {
    const copy = await user.call(copyPresentation, { params: { id }, query: {} })
    return Buffer.concat(await server.services.deckLog.updates(copy.id)).toString()
  }
  const outlets = {
    slides: () => stranger.call(listSlides, { query }),
    preview: () => stranger.call(previewPublic, { query }),
    template: () => stranger.call(listTemplateSlides, { query }),
    sharePage: async () =>
      server.guest.call(getSharedDeck, { query: await owner.call(createShareLink, { query }) }),
    publicCopy: () => copyBy(stranger),
    duplicate: () => copyBy(owner),
    pptx: () => exported('PPTX'),
    deckFile: () => exported('ROSTRA'),
    archive: async () => unzipped(await (await owner.fetch(downloadAccount, {})).arrayBuffer()),
    async version() {
      const { id: version_id } = await owner.call(saveVersion, { body: query })
      return Buffer.from(
        (await owner.call(getVersion, { query: { ...query, version_id } })).update,
        'base64',
      ).toString()
    },
    async phone() {
      const room = await enterRoom(owner, await owner.call(createSession, { body: { id_presentation: id } }))
      const phone = await room.join('Аня')
      await room.presenter.show(0)
      await until(phone.store, ({ stage }) => stage?.phase === 'question')
      return phone.heard()
    },
    async prompt() {
      const { generationUuid } = await owner.call(startAiReport, { body: { id_presentation: id } })
      await ended(() => owner.call(getAiReport, { query: { generation_uuid: generationUuid } }))
      return model.requests
    },
  }
  for (const [name, fetchIt] of Object.entries(outlets)) {
    const content = JSON.stringify(await fetchIt())
    expect([name, content.includes('OPENWORD'), content.includes('SECRETWORD')]).toEqual([name, true, false])
  }
  await expect(stranger.call(listCommenters, { query })).rejects.toMatchObject({ status: 403 })
})
