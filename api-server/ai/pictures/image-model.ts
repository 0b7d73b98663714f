import PQueue from 'p-queue'
import { z } from 'zod'
import { ApiError } from '#schema/api/errors.ts'
import { cropPicture } from '../../media/foreign-picture.ts'
import type { ModelEndpoint } from '../../platform/ai-config.ts'
import { untilAborted, withDeadline } from '../../platform/deadline.ts'
import type { GuardedFetch } from '../../platform/guarded-fetch.ts'
import { callProvider, ProviderFault } from '../providers/call-provider.ts'
import { modelHeaders } from '../providers/model-headers.ts'
import { DOWNLOAD_BYTES, downloadPicture } from './download.ts'

const DRAW_MS = 180_000
const PATIENCE_MS = 60_000

/** How OpenAI, Azure and Yandex say that it is the description that they will not draw. */
const REFUSAL =
  /moderation_blocked|content.?(policy|filter)|safety system|violat\w+ the terms|не мо\S+ сгенерировать/i

export interface Drawing {
  prompt: string
  /** Width to height. */
  ratio: number
}

export type Draw = (drawing: Drawing, signal: AbortSignal) => Promise<Uint8Array>

const reply = z.object({
  data: z.tuple([z.object({ b64_json: z.string().catch(''), url: z.string().catch('') })], z.unknown()),
})

/** The model's size that loses least when it is cropped to the ratio. */
function sizeFor(model: string, ratio: number): string {
  const long = /dall-e-2/i.test(model) ? 1024 : /dall-e-3/i.test(model) ? 1792 : 1536
  const threshold = Math.sqrt(long / 1024)
  return ratio > threshold ? `${long}x1024` : ratio < 1 / threshold ? `1024x${long}` : '1024x1024'
}

export function imageModel(endpoint: ModelEndpoint, parallel: number, guardedFetch: GuardedFetch): Draw {
  const { url, model, extraBody } = endpoint
  const queue = new PQueue({ concurrency: parallel })
  const hold = { until: 0 }

  async function ask({ prompt, ratio }: Drawing, signal: AbortSignal): Promise<Uint8Array> {
    const answer = await callProvider(`${url}/images/generations`, {
      // No `n`, `quality` or `response_format`: some service refuses each.
      body: { size: sizeFor(model, ratio), ...extraBody, model, prompt },
      headers: modelHeaders(endpoint),
      ...{ signal, hold, patienceMs: PATIENCE_MS, maxBytes: 2 * DOWNLOAD_BYTES },
    })
    const [picture] = reply.safeParse(answer).data?.data ?? []
    const inline = picture?.b64_json || (picture?.url.startsWith('data:') ? picture.url : '')
    if (inline) return Buffer.from(inline.replace(/^data:[^,]*,/, ''), 'base64')
    // Local servers keep their pictures beside the API, not under it.
    if (picture?.url) return downloadPicture(guardedFetch, picture.url, { home: new URL(url).origin, signal })
    throw new ProviderFault('ai_bad_reply', `The reply has no picture: ${JSON.stringify(answer)}`)
  }

  async function draw(drawing: Drawing, signal: AbortSignal): Promise<Uint8Array> {
    try {
      return await cropPicture(await ask(drawing, signal), drawing.ratio)
    } catch (error) {
      signal.throwIfAborted()
      if (error instanceof ProviderFault)
        throw REFUSAL.test(error.said) ? new ProviderFault('ai_refused', error.said, error.status) : error
      if (!(error instanceof ApiError)) throw error
      throw new ProviderFault('ai_bad_reply', `Its picture cannot be used: ${error.message}`)
    }
  }

  return (drawing, signal) => {
    const late = new ProviderFault('ai_timeout', `No picture in ${DRAW_MS / 1000} s`)
    const inTurn = () => withDeadline({ ms: DRAW_MS, late, signal }, (limited) => draw(drawing, limited))
    return untilAborted(queue.add(inTurn), signal)
  }
}
