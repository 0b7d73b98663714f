import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { nanoid } from 'nanoid'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { content, twoColorPicture } from '#e2e/harness/slides.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { listTemplateSlides } from '#schema/api/templates.ts'
import { decks } from '#schema/db/decks.ts'
import { files } from '#schema/db/files.ts'
import { setSlideProps } from '#schema/deck/commands/slides.ts'
import { draftsOf } from '#schema/deck/deck.ts'
import { newElement } from '#schema/elements/registry.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { PLANETS } from '../explore/ready-made/planets.ts'
import { sweepFiles, UNUSED_FILE_DAYS } from './pictures.ts'

const server = await testServer()
const PNG = await twoColorPicture().toBuffer()
const JPEG = await sharp(randomBytes(300 * 300), { raw: { width: 300, height: 300, channels: 1 } })
  .jpeg()
  .toBuffer()
const upload = (account, bytes, id) =>
  account.call(uploadPicture, { query: { id }, file: new File([bytes], 'photo.png') })
const download = async (path) => Buffer.from(await (await fetch(server.origin + path)).arrayBuffer())
const statusOf = async ({ url }) => (await fetch(server.origin + url)).status

test('a photo is stored upright, scaled, and with nothing but its pixels', async () => {
  const photo = await sharp(await twoColorPicture(3000, 1500).toBuffer())
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: 'Secret author' } })
    .jpeg()
    .toBuffer()
  expect(photo.includes('Secret author')).toBe(true)
  const { url, width, height } = await upload(
    await server.account(),
    Buffer.concat([photo, Buffer.from('<script>Secret</script>')]),
  )
  const { headers } = await fetch(server.origin + url)
  expect([width, height, headers.get('content-type')]).toEqual([1280, 2560, 'image/jpeg'])
  expect(headers.get('cache-control')).toContain('immutable')
  expect((await download(url)).includes('Secret')).toBe(false)
  expect(await sharp(await download(`${url}/small`)).metadata()).toMatchObject({ width: 480, height: 960 })
})

test('transparency is kept, and CMYK and 16-bit pictures become ordinary ones', async () => {
  const account = await server.account()
  const stored = async (picture) =>
    sharp(await download((await upload(account, await picture.toBuffer())).url)).metadata()
  expect(await stored(sharp(PNG).removeAlpha().ensureAlpha(0.5).png())).toMatchObject({
    format: 'png',
    hasAlpha: true,
  })
  expect(await stored(sharp(PNG).toColourspace('cmyk').jpeg({ progressive: true }))).toMatchObject({
    space: 'srgb',
  })
  expect(await stored(sharp(PNG).toColourspace('rgb16').png())).toMatchObject({ depth: 'uchar' })
})

test.each([
  ['an empty file', async () => '', 'file_empty'],
  ['an SVG', async () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'picture_type'],
  ['a WebP', () => sharp(PNG).webp().toBuffer(), 'picture_type'],
  ['half a JPEG', async () => JPEG.subarray(0, JPEG.length / 2), 'picture_damaged'],
  ['a header alone', async () => PNG.subarray(0, 12), 'picture_damaged'],
  ['a byte over 2 MB', async () => Buffer.concat([PNG], LIMITS.pictureBytes + 1), 'picture_too_large'],
  [
    'a small file of 64 megapixels',
    () =>
      sharp({ create: { width: 8000, height: 8000, channels: 3, background: '#000' } })
        .png()
        .toBuffer(),
    'picture_pixels',
  ],
])('%s is refused, and nothing is stored', async (_, make, code) => {
  const id = nanoid()
  await expect(upload(await server.account(), await make(), id)).rejects.toMatchObject({ code })
  const response = await fetch(`${server.origin}/files/${id}`)
  expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-store'])
})

test('exactly 2 MB is taken', async () => {
  expect(await upload(await server.account(), Buffer.concat([PNG], LIMITS.pictureBytes))).toMatchObject({
    width: 400,
  })
})

test('an upload can be repeated, and never changes a file', async () => {
  const [account, id] = [await server.account(), nanoid()]
  const [first, twin] = await Promise.all([upload(account, PNG, id), upload(account, PNG, id)])
  expect([twin, await upload(account, JPEG, id)]).toEqual([first, first])
  await expect(upload(await server.account(), JPEG, id)).rejects.toMatchObject({ code: 'file_exists' })
  await expect(upload(account, PNG, '../short')).rejects.toMatchObject({ code: 'invalid_request' })
  await server.restart()
  expect(await sharp(await download(first.url)).metadata()).toMatchObject({ format: 'png', width: 400 })
})

test('nobody can put a picture of their own where a ready-made deck will look for one', async () => {
  await expect(upload(await server.account(), PNG, PLANETS.id)).rejects.toMatchObject({ code: 'file_exists' })
})

test('an account that has used its quota is told so', async () => {
  const account = await server.account()
  const { id } = await upload(account, PNG)
  await server.services.db
    .update(files)
    .set({ bytes: LIMITS.fileBytesPerUser - 10 })
    .where(eq(files.id, id))
  await expect(upload(account, PNG)).rejects.toMatchObject({ status: 409, code: 'files_full' })
})

test('a copy keeps its pictures when the original is deleted, and only files that no deck has shown are swept', async () => {
  const account = await server.account()
  const [copied, replaced, orphaned, unused] = await Promise.all([1, 2, 3, 4].map(() => upload(account, PNG)))
  const original = await account.createDeck(
    [copied, orphaned].map(({ id }) => content(newElement('image', { file: id }))),
  )
  const { slides } = await account.call(listTemplateSlides, { query: { presentation_id: original } })
  const copy = await account.createDeck(draftsOf(slides.slice(0, 1)))
  const editor = await connectDeck(account, copy).saved()
  for (const picture of [replaced.id, null]) {
    setSlideProps(editor.doc, [editor.deck().slides[0].id], {
      background: { fill: 'background', picture, veil: 0 },
    })
    await editor.saved()
    await sweepFiles(server.services)
  }
  await server.services.db.delete(decks).where(eq(decks.id, original))
  expect(await statusOf(unused)).toBe(200)
  server.travel((UNUSED_FILE_DAYS + 1) * 86_400_000)
  await sweepFiles(server.services)
  expect(await Promise.all([copied, replaced, orphaned, unused].map(statusOf))).toEqual([200, 200, 404, 404])
})
