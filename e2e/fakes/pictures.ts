// An image model, Pexels, SearXNG and Openverse, each under its own path, and the pictures that they name.
// A search for "nothing" or "ничего" finds nothing.
import { landscape } from './landscapes.ts'
import { type Exchange, serve } from './loopback.ts'

type Service = 'image' | 'pexels' | 'searxng' | 'openverse' | 'files'
type Failure = 'down' | 'busy' | 'refuse' | 'garbage' | 'hang'

interface Call extends Exchange {
  /** The service's own address, and the path under it. */
  home: string
  path: string
  asked: Record<string, string | undefined>
  check(holds: unknown, fault: string, status?: number): void
}

const KEYS = { image: 'image-key', pexels: 'pexels-key', client: 'openverse-id', secret: 'openverse-secret' }
const MODEL = 'gpt-image-1'
const SIZES = ['1024x1024', '1536x1024', '1024x1536']
const IMAGE_FIELDS = ['model', 'prompt', 'size', 'quality', 'output_format', 'moderation']
const AUTHORS = ['Anna Lee', 'Jo Ray', 'Игорь Соколов', 'Marta Nowak', 'Kenji Sato', 'Ольга Ветрова']
const PAGES = 2
const SCENES = 28

const REFUSALS = {
  image: [400, { error: { message: 'Rejected by the safety system.', code: 'moderation_blocked' } }],
  pexels: [401, { status: 401, code: 'Unauthorized' }],
  searxng: [403, 'Forbidden'],
  openverse: [401, { detail: 'Incorrect authentication credentials.' }],
  files: [403, 'Forbidden'],
} as const

const seedOf = (text: string) =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0)
const isWithin = (text: string | undefined, max: number) =>
  /^[1-9]\d*$/.test(text ?? '') && Number(text) <= max

/** One page of results. Each has its own id, and every fifth is upright. */
function resultsFor(query: string, page: number, count: number) {
  if (/nothing|ничего/i.test(query) || page > PAGES) return []
  return Array.from({ length: count }, (_, at) => {
    const place = (page - 1) * count + at
    const id = seedOf(query) * 1000 + place
    const [width, height] = place % 5 === 4 ? [800, 1200] : [1200, 800]
    const file = `${id}-${(seedOf(query) + place) % SCENES}-${width}x${height}`
    return {
      id,
      width,
      height,
      file,
      title: `${query} ${place + 1}`,
      author: AUTHORS[place % AUTHORS.length],
    }
  })
}

export async function startPictureFakes() {
  /** Every request that broke its service's wire format. */
  const faults: string[] = []
  /** Every request but those for files. `asked` is its query, form or JSON. */
  const requests: { service: Service; asked: Record<string, unknown> }[] = []
  const failures = new Map<Service, Failure | null>()
  const tokens = new Set<string>()
  let granted = 0

  async function image({ path, request, asked, check, json }: Call) {
    check(request.method === 'POST' && path === '/v1/images/generations', 'no such call')
    check(request.headers['content-type'] === 'application/json', 'the body is not JSON')
    check(request.headers.authorization === `Bearer ${KEYS.image}`, 'wrong key', 401)
    check(asked.model === MODEL, 'unknown model')
    const { prompt = '', size = '' } = asked
    check(typeof prompt === 'string' && prompt.trim(), 'no prompt')
    check(SIZES.includes(size), `unsupported size ${size}`)
    for (const field of Object.keys(asked)) check(IMAGE_FIELDS.includes(field), `unknown parameter ${field}`)
    const [width = 0, height = 0] = size.split('x').map(Number)
    const picture = await landscape((seedOf(prompt) + requests.length) % SCENES, width, height)
    json({ created: 1_767_000_000, data: [{ b64_json: picture.toString('base64') }] })
  }

  function pexels({ path, home, request, asked, check, json }: Call) {
    const { query = '', page = '1', per_page = '15', orientation = 'square', locale = 'en-US' } = asked
    check(request.method === 'GET' && path === '/v1/search', 'no such call')
    check(request.headers.authorization === KEYS.pexels, 'wrong key', 401)
    check(query && isWithin(page, 1000) && isWithin(per_page, 80), 'wrong query or paging')
    check(['landscape', 'portrait', 'square'].includes(orientation), 'unknown orientation')
    check(/^[a-z]{2}-[A-Z]{2}$/.test(locale), 'unknown locale')
    const photos = resultsFor(query, Number(page), Number(per_page)).map((found) => ({
      ...{ id: found.id, width: found.width * 4, height: found.height * 4 },
      ...{ alt: found.title, photographer: found.author, url: `https://www.pexels.com/photo/${found.id}/` },
      src: { large2x: `${home}/files/${found.file}.jpeg`, medium: `${home}/files/${found.file}.jpeg?small` },
    }))
    const next_page =
      photos.length > 0 && Number(page) < PAGES ? `${home}/v1/search?page=${Number(page) + 1}` : undefined
    json({ page: Number(page), total_results: photos.length * PAGES, photos, next_page })
  }

  function searxng({ path, home, request, asked, check, json }: Call) {
    const { q = '', format, categories, safesearch, pageno = '1' } = asked
    check(request.method === 'GET' && path === '/search', 'no such call')
    check(q && format === 'json' && categories === 'images' && isWithin(pageno, 1000), 'wrong query')
    check(safesearch === '2', 'safe search is not strict')
    check(!request.headers.authorization, 'it was sent a key')
    const results = resultsFor(q, Number(pageno), 20).map(({ id, title, file, width, height }) => ({
      ...{ title, url: `https://www.photos.example/${id}`, resolution: `${width} x ${height}` },
      img_src: `${home}/image_proxy?url=${file}.webp`,
      thumbnail_src: `${new URL(home).pathname}/image_proxy?url=${file}.jpeg&small`,
    }))
    json({ query: q, results, unresponsive_engines: [] })
  }

  function openverse({ path, home, request, asked, check, json }: Call) {
    if (path === '/v1/auth_tokens/token/') {
      check(request.headers['content-type']?.startsWith('application/x-www-form-urlencoded'), 'not a form')
      check(asked.grant_type === 'client_credentials', 'wrong grant')
      check(asked.client_id === KEYS.client && asked.client_secret === KEYS.secret, 'wrong client', 401)
      tokens.add(`Bearer token-${++granted}`)
      return json({ access_token: `token-${granted}`, token_type: 'Bearer', expires_in: 43_200 })
    }
    const {
      q = '',
      page = '1',
      page_size = '20',
      license = '',
      mature = 'false',
      aspect_ratio = 'wide',
    } = asked
    const { authorization } = request.headers
    if (authorization && !tokens.has(authorization)) return json(REFUSALS.openverse[1], 401)
    check(request.method === 'GET' && path === '/v1/images/', 'no such call')
    check(q && q.length <= 200 && isWithin(page_size, authorization ? 50 : 20), 'wrong query or page size')
    check(isWithin(page, 240 / Number(page_size)), 'too deep a page')
    check(license && !/nc|nd|sampling/.test(license), 'licences that forbid cropping or business use')
    check(mature === 'false' && ['wide', 'tall', 'square'].includes(aspect_ratio), 'wrong filters')
    const results = resultsFor(q, Number(page), Number(page_size)).map((found) => ({
      ...{ title: found.title, creator: found.author, width: found.width, height: found.height },
      ...{ license: 'by', license_version: '2.0', mature: false },
      foreign_landing_url: `https://commons.example/${found.id}`,
      url: `${home}/files/${found.file}.jpeg`,
      thumbnail: `${home}/v1/images/${found.file}/thumb/`,
    }))
    const page_count = results.length > 0 ? PAGES : 0
    return json({ result_count: results.length * PAGES, page_count, page: Number(page), results })
  }

  async function files({ url, request, response, check }: Call) {
    const [, seed, width, height, format = 'jpeg'] = /-(\d+)-(\d+)x(\d+)(?:\.(\w+))?/.exec(url.href) ?? []
    check(seed, 'no such file', 404)
    check(!request.headers.authorization, 'it was sent a key')
    const scale = /small|thumb/.test(url.href) ? 4 : 1
    const picture = await landscape(Number(seed), Number(width) / scale, Number(height) / scale, format)
    response.writeHead(200, { 'content-type': `image/${format}` }).end(picture)
  }

  const SERVICES = { image, pexels, searxng, openverse, files }

  function misbehave(service: Service, how: Failure, { response, json }: Exchange) {
    // A short pause is asked for, so that retries take a test no time.
    if (how === 'down' || how === 'busy')
      response.writeHead(how === 'down' ? 503 : 429, { 'retry-after-ms': '20' }).end('Try later')
    if (how === 'refuse') json(REFUSALS[service][1], REFUSALS[service][0])
    if (how === 'garbage') json({ data: [{ b64_json: btoa('<svg/>') }], photos: 'none', results: 7 })
  }

  const server = await serve(async (exchange) => {
    const { url, form, text, request, json } = exchange
    const [, name, path = ''] = /^\/([^/]*)(.*)/.exec(url.pathname) ?? []
    const service = /^\/files\/|^\/image_proxy$|\/thumb\/$/.test(path) ? 'files' : (name as Service)
    function check(holds: unknown, fault: string, status = 400): void {
      if (!holds) throw Object.assign(new Error(fault), { status })
    }
    try {
      check(Object.hasOwn(SERVICES, service), 'no such service', 404)
      const isJson = request.headers['content-type'] === 'application/json'
      const asked = isJson ? JSON.parse(text) : { ...Object.fromEntries(url.searchParams), ...form }
      if (service !== 'files') requests.push({ service, asked })
      const how = failures.get(service)
      if (how) misbehave(service, how, exchange)
      else await SERVICES[service]({ ...exchange, path, home: `${url.origin}/${name}`, asked, check })
    } catch (error) {
      const { message, status = 400 } = Object(error)
      faults.push(`${request.method} ${url.pathname}: ${message}`)
      json({ error: { message } }, status)
    }
  })

  return {
    ...server,
    faults,
    requests,
    settings: {
      AI_IMAGE_BASE_URL: `${server.url}/image/v1`,
      AI_IMAGE_MODEL: MODEL,
      AI_IMAGE_API_KEY: KEYS.image,
      PEXELS_URL: `${server.url}/pexels`,
      PEXELS_API_KEY: KEYS.pexels,
      SEARXNG_URL: `${server.url}/searxng`,
      OPENVERSE_URL: `${server.url}/openverse`,
      OPENVERSE_CLIENT_ID: KEYS.client,
      OPENVERSE_CLIENT_SECRET: KEYS.secret,
    },
    /** Makes a service misbehave until it is called again with null. */
    fail: (service: Service, how: Failure | null) => void failures.set(service, how),
    revokeTokens: () => tokens.clear(),
  }
}
