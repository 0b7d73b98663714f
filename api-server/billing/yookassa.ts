import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import type { BillingConfig } from '../platform/billing-config.ts'
import { within } from '../platform/deadline.ts'
import { readBody } from '../platform/read-body.ts'
import { type Line, type PaymentProvider, Refusal, type RemotePayment } from './provider.ts'

const TIMEOUT_MS = 15_000
/** Before each repeat of a request whose outcome is unknown. */
const PAUSES_MS = [250, 1000]
const LONGEST_PAUSE_MS = 3000
const REPLY_BYTES = 2 * 1024 * 1024

const money = z
  .object({ value: z.string().regex(/^\d+(\.\d{1,2})?$/), currency: z.string() })
  .transform(({ value, currency }) => {
    const [roubles = '', kopecks = ''] = value.split('.')
    return { kopecks: Number(roubles + kopecks.padEnd(2, '0')), currency }
  })

const roubles = (kopecks: number) => ({
  value: `${Math.floor(kopecks / 100)}.${String(kopecks % 100).padStart(2, '0')}`,
  currency: 'RUB',
})

const objectId = z.string().regex(/^[\w-]{1,64}$/)
const metadata = z.object({ rostra_payment: z.uuid() }).optional().catch(undefined)
const card = z.object({
  first6: z.string(),
  last4: z.string(),
  expiry_month: z.string(),
  expiry_year: z.string(),
})

const payment = z
  .object({
    id: objectId,
    status: z.enum(['pending', 'waiting_for_capture', 'succeeded', 'canceled']),
    amount: money,
    refunded_amount: money.optional(),
    metadata,
    confirmation: z.object({ confirmation_url: z.url({ protocol: /^https?$/ }).optional() }).optional(),
    cancellation_details: z.object({ reason: z.string() }).optional(),
    payment_method: z
      .object({
        id: z.string(),
        type: z.string(),
        saved: z.boolean().optional(),
        title: z.string().optional(),
        card: card.partial().optional(),
      })
      .optional(),
  })
  .transform(({ id, status, amount, payment_method: method, ...rest }): RemotePayment => {
    const known = card.safeParse(method?.card).data
    const title = method?.card?.last4 ? `•••• ${method.card.last4}` : (method?.title ?? method?.type ?? '')
    return {
      id,
      ourId: rest.metadata?.rostra_payment,
      status: status === 'waiting_for_capture' ? 'pending' : status,
      reason: rest.cancellation_details?.reason,
      amount: amount.kopecks,
      currency: amount.currency,
      refunded: rest.refunded_amount?.kopecks ?? 0,
      confirmationUrl: rest.confirmation?.confirmation_url,
      savedMethod: method?.saved ? { id: method.id, title } : undefined,
      card: known && Object.values(known).join(' '),
    }
  })

const refund = z.object({
  payment_id: objectId,
  status: z.enum(['pending', 'succeeded', 'canceled']),
})
const page = z.object({ items: z.array(z.unknown()), next_cursor: z.string().nullish() })
const notification = z.object({
  object: z.object({ id: objectId, payment_id: objectId.optional(), metadata }),
})
const failure = z
  .object({ code: z.string(), description: z.string(), parameter: z.string(), retry_after: z.number() })
  .partial()
  .catch({})

interface Answer {
  status: number
  body: unknown
}

/** Without the provider's description if that may quote the payer's address. */
function refusalOf({ status, body }: Answer, savesMethod: boolean): Refusal {
  const { code, description, parameter = '' } = failure.parse(body)
  if (parameter.endsWith('email')) return new Refusal('email', `YooKassa refused ${parameter}`)
  const message = `${['YooKassa answered', status, code, parameter].filter(Boolean).join(' ')}: ${description ?? 'no reason given'}`
  return new Refusal(status === 403 && savesMethod ? 'saving' : 'request', message)
}

export function createYooKassa(shop: NonNullable<BillingConfig['yookassa']>): PaymentProvider {
  const authorization = `Basic ${btoa(`${shop.shopId}:${shop.secretKey}`)}`

  const exchange = (path: string, post?: { key: string; body: object }): Promise<Answer> =>
    within(undefined, TIMEOUT_MS, new Error('YooKassa did not answer in time'), async (signal) => {
      const response = await fetch(shop.url + path, {
        ...{
          signal,
          redirect: 'error',
          method: post ? 'POST' : 'GET',
          body: post && JSON.stringify(post.body),
        },
        headers: {
          authorization,
          ...(post && { 'content-type': 'application/json', 'idempotence-key': post.key }),
        },
      })
      const bytes = await readBody(
        response.body,
        REPLY_BYTES,
        () => new Error('YooKassa’s reply is too large'),
      )
      return { status: response.status, body: JSON.parse(bytes.toString()) as unknown }
    })

  /** Repeats it, with the same key and body, until the outcome is known. */
  async function send(path: string, key: string, body: object, savesMethod = false): Promise<unknown> {
    for (let attempt = 0; ; attempt++) {
      const answer = await exchange(path, { key, body }).catch((error: Error) => error)
      const { status, body: reply } = answer instanceof Error ? { status: 0, body: null } : answer
      if (status === 200) return reply
      if (status >= 400 && status < 500 && status !== 429) {
        const refusal = refusalOf({ status, body: reply }, savesMethod)
        // A refused repeat says nothing of the attempt before it.
        throw attempt === 0 ? refusal : new Error(refusal.message)
      }
      const pause = PAUSES_MS[attempt]
      if (pause === undefined)
        throw answer instanceof Error ? answer : new Error(`YooKassa answered ${status}`)
      await sleep(Math.min(LONGEST_PAUSE_MS, Math.max(pause, failure.parse(reply).retry_after ?? 0)))
    }
  }

  function contentOf(answer: Answer): unknown {
    const { status } = answer
    if (status !== 200) throw Object.assign(new Error(refusalOf(answer, false).message), { status })
    return answer.body
  }

  async function* list(path: string, filter: Record<string, string>): AsyncGenerator<unknown> {
    const query = new URLSearchParams({ ...filter, limit: '100' })
    for (;;) {
      const { items, next_cursor } = page.parse(contentOf(await exchange(`${path}?${query}`)))
      yield* items
      if (!next_cursor) return
      query.set('cursor', next_cursor)
    }
  }

  const receiptOf = ({ amount, description, email }: Line) =>
    shop.vatCode && email
      ? {
          customer: { email },
          items: [
            {
              ...{ description, quantity: 1, amount: roubles(amount), vat_code: shop.vatCode },
              ...{ payment_mode: 'full_payment', payment_subject: 'service', measure: 'piece' },
            },
          ],
        }
      : undefined

  return {
    async charge({ id, by, ...line }) {
      const body = {
        amount: roubles(line.amount),
        capture: true,
        description: line.description,
        metadata: { rostra_payment: id },
        receipt: receiptOf(line),
        ...('methodId' in by
          ? { payment_method_id: by.methodId }
          : {
              confirmation: { type: 'redirect', return_url: by.returnUrl },
              save_payment_method: by.savesMethod,
            }),
      }
      return payment.parse(await send('/payments', id, body, 'savesMethod' in by && by.savesMethod))
    },
    async read(id) {
      const answer = await exchange(`/payments/${id}`)
      return answer.status === 404 ? undefined : payment.parse(contentOf(answer))
    },
    async find(ourId, from, until) {
      const span = { 'created_at.gte': from.toISOString(), 'created_at.lte': until.toISOString() }
      for await (const item of list('/payments', span))
        if (z.object({ metadata }).parse(item).metadata?.rostra_payment === ourId) return payment.parse(item)
      return undefined
    },
    async refund({ key, paymentId, whole, ...line }) {
      // For a whole payment YooKassa turns the first receipt round by itself.
      const receipt = whole ? undefined : receiptOf(line)
      const body = { payment_id: paymentId, amount: roubles(line.amount), receipt }
      return refund.parse(await send('/refunds', key, body)).status
    },
    async refundedSince(from) {
      const found = []
      for await (const item of list('/refunds', {
        'created_at.gte': from.toISOString(),
        status: 'succeeded',
      }))
        found.push(refund.parse(item).payment_id)
      return found
    },
    async probe() {
      page.parse(contentOf(await exchange('/payments?limit=1')))
    },
    subjectOf(body) {
      const object = notification.safeParse(body).data?.object
      return object && { id: object.payment_id ?? object.id, ourId: object.metadata?.rostra_payment }
    },
  }
}
