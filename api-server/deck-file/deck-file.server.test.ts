import { createHash } from 'node:crypto'
import { readdir } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import { expect, test, vi } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { JPEG, PNG, SAMPLE, SAMPLE_ENTRIES, sampleFile } from '#e2e/harness/deck-files.ts'
import { createEveryElement, EVERY_ELEMENT } from '#e2e/harness/every-element.ts'
import { exportFile } from '#e2e/harness/exports.ts'
import { content, words } from '#e2e/harness/slides.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { getImport, startImport } from '#schema/api/imports.ts'
import { files } from '#schema/db/files.ts'
import { deckFiles } from '#schema/deck/deck.ts'
import { ELEMENT_KINDS, newElement } from '#schema/elements/registry.ts'
import { pictureUrl } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { sweepImports } from '../import/import-status.ts'
import { TURN_MS } from '../import/lanes.ts'
import { PART_BYTES } from '../import/stored-upload.ts'

const [home, away] = [await testServer(), await testServer()]

async function ended(caller, { generationUuid }) {
  const status = () => caller.call(getImport, { query: { generation_uuid: generationUuid } })
  await expect.poll(async () => (await status()).status, { timeout: 30_000 }).not.toBe('pending')
  return status()
}
// The name says nothing about the kind of file.
const start = (caller, file, query = {}) =>
  caller.call(startImport, { file: new File([file], 'a.txt'), query })
const imported = async (caller, file, query) => ended(caller, await start(caller, file, query))

const exported = async (caller, presentation_id) =>
  (await exportFile(caller, exportDeck, { body: { presentation_id, type: 'ROSTRA' } })).content

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex')

/** A deck without what differs between copies: a slide or a group is named by its place, a picture by its bytes. */
function comparable(deck, pictures) {
  const groups = new Set(
    deck.slides.flatMap(({ elements = [] }) => elements.flatMap(({ group }) => group ?? [])),
  )
  const names = {
    slide: (id) => deck.slides.findIndex((slide) => slide.id === id),
    group: (id) => [...groups].indexOf(id),
    id: () => undefined,
  }
  return JSON.parse(JSON.stringify(deck), (key, value) =>
    typeof value !== 'string' ? value : (names[key] ?? (() => pictures.get(value) ?? value))(value),
  )
}

async function stored(server, deckId) {
  const deck = await server.services.deckLog.read(deckId)
  const pictures = new Map()
  for (const id of deckFiles(deck)) {
    const response = await fetch(server.origin + pictureUrl(id))
    expect(response.status).toBe(200)
    pictures.set(id, hashOf(Buffer.from(await response.arrayBuffer())))
  }
  return comparable(deck, pictures)
}

/** The keys in the file store that are parts of uploads. */
async function uploads({ services }) {
  const paths = await readdir(join(services.config.dataDir, 'files'), { recursive: true })
  return paths
    .map((path) => String(Buffer.from(basename(path), 'hex')))
    .filter((key) => key.includes('.import.'))
}
const picturesOf = ({ user }) => away.services.db.$count(files, eq(files.ownerId, user.id))

const noise = (width, height, channels) =>
  sharp({ create: { width, height, channels, background: '#000', noise: { type: 'gaussian', sigma: 60 } } })

test('a file of version 1 opens with every value that it holds, and loses none on its way to another server', async () => {
  const owner = await home.account()
  const first = await imported(owner, sampleFile())
  expect(first).toMatchObject({ status: 'ok', imported: SAMPLE.slides.length, skipped: [] })
  const deck = await stored(home, first.presentationId)
  const {
    format: _format,
    version: _version,
    ...written
  } = comparable(
    SAMPLE,
    new Map([
      [SAMPLE.settings.logo, deck.settings.logo],
      [SAMPLE.slides[0].background.picture, hashOf(SAMPLE_ENTRIES[JPEG])],
    ]),
  )
  expect(deck).toMatchObject(written)

  const second = await imported(await away.account(), await exported(owner, first.presentationId))
  expect(await stored(away, second.presentationId)).toEqual(deck)
})

test('every type of slide and kind of element reaches another server, and every picture byte for byte', async () => {
  const owner = await home.account()
  const pictures = [
    noise(300, 200, 3).withMetadata({ orientation: 6 }).jpeg(),
    noise(50, 50, 3).greyscale().jpeg(),
  ]
  // Together more than one part of an upload.
  for (const _ of [1, 2, 3]) pictures.push(noise(700, 700, 4).png())
  const images = []
  for (const picture of pictures) {
    const { id } = await owner.call(uploadPicture, {
      file: new File([await picture.toBuffer()], 'a'),
      query: {},
    })
    images.push(newElement('image', { file: id }))
  }
  const elements = ELEMENT_KINDS.filter((kind) => kind !== 'unknown').map((kind) => newElement(kind))
  const deckId = await createEveryElement(owner, [
    ...EVERY_ELEMENT,
    content(...elements, ...images),
    content(),
  ])

  const file = await exported(owner, deckId)
  expect(file.length).toBeGreaterThan(PART_BYTES)
  const { presentationId, skipped } = await imported(await away.account(), file)
  expect(skipped).toEqual([])
  expect(await stored(away, presentationId)).toEqual(await stored(home, deckId))
  await expect.poll(() => uploads(away)).toEqual([])
})

test('a file that is appended twice gives two copies, each with its own links and sections', async () => {
  const owner = await away.account()
  const presentation_id = await owner.createDeck([question('First', ['=a', 'b'])], 'Mine')
  const { slides: _slides, sections: _sections, ...before } = await stored(away, presentation_id)
  for (const _ of [1, 2]) await imported(owner, sampleFile(), { presentation_id })

  const { slides, sections, ...after } = await stored(away, presentation_id)
  expect(after).toEqual(before)
  const titles = SAMPLE.slides.map(({ title }) => title)
  expect(slides.map(({ title }) => title)).toEqual(['First', ...titles, ...titles])
  const links = slides.flatMap(({ elements }) => elements.flatMap(({ link }) => link?.slide ?? []))
  expect(links).toEqual([13, 1, 26, 14])
  expect(sections.filter(({ name }) => name === 'Опросы').map(({ start }) => start)).toEqual([9, 22])
})

test('slides that do not fit are left for the next import, with their sections', async () => {
  const owner = await away.account()
  const presentation_id = await owner.createDeck(Array(LIMITS.slidesPerDeck - 2).fill(content()))
  expect(await imported(owner, sampleFile(), { presentation_id })).toMatchObject({
    imported: 2,
    nextFrom: 3,
    skipped: [{ code: 'deck_full', slide: 3 }],
  })
  expect((await stored(away, presentation_id)).sections).toEqual([{ name: 'Введение', start: 498 }])
})

test('sections that a deck has no room for are listed by name, whether it is new or not', async () => {
  const owner = await away.account()
  const sections = Array.from({ length: LIMITS.sectionsPerDeck + 1 }, (_, at) => ({
    name: `№ ${at}`,
    start: 1,
  }))
  const { presentationId, simplified } = await imported(owner, sampleFile({ sections }))
  expect(simplified).toMatchObject([{ code: 'many_sections', slide: 2, excerpt: '№ 100' }])

  const appended = await imported(owner, sampleFile(), { presentation_id: presentationId })
  expect(appended.simplified.map(({ code, excerpt }) => [code, excerpt])).toEqual(
    SAMPLE.sections.map(({ name }) => ['many_sections', name]),
  )
})

test('a picture that does not decode is listed, and the rest imports', async () => {
  const file = sampleFile({}, { [JPEG]: SAMPLE_ENTRIES[JPEG].subarray(0, 400), [PNG]: Buffer.from('<svg/>') })
  expect(await imported(await away.account(), file)).toMatchObject({
    imported: SAMPLE.slides.length,
    skipped: [
      { where: 'file', code: 'logo_lost' },
      ...['slide 1', 'slide 4'].map((where) => ({ where, code: 'picture_damaged' })),
    ],
  })
})

test('an import that passes the quota of pictures says so, and leaves nothing behind', async () => {
  const owner = await away.account()
  // Room for the logo only.
  const half = (LIMITS.fileBytesPerUser - 600) / 2
  const taken = { ownerId: owner.user.id, format: 'png', width: 1, height: 1, bytes: half }
  await away.services.db.insert(files).values(['a', 'b'].map((id) => ({ ...taken, id })))
  const put = vi.spyOn(away.services.fileStore, 'put')
  expect(await imported(owner, sampleFile())).toMatchObject({
    error: { code: 'files_full' },
    presentationId: null,
  })
  expect(put.mock.calls.filter(([key]) => key.endsWith('.full'))).toHaveLength(1)
  await expect.poll(() => picturesOf(owner)).toBe(2)
  await expect.poll(() => uploads(away)).toEqual([])
})

test('an archive past its limit is refused, and none of it is kept', async () => {
  const { put } = away.services.fileStore
  vi.spyOn(away.services.fileStore, 'put').mockImplementation((key) => put(key, new Uint8Array()))
  const file = new Blob([sampleFile(), new Uint8Array(LIMITS.archiveBytes)])
  await expect(start(await away.account(), file)).rejects.toMatchObject({
    status: 413,
    code: 'archive_too_large',
  })
  expect(await uploads(away)).toEqual([])
})

test("a small file that makes a huge document fails in the worker, at the worker's limit", async () => {
  const { startWorker } = away.services
  vi.spyOn(away.services, 'startWorker').mockImplementation((name, offered, limits) =>
    startWorker(name, offered, { ...limits, memoryMb: 96 }),
  )
  const owner = await away.account()
  expect(await imported(owner, sampleFile())).toMatchObject({ status: 'ok' })
  const breaks = words('', { body: [{ runs: [{ text: '\n'.repeat(LIMITS.textLength) }] }] })
  const file = sampleFile({ slides: [content(...Array(100).fill(breaks))] })
  expect(await imported(owner, file)).toMatchObject({ error: { code: 'import_too_large' } })
})

/** Runs `interrupt` while the first picture is being stored. */
function onFirstPicture(interrupt) {
  const { put } = away.services.fileStore
  let done = false
  vi.spyOn(away.services.fileStore, 'put').mockImplementation((key, bytes) => {
    if (key.endsWith('.full') && !done) {
      done = true
      interrupt()
    }
    return put(key, bytes)
  })
}

test('a long import goes on in a second turn, and stores each picture once', async () => {
  const owner = await away.account()
  const startWorker = vi.spyOn(away.services, 'startWorker')
  onFirstPicture(() => away.travel(TURN_MS))
  expect(await imported(owner, sampleFile())).toMatchObject({ status: 'ok', skipped: [] })
  expect(startWorker).toHaveBeenCalledTimes(2)
  expect(await picturesOf(owner)).toBe(2)
})

test('an import that a restart interrupts is finished after it', async () => {
  const owner = await away.account()
  const stopped = new Promise((resolve) => onFirstPicture(() => resolve(away.stop())))
  const job = await start(owner, sampleFile())
  await stopped
  await away.start()
  const { presentationId } = await ended(owner, job)
  expect((await stored(away, presentationId)).slides).toHaveLength(SAMPLE.slides.length)
  expect(await picturesOf(owner)).toBe(2)
})

test('an import whose upload cannot be read back fails at once', async () => {
  vi.spyOn(away.services.fileStore, 'get').mockRejectedValue(new Error('The disk failed'))
  expect(await imported(await away.account(), sampleFile())).toMatchObject({
    error: { code: 'import_failed' },
  })
})

test('an import that never runs still ends, and its upload is removed', async () => {
  const owner = await away.account()
  await expect.poll(() => uploads(away)).toEqual([])
  vi.spyOn(away.services.jobs, 'enqueue').mockResolvedValue()
  const job = await start(owner, sampleFile())
  expect(await uploads(away)).toHaveLength(1)
  away.travel(31 * 60_000)
  await sweepImports(away.services)
  vi.restoreAllMocks()
  expect(await ended(owner, job)).toMatchObject({ error: { code: 'import_failed' } })
  expect(await uploads(away)).toEqual([])
})
