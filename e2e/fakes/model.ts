// An OpenAI-style chat endpoint. It holds each request to what the strictest providers take, and can misbehave.

import { setTimeout } from 'node:timers/promises'
import { serve } from './loopback.ts'
import { createWriter } from './model-replies.ts'

const KEY = 'sk-test-model-key'
const FIELDS = [
  'model',
  'messages',
  'max_tokens',
  'max_completion_tokens',
  'response_format',
  'reasoning_effort',
]
const KEYWORDS = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'enum',
  'description',
  'minItems',
  'maxItems',
]
/** With its reply, a prompt has to fit a context of 4,096 tokens. */
const PROMPT_LENGTH = 8000

function schemaFaults(node, path) {
  const names = Object.keys(node.properties ?? {})
  return [
    ...Object.keys(node).flatMap((keyword) => (KEYWORDS.includes(keyword) ? [] : `${path} has ${keyword}`)),
    ...(['object', 'array', 'string', 'boolean'].includes(node.type)
      ? []
      : [`${path} has the type ${node.type}`]),
    ...(node.type === 'object' && node.additionalProperties !== false
      ? [`${path} allows other properties`]
      : []),
    ...names.flatMap((name) => (node.required?.includes(name) ? [] : `${path}.${name} is optional`)),
    ...names.flatMap((name) => schemaFaults(node.properties[name], `${path}.${name}`)),
    ...(node.items ? schemaFaults(node.items, `${path}[]`) : []),
  ]
}

function requestFaults(body, schema, headers) {
  const { json_schema: format } = body.response_format ?? {}
  const roles = body.messages.map(({ role }) => role).join()
  const checks = {
    'the body is not called JSON': headers['content-type'] === 'application/json',
    'it has an unknown field': Object.keys(body).every((field) => FIELDS.includes(field)),
    'its length has no limit': body.max_tokens > 0 !== body.max_completion_tokens > 0,
    'the roles do not take turns': /^system,user(,assistant,user)*$/.test(roles),
    'a message is empty': body.messages.every(({ content }) => typeof content === 'string' && content.trim()),
    'the prompt is too long': JSON.stringify(body.messages.slice(0, 2)).length < PROMPT_LENGTH,
    'the prompt lacks the schema': schema?.type === 'object',
    'the format is misnamed or lax': !format || (/^[\w-]{1,64}$/.test(format.name) && format.strict === true),
  }
  return [
    ...Object.keys(checks).filter((fault) => !checks[fault]),
    ...(format ? schemaFaults(format.schema, format.name) : []),
  ]
}

const error = (message, code = null) => ({ error: { message, type: 'invalid_request_error', code } })

/** Each takes the reply that was due. */
const MISDEEDS = {
  empty: () => ({ content: '' }),
  fenced: (json) => ({
    content: `<think>{hm}</think>Here you are:\n\`\`\`json\n${json.replace(/}$/, ',}')}\n\`\`\``,
  }),
  cut: (json) => ({ content: json.slice(0, -20), finish_reason: 'length' }),
  unfinished: (json) => ({ content: json.slice(0, -20) }),
  incomplete: () => ({ content: '{"notes": "Only this"}' }),
  refusal: () => ({ content: null, refusal: 'I cannot help with that.' }),
  filtered: () => ({ content: '', finish_reason: 'content_filter' }),
  huge: () => ({ content: 'a'.repeat(1_000_000) }),
  down: () => ({ status: 500, body: error('The server had an error'), headers: { 'retry-after': '0' } }),
  busy: () => ({ status: 429, body: error('Rate limit reached'), headers: { 'retry-after': '1' } }),
  swamped: () => ({ status: 429, body: error('Rate limit reached'), headers: { 'retry-after': '3600' } }),
  unpaid: () => ({ status: 429, body: error('You exceeded your quota', 'insufficient_quota') }),
}

export async function startModelFake() {
  const write = createWriter()
  const fake = {
    /** What was wrong with any request. */
    faults: [],
    requests: [],
    mostAtOnce: 0,
    wordiness: 1,
    /**
     * Asked about each request, with the reply that is due. It gives nothing for that reply, the name of a misdeed,
     * `{reply}`, or `{status, body}`; and may take its time.
     */
    behave: undefined,
    /** Keeps requests of this name waiting until the result is called. */
    hold(name = /./) {
      let release = () => {}
      const released = new Promise((resolve) => {
        release = () => resolve(undefined)
      })
      fake.behave = (request) => (name.test(request.name) ? released : undefined)
      return release
    },
    reset() {
      Object.assign(fake, { requests: [], behave: undefined, wordiness: 1, mostAtOnce: 0 })
    },
  }
  let atOnce = 0

  const server = await serve(async ({ url, text, request, response, json }) => {
    if (url.pathname !== '/v1/chat/completions' || request.method !== 'POST')
      return json(error('Unknown URL'), 404)
    const body = JSON.parse(text)
    const { headers } = request
    const isYandex = body.model.startsWith('gpt://')
    if (headers.authorization !== `${isYandex ? 'Api-Key' : 'Bearer'} ${KEY}`)
      return json(error(`Incorrect API key provided: ${headers.authorization}`, 'invalid_api_key'), 401)
    if (isYandex && headers['openai-project'] !== body.model.split('/')[2])
      fake.faults.push('the folder is not named')
    const schema = JSON.parse(/^\{.*\}$/m.exec(body.messages[0].content)?.[0] ?? 'null')
    fake.faults.push(...requestFaults(body, schema, headers))

    const seen = {
      ...body,
      name: body.response_format?.json_schema?.name ?? '',
      at: Date.now(),
      isHungUp: false,
    }
    fake.requests.push(seen)
    fake.mostAtOnce = Math.max(fake.mostAtOnce, ++atOnce)
    response.on('close', () => {
      seen.isHungUp = !response.writableEnded
      atOnce--
    })
    const due = write(body, schema, fake.wordiness)
    const chosen = await fake.behave?.(seen, due)
    // Long enough for parallel calls to overlap.
    await setTimeout(5)
    const deed = typeof chosen === 'string' ? MISDEEDS[chosen](JSON.stringify(due)) : chosen || {}
    if (deed.status) return response.writeHead(deed.status, deed.headers).end(JSON.stringify(deed.body))
    const { content = JSON.stringify(deed.reply ?? due), refusal = null, finish_reason = 'stop' } = deed
    return json({
      ...{ id: 'chatcmpl-1', object: 'chat.completion', model: body.model },
      choices: [{ index: 0, finish_reason, message: { role: 'assistant', content, refusal } }],
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    })
  })
  const settings = { AI_BASE_URL: `${server.url}/v1`, AI_API_KEY: KEY, AI_MODEL: 'fake-model' }
  return Object.assign(fake, { settings, close: server.close })
}
