import { eq } from 'drizzle-orm'
import { expect, test, vi } from 'vitest'
import { Caller, PASSWORD, question } from '#e2e/harness/api.ts'
import { exportEnd, exportFile } from '#e2e/harness/exports.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { deleteAccount } from '#schema/api/account.ts'
import { signIn } from '#schema/api/auth.ts'
import { exportDeck, getExport, getExportFile } from '#schema/api/exports.ts'
import { removeMember, shareWith } from '#schema/api/sharing.ts'
import { exportJobs } from '#schema/db/exports.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { fileKeyOf, tendExports } from './expiry.ts'

const server = await testServer()
const SLIDES = [question('2 + 2', ['=4', '5'])]
const order = (presentation_id, type = 'ROSTRA') => ({
  body: { presentation_id, type, export_data: '<div>ignored</div>' },
})
const start = async (account, deckId, type?) =>
  (await account.call(exportDeck, order(deckId, type))).generationUuid
const change = (id, values) => server.services.db.update(exportJobs).set(values).where(eq(exportJobs.id, id))

const isStored = (id) => server.services.fileStore.get(fileKeyOf(id)).then(Boolean, () => false)

/** Keeps exports pending until the result is called. */
function holdExports() {
  const { fileStore } = server.services
  const put = fileStore.put.bind(fileStore)
  let release = () => {}
  const released = new Promise((resolve) => {
    release = resolve
  })
  vi.spyOn(fileStore, 'put').mockImplementation((...file) => released.then(() => put(...file)))
  return release
}

async function sharedDeck() {
  const [owner, reader] = [await server.account(), await server.account()]
  const deckId = await owner.createDeck(SLIDES, 'Счёт')
  await owner.call(shareWith, { body: { presentation_id: deckId, email: reader.user.email, role: 'reader' } })
  return { owner, reader, deckId }
}

test('a presentation has one export at a time, whoever asks, and the refusal names its format', async () => {
  const { owner, reader, deckId } = await sharedDeck()
  const release = holdExports()
  const tries = await Promise.allSettled([owner, owner, owner].map((account) => start(account, deckId)))
  const started = tries.flatMap(({ value }) => value ?? [])
  expect(started).toHaveLength(1)
  await expect(start(reader, deckId, 'pdf')).rejects.toMatchObject({
    status: 409,
    code: 'export_running',
    detail: expect.stringMatching(/ROSTRA$/),
  })
  const query = { generation_uuid: started[0] }
  expect(await owner.call(getExport, { query })).toMatchObject({
    status: 'pending',
    result: null,
    presentationId: deckId,
    presentationTitle: 'Счёт',
  })
  expect((await owner.fetch(getExportFile, { query })).status).toBe(404)
  release()
  expect((await exportEnd(owner, started[0])).status).toBe('ok')
  expect((await exportEnd(reader, await start(reader, deckId))).status).toBe('ok')
})

test('one user cannot fill the queue', async () => {
  const owner = await server.account()
  const release = holdExports()
  const ids = []
  while (ids.length < LIMITS.pendingExportsPerUser)
    ids.push(await start(owner, await owner.createDeck(SLIDES)))
  await expect(start(owner, await owner.createDeck(SLIDES))).rejects.toMatchObject({
    code: 'too_many_exports',
  })
  release()
  await exportEnd(owner, ids.at(-1))
})

test.each([
  ['Тест «Ёж» 猫 🎉 100%', 'Тест «Ёж» 猫 🎉 100%'],
  ['../a\\b: "c"; filename=x.exe', '.._a_b_ _c_; filename=x.exe'],
  ["It's (v1.2)", "It's (v1.2)"],
  // 255 bytes is the longest name that a disk takes.
  ['猫'.repeat(255), '猫'.repeat(80)],
])('%s downloads under its title', async (title, saved) => {
  const owner = await server.account()
  const { headers } = await exportFile(owner, exportDeck, order(await owner.createDeck(SLIDES, title)))
  const [, encoded] = /^attachment; filename="[\w .-]+"; filename\*=UTF-8''([\w%.!~-]+)$/.exec(
    headers.get('content-disposition'),
  )
  expect(decodeURIComponent(encoded)).toBe(`${saved}.rostra`)
})

test('a file with the right answers says so in its name', async () => {
  const owner = await server.account()
  const { body } = order(await owner.createDeck(SLIDES, 'Счёт'), 'PPTX')
  const { headers } = await exportFile(owner, exportDeck, { body: { ...body, with_answers: true } })
  expect(decodeURIComponent(headers.get('content-disposition'))).toMatch(/''С ответами — Счёт\.pptx$/)
})

test('a result is refused once its maker has lost the presentation', async () => {
  const { owner, reader, deckId } = await sharedDeck()
  const { id } = await exportFile(reader, exportDeck, order(deckId))
  await owner.call(removeMember, { query: { presentation_id: deckId, user_id: reader.user.id } })
  expect((await reader.fetch(getExportFile, { query: { generation_uuid: id } })).status).toBe(404)
})

test('a result expires, and its file is deleted', async () => {
  const owner = await server.account()
  const { id } = await exportFile(owner, exportDeck, order(await owner.createDeck(SLIDES)))
  server.travel((LIMITS.exportMinutes - 1) * 60_000)
  await tendExports(server.services)
  expect(await isStored(id)).toBe(true)
  server.travel(60_000)
  const { accessToken } = await server.guest.call(signIn, {
    body: { email: owner.user.email, password: PASSWORD },
  })
  await expect(exportEnd(new Caller(server.origin, accessToken), id)).rejects.toMatchObject({
    code: 'export_not_found',
  })
  await tendExports(server.services)
  expect(await isStored(id)).toBe(false)
})

test("a deleted account's results go, and so do others' exports of its decks", async () => {
  const { owner, reader, deckId } = await sharedDeck()
  const ids = []
  for (const [account, deck] of [
    [owner, deckId],
    [reader, deckId],
    [reader, await reader.createDeck(SLIDES)],
  ])
    ids.push((await exportFile(account, exportDeck, order(deck))).id)
  await owner.call(deleteAccount, { body: { password: PASSWORD } })
  await tendExports(server.services)
  expect(await Promise.all(ids.map(isStored))).toEqual([false, false, true])
})

test('a failure ends the export with an error, and another can start', async () => {
  const owner = await server.account()
  const deckId = await owner.createDeck(SLIDES)
  vi.spyOn(server.services.fileStore, 'put').mockRejectedValueOnce(new Error('ENOSPC'))
  expect(await exportEnd(owner, await start(owner, deckId))).toMatchObject({
    status: 'error',
    result: null,
    error: { code: 'export_failed' },
  })
  expect((await exportEnd(owner, await start(owner, deckId))).status).toBe('ok')
})

test('a worker that overruns its time is ended, and the error says so', async () => {
  const owner = await server.account()
  const { startWorker } = server.services
  vi.spyOn(server.services, 'startWorker').mockImplementation((name, offered, limits) =>
    startWorker(name, offered, { ...limits, timeMs: 1 }),
  )
  expect((await exportEnd(owner, await start(owner, await owner.createDeck(SLIDES)))).error.code).toBe(
    'export_too_large',
  )
})

test('a job that has brought its server down three times is given up', async () => {
  const owner = await server.account()
  const { id } = await exportFile(owner, exportDeck, order(await owner.createDeck(SLIDES)))
  await change(id, { status: 'pending', attempts: 3, heldUntil: new Date(0), expiresAt: null })
  expect((await exportEnd(owner, id)).error.code).toBe('export_failed')
})

test('an export that a stopping server was making is finished by the next', async () => {
  const owner = await server.account()
  const spawned = vi.spyOn(server.services, 'startWorker')
  const id = await start(owner, await owner.createDeck(SLIDES), 'PDF')
  await vi.waitFor(() => expect(spawned).toHaveBeenCalled(), { interval: 1, timeout: 15_000 })
  await server.restart()
  const respawned = vi.spyOn(server.services, 'startWorker')
  expect((await exportEnd(owner, id)).status).toBe('ok')
  expect(respawned).toHaveBeenCalledOnce()
})

test('an unknown format is refused by name', async () => {
  const owner = await server.account()
  await expect(start(owner, await owner.createDeck(SLIDES), 'ODP')).rejects.toMatchObject({
    status: 400,
    detail: expect.stringContaining('type'),
  })
})
