import { afterAll, afterEach, expect, test } from 'vitest'
import { z } from 'zod'
import { startModelFake } from '#e2e/fakes/model.ts'
import { readConfig } from '../../platform/config.ts'
import { asker } from './ask.ts'
import { createChat } from './chat.ts'
import { readJson, Unfit } from './read-json.ts'
import { filled, list, point } from './shapes.ts'

const model = await startModelFake()
afterAll(model.close)
afterEach(() => {
  expect(model.faults).toEqual([])
  model.reset()
})

const shape = z.object({
  title: filled('Up to 50 characters'),
  points: list(point('Up to 90 characters'), 2, 3),
})
const prompt = {
  name: 'sample',
  task: 'Write.',
  input: { topic: 'Вода' },
  language: 'ru',
  shape,
  read: (reply) => reply,
}

function newAsk(settings = {}, signal = new AbortController().signal) {
  const { text, parallel } = readConfig({ ...model.settings, ...settings }).ai
  const ask = asker(createChat(text, parallel), signal)
  return (changes = {}) => ask({ ...prompt, ...changes })
}

const firstly = (...deeds) => {
  model.behave = () => deeds.shift()
}
const refusal = (message) => ({ status: 400, body: { error: { message } } })

test('a reply in a fence, after reasoning and with a trailing comma is read without asking again', async () => {
  firstly('fenced')
  expect((await newAsk()()).points).toHaveLength(3)
  expect(model.requests).toHaveLength(1)
})

test.each(['empty', 'cut', 'unfinished', 'incomplete'])(
  'a reply that is %s is asked for again, twice at most',
  async (misdeed) => {
    firstly(misdeed, misdeed)
    expect((await newAsk()()).points).toHaveLength(3)
    expect(model.requests[1].messages.at(-1).content).toMatch(/^The reply .* Reply again/)

    model.reset()
    model.behave = () => misdeed
    await expect(newAsk()()).rejects.toMatchObject({ code: 'ai_bad_reply' })
    expect(model.requests).toHaveLength(3)
  },
)

test('a reply that was cut off gets more room', async () => {
  firstly('cut')
  await newAsk()()
  expect(model.requests[1].max_tokens).toBe(2 * model.requests[0].max_tokens)
})

test('an object that stops short is never completed into one that looks whole', () => {
  expect(() => readJson('{"items": [{"a": 1}, {"a": 2')).toThrow(Unfit)
  expect(() => readJson(`${'{"a":'.repeat(100_000)}}`)).toThrow(Unfit)
  expect(() => readJson(`{"a": "${'x "y" '.repeat(3000)}"}`)).toThrow(Unfit)
  expect(readJson('{"tag": "</think>"}')).toEqual({ tag: '</think>' })
})

test.each([
  ['refusal', 'ai_refused'],
  ['filtered', 'ai_refused'],
  ['huge', 'ai_bad_reply'],
  ['unpaid', 'provider_rejected'],
  ['swamped', 'provider_busy'],
])('%s ends the call at once, as %s', async (misdeed, code) => {
  model.behave = () => misdeed
  await expect(newAsk()()).rejects.toMatchObject({ code })
  expect(model.requests).toHaveLength(1)
})

test('after a 429 no call goes out before its Retry-After, not even another one', async () => {
  const ask = newAsk({ AI_PARALLEL: '1' })
  firstly('busy')
  await Promise.all([ask(), ask()])
  const [refused, ...later] = model.requests.map(({ at }) => at)
  expect(later).toHaveLength(2)
  expect(Math.min(...later) - refused).toBeGreaterThanOrEqual(1000)

  firstly('swamped')
  await expect(ask()).rejects.toMatchObject({ code: 'provider_busy' })
  await expect(ask()).rejects.toMatchObject({ code: 'provider_busy' })
  expect(model.requests).toHaveLength(4)
})

test('a failing service is tried four times', async () => {
  model.behave = () => 'down'
  await expect(newAsk()()).rejects.toMatchObject({ code: 'provider_unreachable' })
  expect(model.requests).toHaveLength(4)
})

test('a wrong key is told to the operator, and its text to no user', async () => {
  const fault = await newAsk({ AI_API_KEY: 'sk-wrong' })().catch((error) => error)
  expect(fault).toMatchObject({
    code: 'provider_rejected',
    status: 401,
    said: expect.stringContaining('sk-wrong'),
  })
  expect(fault.message).not.toContain('sk-wrong')
})

test('what a provider refuses is asked in a plainer way, and that is remembered', async () => {
  model.behave = ({ max_tokens, response_format }) => {
    if (max_tokens)
      return refusal("'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.")
    return response_format?.type === 'json_schema'
      ? refusal('response_format json_schema is unavailable')
      : undefined
  }
  const ask = newAsk()
  await ask()
  const asked = model.requests.length
  await ask()
  expect(model.requests.slice(asked)).toMatchObject([
    { max_completion_tokens: 2000, response_format: { type: 'json_object' } },
  ])
})

test('Yandex AI Studio gets its own headers, and the operator’s fields go along', async () => {
  await newAsk({
    AI_MODEL: 'gpt://b1gfolder/yandexgpt/latest',
    AI_EXTRA_BODY: '{"reasoning_effort":"low"}',
  })()
  expect(model.requests).toMatchObject([{ reasoning_effort: 'low' }])
})

test('no more calls run at once than the operator allows', async () => {
  const ask = newAsk({ AI_PARALLEL: '2' })
  const release = model.hold()
  const asked = Promise.all(Array.from({ length: 6 }, () => ask()))
  await expect.poll(() => model.requests.length).toBe(2)
  release()
  await asked
  expect(model.mostAtOnce).toBe(2)
})

test('a reply with a flaw gets one more try, and is used if that fails', async () => {
  firstly({ reply: { title: 'First', points: [] } }, 'empty')
  expect(await newAsk()({ flaw: () => 'Too long.' })).toEqual({ title: 'First', points: [] })
  expect(model.requests).toHaveLength(2)
})

test('Markdown and control characters go, and HTML and arithmetic stay as text', async () => {
  const points = ['- **Важно**: вода\u0000', '<img src=x onerror=alert(1)>', '2**3**2', '- 5 °C', 1945]
  firstly({ reply: { title: '# Тема', points } })
  expect(await newAsk()()).toEqual({
    title: 'Тема',
    points: ['Важно: вода', '<img src=x onerror=alert(1)>', '2**3**2', '- 5 °C', '1945'],
  })
})

test('an abort hangs up on the model', async () => {
  const stop = new AbortController()
  model.hold()
  const asked = newAsk({}, stop.signal)()
  await expect.poll(() => model.requests.length).toBe(1)
  stop.abort(new Error('Enough'))
  await expect(asked).rejects.toThrow('Enough')
  await expect.poll(() => model.requests[0].isHungUp).toBe(true)
})
