// One call to a service that the operator has set up. Its address is trusted, and its reply is not. The vendors' own
// clients are not used: they bound neither a reply's size nor a wait, and each speaks for one service only.

import { setTimeout as sleep } from 'node:timers/promises'
import { ApiError, type ErrorCode } from '#schema/api/errors.ts'
import { cleanLine } from '#schema/text.ts'
import { readBody } from '../../platform/read-body.ts'

const TRIES = 4
const FIRST_PAUSE_MS = 250
const SAID_LENGTH = 400

/** `said` is for the operator alone: a service's message can quote the key. */
export class ProviderFault extends ApiError {
  readonly said: string
  readonly status: number | undefined

  constructor(code: ErrorCode, said: string, status?: number) {
    super(code)
    this.said = cleanLine(said, SAID_LENGTH)
    this.status = status
  }
}

/** When a service may be called again. Calls that share one all keep to a `Retry-After` that any of them got. */
interface Hold {
  until: number
}

export interface ProviderCall {
  headers?: Record<string, string>
  /** Makes it a POST, of a form or of JSON. */
  body?: URLSearchParams | object
  /** Its reason is what the call throws. */
  signal: AbortSignal
  hold: Hold
  /** The longest wait for a busy service that is worth the caller's while. */
  patienceMs: number
  maxBytes: number
}

/** In seconds or as a date. OpenAI also says it in milliseconds. */
function retryAfterMs(headers: Headers): number | undefined {
  const [ms, after] = [headers.get('retry-after-ms'), headers.get('retry-after')]
  if (!ms && !after) return undefined
  const wait = ms ? Number(ms) : Number(after) * 1000
  const dated = Number.isNaN(wait) ? Date.parse(after ?? '') - Date.now() : wait
  return Number.isFinite(dated) ? Math.max(0, dated) : undefined
}

async function exchange(url: string | URL, { headers, body, signal, maxBytes }: ProviderCall) {
  const isJson = body !== undefined && !(body instanceof URLSearchParams)
  const response = await fetch(url, {
    signal,
    // A redirect would turn a POST into a GET, and could take the key elsewhere.
    redirect: 'manual',
    method: body ? 'POST' : 'GET',
    headers: {
      'user-agent': 'Rostra',
      accept: 'application/json',
      ...(isJson && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: isJson ? JSON.stringify(body) : body,
  })
  const tooLarge = () => new ProviderFault('ai_bad_reply', `The reply is larger than ${maxBytes} bytes`)
  const text = (await readBody(response.body, maxBytes, tooLarge)).toString()
  return { status: response.status, headers: response.headers, text }
}

function faultOf(status: number, text: string): ProviderFault {
  // OpenAI says 429 for an empty account too, and no wait mends that.
  const isBusy = status === 429 && !text.includes('insufficient_quota')
  const code = isBusy
    ? 'provider_busy'
    : status >= 500 || status === 408
      ? 'provider_unreachable'
      : 'provider_rejected'
  return new ProviderFault(code, `HTTP ${status}: ${text}`, status)
}

async function tryOnce(url: string | URL, call: ProviderCall): Promise<unknown> {
  const { status, headers, text } = await exchange(url, call).catch((error: Error) => {
    if (error instanceof ProviderFault) throw error
    const { code, message } = Object(error.cause ?? error)
    throw new ProviderFault('provider_unreachable', message || String(code))
  })
  if (status >= 300) {
    const wait = status === 429 || status === 503 ? retryAfterMs(headers) : undefined
    if (wait !== undefined) call.hold.until = Math.max(call.hold.until, Date.now() + wait)
    throw faultOf(status, headers.get('location') ?? text)
  }
  try {
    return JSON.parse(text)
  } catch {
    throw new ProviderFault('provider_rejected', `The reply is not JSON: ${text}`, status)
  }
}

/** Gives the reply's JSON. A busy or failing service is tried again, a few times. Throws a `ProviderFault`. */
export async function callProvider(url: string | URL, call: ProviderCall): Promise<unknown> {
  const { signal, hold, patienceMs } = call
  for (let tries = 1; ; tries++) {
    try {
      for (let wait = hold.until - Date.now(); wait > 0; wait = hold.until - Date.now()) {
        if (wait > patienceMs)
          throw new ProviderFault('provider_busy', `It asks for a pause of ${Math.ceil(wait / 1000)} s`, 429)
        await sleep(wait, undefined, { signal })
      }
      return await tryOnce(url, call)
    } catch (error) {
      signal.throwIfAborted()
      const passes = error instanceof ProviderFault && /^provider_(busy|unreachable)$/.test(error.code)
      if (!passes || tries === TRIES || hold.until - Date.now() > patienceMs) throw error
      // A limit on requests that names no time is slower to lift than a hiccup.
      const pause = FIRST_PAUSE_MS * 2 ** (tries - 1) * (error.status === 429 ? 8 : 1)
      if (hold.until <= Date.now())
        await sleep(Math.min(pause, patienceMs), undefined, { signal }).catch(() => signal.throwIfAborted())
    }
  }
}
