import sharp from 'sharp'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { startPictureFakes } from '#e2e/fakes/pictures.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { pictureThumbnail, searchPictures, takePicture } from '#schema/api/ai-pictures.ts'
import { drawPicture, findPicture } from './obtain.ts'
import { TOKEN_HOURS } from './result-tokens.ts'
import { ALLOWANCE } from './routes.ts'

const fakes = await startPictureFakes()
const server = await testServer(fakes.settings)
afterAll(fakes.close)
afterEach(() => {
  for (const service of ['image', 'pexels', 'searxng', 'files']) fakes.fail(service, null)
  expect(fakes.faults).toEqual([])
})

let teacher = null
beforeAll(async () => {
  teacher = await server.account()
})

const { signal } = new AbortController()
const search = (source, query, page = 1, who = teacher) =>
  who.call(searchPictures, { query: { source, query, page } })
const take = (token, who = teacher) => who.call(takePicture, { body: { token } })
const metadataAt = async (path) => sharp(await (await fetch(server.origin + path)).arrayBuffer()).metadata()
const find = (wish, until = signal) =>
  findPicture(
    server.services,
    teacher.user.id,
    { source: 'stock', ratio: 1.5, taken: new Set(), ...wish },
    until,
  )

test('a stock photo is seen and stored through this server, with its credit', async () => {
  const { service, hasMore, pictures } = await search('stock', 'горы & море #1')
  expect([service, hasMore, pictures.length]).toEqual(['pexels', true, 24])
  expect(fakes.requests.at(-1).asked).toMatchObject({ query: 'горы & море #1', locale: 'ru-RU' })
  expect(await metadataAt(pictures[0].thumbnail)).toMatchObject({ format: 'jpeg', width: 300 })

  const kept = await take(pictures[0].token)
  expect(kept.credit).toEqual({ text: 'Anna Lee / Pexels', url: expect.stringContaining('pexels.com/photo') })
  expect(await metadataAt(kept.url)).toMatchObject({ width: 1200, height: 800 })
  expect((await search('stock', 'горы & море #1', 2)).hasMore).toBe(false)
})

test('the web is searched with SearXNG, whose WebP is stored as a JPEG, and with Openverse when it fails', async () => {
  const first = await search('web', 'volcano')
  const kept = await take(first.pictures[0].token)
  expect([first.service, kept.credit.text]).toEqual(['searxng', 'photos.example'])
  expect((await metadataAt(kept.url)).format).toBe('jpeg')

  fakes.fail('searxng', 'refuse')
  const second = await search('web', 'glacier')
  expect([second.service, second.pictures[1].credit.text]).toEqual(['openverse', 'Jo Ray, CC BY 2.0'])
  expect((await metadataAt(second.pictures[1].thumbnail)).format).toBe('jpeg')
})

test('a token works unaltered, for its own use and its own user, until it expires', async () => {
  const [{ token, thumbnail }] = (await search('stock', 'river')).pictures
  const [text, signature] = token.split('.')
  const altered = Buffer.from(Buffer.from(text, 'base64url').toString().replace('/files/', '/other/'))
  const invalid = { code: 'link_invalid' }
  for (const wrong of ['', 'a.b', `${altered.toString('base64url')}.${signature}`, thumbnail.split('=')[1]])
    await expect(take(wrong)).rejects.toMatchObject(invalid)
  await expect(take(token, await server.account())).rejects.toMatchObject(invalid)
  await expect(server.guest.call(pictureThumbnail, { query: { token } })).rejects.toMatchObject(invalid)
  server.travel((TOKEN_HOURS + 1) * 3_600_000)
  expect((await fetch(server.origin + thumbnail)).status).toBe(400)
})

test('a result that is no picture is neither shown nor stored, and the failure is not cached', async () => {
  const [{ token, thumbnail }] = (await search('stock', 'forest')).pictures
  fakes.fail('files', 'garbage')
  await expect(take(token)).rejects.toMatchObject({ code: 'picture_type' })
  const { status, headers } = await fetch(server.origin + thumbnail)
  expect([status, headers.get('cache-control')]).toEqual([400, 'no-store'])
})

test('one user who searches too often is stopped, and others are not', async () => {
  const eager = await server.account()
  for (let count = 0; count < ALLOWANCE.searches; count++) await search('stock', 'nothing', 1, eager)
  await expect(search('stock', 'nothing', 1, eager)).rejects.toMatchObject({ code: 'too_many_attempts' })
  expect((await search('stock', 'nothing')).pictures).toEqual([])
})

test('parallel wishes for one query share a search and get different pictures', async () => {
  const [taken, before] = [new Set(), fakes.requests.length]
  const kept = await Promise.all([1, 2, 3].map(() => find({ query: 'desert', taken })))
  expect(new Set(kept.map(({ credit }) => credit.url)).size).toBe(3)
  expect(fakes.requests.slice(before).map(({ asked }) => asked.orientation)).toEqual(['landscape'])
})

test('a wish passes over a picture that is too small, and gives up after a few that cannot be fetched', async () => {
  const small = await sharp({ create: { width: 300, height: 200, channels: 3, background: 'red' } })
    .png()
    .toBuffer()
  vi.spyOn(server.services.pictureSources, 'download').mockResolvedValueOnce(small)
  expect(await find({ query: 'meadow' })).toMatchObject({ alt: 'meadow 2', width: 1200 })
  expect(await find({ query: 'nothing' })).toBeUndefined()

  fakes.fail('files', 'down')
  const taken = new Set()
  expect(await find({ query: 'meadow', taken })).toBeUndefined()
  expect(taken.size).toBe(4)
})

test.each(['pexels', 'files'])('a wish ends as soon as it is called off, while %s hangs', async (service) => {
  fakes.fail(service, 'hang')
  const until = AbortSignal.timeout(80)
  expect(await find({ query: `slow ${service}` }, until).catch((error) => error)).toBe(until.reason)
})

test('a drawn picture is stored at its ratio, described by its prompt', async () => {
  const kept = await drawPicture(server.services, teacher.user.id, { prompt: 'Маяк', ratio: 16 / 9 }, signal)
  expect(kept).toMatchObject({ width: 1536, height: 864, alt: 'Маяк', credit: null })
})
