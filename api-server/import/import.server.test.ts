import { setTimeout as pause } from 'node:timers/promises'
import { eq } from 'drizzle-orm'
import { zipSync } from 'fflate'
import { expect, test, vi } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { contentOf, odpOf, page, title } from '#e2e/harness/odp-files.ts'
import { pdfOf, written } from '#e2e/harness/pdf-files.ts'
import { hasOffice } from '#e2e/harness/readers.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { getImport, startImport } from '#schema/api/imports.ts'
import { listLibrary } from '#schema/api/library.ts'
import { getPresentation, listPresentations } from '#schema/api/presentations.ts'
import { imports } from '#schema/db/imports.ts'
import { SKIP_REASONS } from '#schema/import/reasons.ts'
import { pictureUrl } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { runImport } from './run-import.ts'

const server = await testServer()
const start = async (caller, content, query = {}) =>
  (await caller.call(startImport, { file: new File([content], 'Урок 1.gift.txt'), query })).generationUuid
const status = (caller, generation_uuid) => caller.call(getImport, { query: { generation_uuid } })
async function ended(caller, id) {
  await expect.poll(async () => (await status(caller, id)).status).not.toBe('pending')
  return status(caller, id)
}
const imported = async (caller, content, query) => ended(caller, await start(caller, content, query))
const questions = (count) => Array.from({ length: count }, (_, n) => `Question ${n + 1}? {=yes ~no}`)
/** Leaves uploads pending, as a dead worker would. */
const stallQueue = () => vi.spyOn(server.services.jobs, 'enqueue').mockResolvedValue()

test('of 20 questions, 18 import and the 2 unsupported are listed by line with reasons', async () => {
  const owner = await server.account()
  const result = await imported(owner, ['How many? {#four}', ...questions(18), 'Which? {~a ~b}'].join('\n\n'))
  expect(result).toMatchObject({ status: 'ok', imported: 18, nextFrom: null })
  expect(result.skipped).toMatchObject([
    { where: 'line 1', reason: 'The answer to a numerical question is not a number', excerpt: 'How many?' },
    { where: 'line 39', reason: 'The right answer is not given' },
  ])
  expect(
    await owner.call(getPresentation, { query: { presentation_id: result.presentationId } }),
  ).toMatchObject({ name: 'Урок 1', slideCount: 18 })
})

test('of 20 questions in a table, 18 import and the 2 unsupported are listed by row with reasons', async () => {
  const rows = Array.from({ length: 18 }, (_, n) => `Question ${n + 1}?,Multiple Choice,yes,no,1`)
  const header = 'Question Text,Question Type,Option 1,Option 2,Correct Answer'
  const file = [header, 'Draw a cat,Draw,,,', ...rows, 'Which?,Multiple Choice,a,b,5'].join('\n')
  expect(await imported(await server.account(), file)).toMatchObject({
    imported: 18,
    skipped: [
      { where: 'row 2', reason: SKIP_REASONS.question_drawing },
      { where: 'row 21', reason: SKIP_REASONS.key_unknown },
    ],
  })
})

test('appended questions reach an open editor', async () => {
  const owner = await server.account()
  const presentation_id = await owner.createDeck([question('First', ['=a', 'b'])])
  const editor = await connectDeck(owner, presentation_id).saved()
  await imported(owner, questions(3).join('\n\n'), { presentation_id, from: 2 })
  await expect
    .poll(() => editor.deck().slides.map(({ title }) => title))
    .toEqual(['First', 'Question 2?', 'Question 3?'])
})

test('a PDF comes 15 pages at a time, with its pictures served and its words found by a search', async () => {
  const owner = await server.account()
  const sheet = (text) => ({
    size: [640, 20],
    content: written('Title', 9, [5, 9]) + written(text, 4, [5, 2]),
  })
  const file = pdfOf([...Array(15).fill(sheet('Mars')), sheet('Фотосинтез')])
  const found = async () => (await owner.call(listLibrary, { query: { search: 'фотосинтеза' } })).totalCount
  const { presentationId: presentation_id, ...first } = await imported(owner, file)
  expect(first).toMatchObject({ imported: 15, nextFrom: 16, skipped: [{ where: 'slide 16' }] })
  expect(await found()).toBe(0)
  expect(await imported(owner, file, { presentation_id, from: 16 })).toMatchObject({
    imported: 1,
    nextFrom: null,
  })
  await expect.poll(found).toBe(1)
  const [picture] = (await connectDeck(owner, presentation_id).saved()).deck().slides[15].elements
  expect((await fetch(server.origin + pictureUrl(picture.file))).headers.get('content-type')).toBe(
    'image/png',
  )
})

test('an ODP file is converted where LibreOffice is installed, and a cut-off one changes nothing', async () => {
  const owner = await server.account()
  const file = odpOf(contentOf(page(title('Планеты'))))
  const { presentationId: presentation_id, simplified } = await imported(owner, file)
  expect(simplified[0]).toMatchObject({ code: hasOffice ? 'office_converted' : 'office_missing' })
  expect(await imported(owner, file.subarray(0, -99), { presentation_id })).toMatchObject({
    error: { code: 'archive_damaged' },
  })
  expect(await owner.call(getPresentation, { query: { presentation_id } })).toMatchObject({ slideCount: 1 })
})

test('a file longer than a deck says where to go on from', async () => {
  const owner = await server.account()
  const file = questions(LIMITS.slidesPerDeck + 7).join('\n\n')
  const first = await imported(owner, file)
  expect(first).toMatchObject({
    imported: 500,
    nextFrom: 501,
    skipped: [{ code: 'deck_full', excerpt: 'Question 501?' }],
  })
  expect(await imported(owner, file, { from: 501, presentation_id: first.presentationId })).toMatchObject({
    error: { code: 'deck_full' },
  })
  expect(await imported(owner, file, { from: 501 })).toMatchObject({ imported: 7, nextFrom: null })
})

test.each([
  ['an empty file', '', 'file_empty'],
  ['a damaged spreadsheet', zipSync({ 'xl/workbook.xml': Buffer.from('{}') }), 'archive_damaged'],
  ['a letter', 'Dear colleague,\n\nhere are the questions.', 'no_questions_in_text'],
  ['a file of unsupported questions', 'How many? {#four}', 'no_questions'],
])('%s ends in an error that names the cause, and makes no presentation', async (_, content, code) => {
  const owner = await server.account()
  expect(await imported(owner, content)).toMatchObject({
    status: 'error',
    error: { code },
    presentationId: null,
  })
  expect((await owner.call(listPresentations, {})).totalCount).toBe(0)
})

test('an upload that is too large or missing is refused at once', async () => {
  const owner = await server.account()
  await expect(start(owner, 'x'.repeat(LIMITS.importBytes + 1))).rejects.toMatchObject({
    status: 413,
    code: 'file_too_large',
  })
  await expect(owner.call(startImport, {})).rejects.toMatchObject({ status: 400, code: 'file_required' })
})

test('an upload that pauses exactly at the limit is refused too, not cut short', async () => {
  const { accessToken } = await server.account()
  async function* parts() {
    yield Buffer.from('--b\r\nContent-Disposition: form-data; name="file"; filename="a.gift"\r\n\r\n')
    yield Buffer.alloc(LIMITS.importBytes, 'x')
    // The pause is the input: it makes the excess arrive in a chunk of its own.
    await pause(500)
    yield Buffer.from('more\r\n--b--\r\n')
  }
  const response = await fetch(`${server.origin}/api/presentation/import`, {
    method: 'POST',
    headers: { authorization: `Bearer ${accessToken}`, 'content-type': 'multipart/form-data; boundary=b' },
    body: parts(),
    duplex: 'half',
  })
  expect(await response.json()).toMatchObject({ code: 'file_too_large' })
})

test("nobody else can read an import's status", async () => {
  const id = await start(await server.account(), 'Q {T}')
  await expect(status(await server.account(), id)).rejects.toMatchObject({ status: 404 })
})

test('a job that runs twice imports once, and drops the file', async () => {
  const owner = await server.account()
  stallQueue()
  const id = await start(owner, 'Q {T}')
  await Promise.all([runImport(server.services, id), runImport(server.services, id)])
  expect((await owner.call(listPresentations, {})).totalCount).toBe(1)
  expect(await server.services.db.select().from(imports).where(eq(imports.id, id))).toMatchObject([
    { status: 'ok' },
  ])
})

test('a job that is queued when the server stops is done after it starts', async () => {
  const owner = await server.account()
  const { db, jobs } = server.services
  const stalled = stallQueue()
  const id = await start(owner, 'Q {T}')
  stalled.mockRestore()
  await jobs.stop()
  await jobs.enqueue(db, 'import', id)
  expect((await status(owner, id)).status).toBe('pending')
  await server.restart()
  expect(await ended(owner, id)).toMatchObject({ status: 'ok', imported: 1 })
})

test('pending imports are limited, and one that never runs still ends', async () => {
  const owner = await server.account()
  stallQueue()
  const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => start(owner, 'Q {T}')))
  const accepted = outcomes.filter((outcome) => outcome.status === 'fulfilled')
  expect(accepted).toHaveLength(LIMITS.pendingImportsPerUser)
  server.travel(6 * 60_000)
  expect(await status(owner, accepted[0].value)).toMatchObject({
    status: 'error',
    error: { code: 'import_failed' },
  })
})
