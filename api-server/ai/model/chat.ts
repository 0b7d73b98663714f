// The chat-completions wire format. Providers differ in two fields. The usual form is tried first, and what a
// provider refuses is remembered.

import PQueue from 'p-queue'
import { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import type { ModelEndpoint } from '../../platform/ai-config.ts'
import { within } from '../../platform/deadline.ts'
import { callProvider, ProviderFault } from '../providers/call-provider.ts'
import { modelHeaders } from '../providers/model-headers.ts'
import { jsonSchemaOf } from './shapes.ts'

const CALL_MS = 150_000
const PATIENCE_MS = 60_000
const REPLY_BYTES = 512 * 1024

/** From the most that can be asked for to the least. The prompt has the schema in any case. */
const FORMATS = ['JSON schema', 'JSON schema without bounds', 'JSON mode', 'prompt only'] as const

export interface Message {
  role: 'system' | 'user' | 'assistant'
  content: string
}

interface ChatRequest {
  messages: Message[]
  name: string
  shape: z.ZodType
  maxTokens: number
  /** Someone is looking at a spinner, so it goes before the slides of whole decks. */
  isUrgent: boolean
  signal: AbortSignal
}

const parts = z.array(z.object({ text: z.string().optional() }))
const completion = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z
        .object({ content: z.union([z.string(), parts]).nullish(), refusal: z.string().nullish() })
        .nullish(),
    }),
  ),
})

function readCompletion(reply: unknown) {
  const choices = completion.safeParse(reply).data?.choices
  if (!choices)
    throw new ProviderFault('provider_rejected', `Not a chat completion: ${JSON.stringify(reply)}`)
  const { finish_reason: ending, message } = choices[0] ?? {}
  if (message?.refusal || ending === 'content_filter' || ending === 'blacklist')
    throw new ProviderFault('ai_refused', message?.refusal || `finish_reason is ${ending}`)
  const content = message?.content ?? ''
  return {
    content: typeof content === 'string' ? content : content.map(({ text }) => text).join(''),
    isCut: ending === 'length',
  }
}

export function createChat(endpoint: ModelEndpoint, parallel: number) {
  const queue = new PQueue({ concurrency: parallel })
  const hold = { until: 0 }
  let known = { format: 0, limit: 'max_tokens' }
  type Dialect = typeof known

  function bodyOf({ messages, name, shape, maxTokens }: ChatRequest, { format, limit }: Dialect): object {
    const json_schema = { name, strict: true, schema: jsonSchemaOf(shape, format === 0) }
    const formats = [
      { type: 'json_schema', json_schema },
      { type: 'json_schema', json_schema },
      { type: 'json_object' },
    ]
    return {
      model: endpoint.model,
      messages,
      [limit]: maxTokens,
      response_format: formats[format],
      ...endpoint.extraBody,
    }
  }

  function afterRefusal(dialect: Dialect, error: unknown): Dialect {
    if (!(error instanceof ProviderFault) || ![400, 422].includes(error.status ?? 0)) throw error
    if (/content_(filter|policy)|invalid_prompt/.test(error.said))
      throw new ProviderFault('ai_refused', error.said)
    if (dialect.limit === 'max_tokens' && error.said.includes('max_completion_tokens'))
      return { ...dialect, limit: 'max_completion_tokens' }
    if (
      dialect.format < FORMATS.length - 1 &&
      /schema|response_format|json_object|m(in|ax)Items/i.test(error.said)
    )
      return { ...dialect, format: dialect.format + 1 }
    throw error
  }

  async function send(request: ChatRequest, signal: AbortSignal) {
    const call = {
      headers: modelHeaders(endpoint),
      signal,
      hold,
      patienceMs: PATIENCE_MS,
      maxBytes: REPLY_BYTES,
    }
    for (let dialect = known; ; ) {
      try {
        const reply = await callProvider(`${endpoint.url}/chat/completions`, {
          ...call,
          body: bodyOf(request, dialect),
        })
        known = dialect
        return readCompletion(reply)
      } catch (error) {
        dialect = afterRefusal(dialect, error)
      }
    }
  }

  return {
    complete(request: ChatRequest) {
      const { signal, isUrgent } = request
      const run = () =>
        within(signal, CALL_MS, new ApiError('ai_timeout'), (limited) => send(request, limited))
      return queue.add(run, { signal, priority: isUrgent ? 1 : 0 })
    },
    /** How the provider has turned out to take a schema. */
    format: () => FORMATS[known.format],
  }
}

export type Chat = ReturnType<typeof createChat>
