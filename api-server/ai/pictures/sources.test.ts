import sharp from 'sharp'
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { serve } from '#e2e/fakes/loopback.ts'
import { startPictureFakes } from '#e2e/fakes/pictures.ts'
import { convertPicture } from '../../media/foreign-picture.ts'
import { aiConfigOf, aiSettings } from '../../platform/ai-config.ts'
import { createGuardedFetch } from '../../platform/guarded-fetch.ts'
import { DOWNLOAD_BYTES } from './download.ts'
import { createPictureSources } from './sources.ts'

const fakes = await startPictureFakes()
afterAll(fakes.close)
afterEach(() => {
  for (const service of ['image', 'pexels', 'searxng', 'openverse', 'files']) fakes.fail(service, null)
  expect(fakes.faults).toEqual([])
})

const { signal } = new AbortController()
const sourcesOf = (settings = fakes.settings) =>
  createPictureSources(aiConfigOf(aiSettings.parse(settings)), createGuardedFetch([]))
const plain = (channels = 3) =>
  sharp({ create: { width: 60, height: 40, channels, background: { r: 0, g: 90, b: 0, alpha: 0.5 } } })
const png = await plain().png().toBuffer()
const lake = { query: 'lake', page: 1 }

async function site(handle) {
  const server = await serve(handle)
  onTestFinished(server.close)
  return server.url
}

test('only what is set up is offered, and the rest says that it is off', async () => {
  expect(sourcesOf().offered).toEqual(['stock', 'web', 'generated'])
  expect(sourcesOf({ OPENVERSE: 'on' }).offered).toEqual(['web'])
  const none = sourcesOf({})
  expect([none.offered, none.probes]).toEqual([[], []])
  const off = { code: 'picture_source_off' }
  await expect(none.search('stock', lake, signal)).rejects.toMatchObject(off)
  await expect(none.draw({ prompt: 'lake', ratio: 1 }, signal)).rejects.toMatchObject(off)
})

test('each probe uses its service for real, and names the likely cause of a refusal', async () => {
  const runAll = () =>
    Promise.all(sourcesOf().probes.map(({ run }) => run(signal).catch(({ said }) => `failed: ${said}`)))
  expect(await runAll()).toEqual([
    'gpt-image-1 drew a picture of 1024x1024',
    'found 24 pictures, and downloaded one of 1200x800 (Anna Lee / Pexels)',
    'found 20 pictures, and downloaded one of 1200x800 (photos.example)',
    'found 20 pictures, and downloaded one of 1200x800 (Anna Lee, CC BY 2.0)',
  ])
  for (const service of ['image', 'pexels', 'searxng', 'openverse']) fakes.fail(service, 'refuse')
  expect(await runAll()).toEqual(
    ['AI_IMAGE_MODEL', 'PEXELS_API_KEY', 'search.formats', 'OPENVERSE_CLIENT_ID'].map((cause) =>
      expect.stringMatching(`^failed: .*${cause}`),
    ),
  )
})

test.each([
  ['gpt-image-1', 1.2, '1024x1024', [48, 40]],
  ['gpt-image-1', 4 / 3, '1536x1024', [53, 40]],
  ['art://folder/aliceai-image-art-3.0', 9 / 16, '1024x1536', [23, 40]],
  ['dall-e-3', 3, '1792x1024', [60, 20]],
  ['dall-e-2', 2, '1024x1024', [60, 30]],
])('%s is asked, for a ratio of %d, for %s and nothing else', async (model, ratio, size, cropped) => {
  const bodies = []
  const url = await site(({ url, text, json, response }) => {
    if (url.pathname === '/generated/1.png') return response.end(png)
    bodies.push(JSON.parse(text))
    return json({ data: [{ url: `${url.origin}/generated/1.png` }] })
  })
  const sources = sourcesOf({ AI_IMAGE_BASE_URL: `${url}/v1`, AI_IMAGE_MODEL: model })
  const { width, height } = await sharp(await sources.draw({ prompt: 'lake', ratio }, signal)).metadata()
  expect([bodies, [width, height]]).toEqual([[{ model, prompt: 'lake', size }], cropped])
})

test.each([
  ['refuse', 'ai_refused', 'provider_rejected'],
  ['garbage', 'ai_bad_reply', 'provider_rejected'],
  ['busy', 'provider_busy', 'provider_busy'],
  ['down', 'provider_unreachable', 'provider_unreachable'],
])('"%s" is %s from the model and %s from a search, and is not remembered', async (how, drawn, searched) => {
  const sources = sourcesOf()
  for (const service of ['image', 'pexels']) fakes.fail(service, how)
  await expect(sources.draw({ prompt: 'lake', ratio: 1 }, signal)).rejects.toMatchObject({ code: drawn })
  await expect(sources.search('stock', lake, signal)).rejects.toMatchObject({ code: searched })
  fakes.fail('pexels', null)
  expect((await sources.search('stock', lake, signal)).pictures).toHaveLength(24)
})

test('drawings wait their turn, and one that is called off gives its turn up', async () => {
  const sources = sourcesOf({ ...fakes.settings, AI_PARALLEL: '1' })
  const [first, second] = [new AbortController(), new AbortController()]
  const draw = (prompt, until) => sources.draw({ prompt, ratio: 1 }, until).catch((error) => error)
  const prompts = () => fakes.requests.slice(before).map(({ asked }) => asked.prompt)
  const before = fakes.requests.length
  fakes.fail('image', 'hang')
  const drawings = [draw('one', first.signal), draw('two', second.signal), draw('three', signal)]
  await vi.waitFor(() => expect(prompts()).toEqual(['one']))
  second.abort('second')
  expect(await drawings[1]).toBe('second')
  fakes.fail('image', null)
  first.abort('first')
  expect([await drawings[0], await drawings[2]]).toEqual(['first', expect.any(Uint8Array)])
  expect(prompts()).toEqual(['one', 'three'])
})

test('a search is asked once, however it is typed, and Openverse renews a revoked token', async () => {
  const { SEARXNG_URL: _, ...settings } = fakes.settings
  const [sources, before] = [sourcesOf(settings), fakes.requests.length]
  for (const query of ['Lake', ' lake ', 'sea']) await sources.search('web', { query, page: 1 }, signal)
  fakes.revokeTokens()
  await sources.search('web', { query: 'bay', page: 1 }, signal)
  const asked = fakes.requests.slice(before).map(({ asked }) => asked.q ?? 'token')
  expect(asked).toEqual(['token', 'Lake', 'sea', 'bay', 'token', 'bay'])
})

test('bad results are skipped, and a query cannot steer SearXNG', async () => {
  const good = {
    img_src: '//cdn.example/a.jpg',
    url: 'https://xn--80a1acny.example/',
    title: '<b>A</b>\u0000',
  }
  const bad = [null, { ...good, img_src: 'file:///a.jpg' }, { ...good, url: 'javascript:void(0)' }]
  const queries = []
  const url = await site(({ url, json }) => {
    queries.push(url.searchParams.get('q'))
    json({ results: queries.length === 1 ? [...bad, good] : [], unresponsive_engines: [['bing', 'timeout']] })
  })
  const sources = sourcesOf({ SEARXNG_URL: url })
  expect((await sources.search('web', { query: '!!g :de lake', page: 1 }, signal)).pictures).toMatchObject([
    { url: 'https://cdn.example/a.jpg', alt: '<b>A</b>', size: null, credit: { text: 'почта.example' } },
  ])
  expect(queries).toEqual(['g de lake'])
  await expect(sources.search('web', lake, signal)).rejects.toMatchObject({ code: 'provider_unreachable' })
})

test('in a private network, a result reaches only the pictures of the service that gave it', async () => {
  const seen = []
  const record = ({ url, response }) => {
    seen.push(url.pathname)
    const location = url.searchParams.get('to')
    if (location) response.writeHead(302, { location }).end()
    else response.end(url.pathname.includes('huge') ? Buffer.alloc(DOWNLOAD_BYTES + 1) : png)
  }
  const [own, neighbour] = [await site(record), await site(record)]
  const sources = sourcesOf({ SEARXNG_URL: `${own}/searx` })
  const download = (url) => sources.download('searxng', url, signal).catch(({ code }) => code)

  for (const path of ['/searx/config', '/searx/../a.png', '/searx2/a.png', '/searx/..%2fa.png'])
    expect(await download(own + path)).toBe('address_private')
  expect(await download(`${neighbour}/searx/a.png`)).toBe('address_private')
  expect(seen).toEqual([])
  for (const to of [`${neighbour}/a.png`, '/searx/config'])
    expect(await download(`${own}/searx/image_proxy?to=${to}`)).toBe('address_private')
  expect(new Set(seen)).toEqual(new Set(['/searx/image_proxy']))
  expect(await download(`${own}/searx/image_proxy?to=/searx/a.png`)).toEqual(png)
  expect(await download(`${own}/searx/huge.png`)).toBe('site_too_large')
})

test('WebP and GIF are converted and keep their transparency, and SVG and damaged files are refused', async () => {
  const converted = async (file) =>
    (await sharp((await convertPicture(await file)).content).metadata()).format
  expect(await converted(plain().webp().toBuffer())).toBe('jpeg')
  expect(await converted(plain(4).webp().toBuffer())).toBe('png')
  expect(await converted(plain(4).gif().toBuffer())).toMatch(/png|jpeg/)
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
  await expect(converted(svg)).rejects.toMatchObject({ code: 'picture_type' })
  await expect(converted(Buffer.from('GIF89a and no more'))).rejects.toMatchObject({
    code: 'picture_damaged',
  })
})
