// YooKassa's API v3 and its checkout page: payments, saved cards, refunds, idempotence keys and notifications.

import { randomUUID } from 'node:crypto'
import { serve } from './loopback.ts'

const [SHOP, KEY] = ['100500', 'test_secret']
const DAY = 86_400_000
/** Small, so that every search has to follow the cursor. */
const PAGE = 2

export const kopecksOf = ({ value }) => Math.round(Number(value) * 100)
const amountOf = (kopecks: number) => ({ value: (kopecks / 100).toFixed(2), currency: 'RUB' })
const error = (status: number, code: string, parameter?: string) => [
  status,
  { type: 'error', id: randomUUID(), code, description: code, parameter },
]
const invalid = (parameter: string) => error(400, 'invalid_request', parameter)

function faultOfReceipt({ receipt, amount }) {
  if (!receipt) return 'receipt'
  if (!/^[!-~]+@[!-~]+$/.test(receipt.customer?.email)) return 'receipt.customer.email'
  const total = receipt.items.reduce((sum, item) => sum + kopecksOf(item.amount) * item.quantity, 0)
  const isSound = (item) => item.description?.length <= 128 && item.vat_code >= 1 && item.vat_code <= 12
  return total === kopecksOf(amount) && receipt.items.every(isSound) ? undefined : 'receipt.items'
}

const isAmount = (amount) =>
  /^\d+\.\d\d$/.test(amount?.value) && amount.currency === 'RUB' && kopecksOf(amount) >= 100

const checkoutPage = ({ amount, description }) => `<!doctype html><html lang="en"><meta charset="utf-8">
<title>YooKassa</title><h1>${description}</h1><p>${amount.value} RUB</p><form method="post">
<button name="act" value="pay">Pay</button><button name="act" value="decline">Decline</button>
<button name="act" value="leave">Back to the shop</button></form>`

export async function startYooKassaFake() {
  const [payments, refunds, keys, cards] = [new Map(), [], new Map(), new Map()]
  const fake = {
    payments,
    refunds,
    /** Each request that made a payment or a refund, by the id of what it made. */
    requests: new Map(),
    /** Every notification that it has had reason to send. They are sent only if `webhookUrl` is set. */
    notifications: [],
    webhookUrl: '',
    now: () => Date.now(),
    /** What the next POSTs do. `lost` does the work and answers 500; `hang` does it and never answers. */
    faults: [] as ('down' | 'lost' | 'hang' | 'busy' | 'unauthorised')[],
    /** Every call answers 500. */
    isDown: false,
    /** Called when a GET arrives, and awaited before its answer. */
    onRead: () => {},
    reads: 0,
    allowsSaving: true,
    /** Why charges of saved cards are declined, if they are. */
    declinesRenewals: '',
    declinesRefunds: false,
  }

  async function notify(event: string, object) {
    const notification = structuredClone({ type: 'notification', event, object })
    fake.notifications.push(notification)
    const post = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(notification),
    }
    if (fake.webhookUrl) await fetch(fake.webhookUrl, post).catch(() => {})
  }

  /** The payer's part. */
  function pay(id: string, { last4 = randomUUID().replace(/\D/g, '').slice(0, 4), paid = 0 } = {}) {
    const payment = payments.get(id)
    const saved = Boolean(fake.requests.get(id).save_payment_method)
    const card = { first6: '555555', last4, expiry_month: '12', expiry_year: '2030', card_type: 'MasterCard' }
    payment.payment_method ??= { type: 'bank_card', id, saved, title: `Bank card *${last4}`, card }
    if (saved) cards.set(id, payment.payment_method)
    Object.assign(payment, {
      status: 'succeeded',
      paid: true,
      confirmation: undefined,
      refunded_amount: amountOf(0),
    })
    if (paid) payment.amount = amountOf(paid)
    return notify('payment.succeeded', payment)
  }

  function decline(id: string, reason = 'insufficient_funds') {
    const ending = {
      status: 'canceled',
      confirmation: undefined,
      cancellation_details: { party: 'payment_network', reason },
    }
    return notify('payment.canceled', Object.assign(payments.get(id), ending))
  }

  /** Also as the merchant's cabinet does it. */
  function refund(payment_id: string, kopecks: number, status = 'succeeded') {
    const made = {
      id: randomUUID(),
      payment_id,
      status,
      amount: amountOf(kopecks),
      created_at: new Date(fake.now()).toISOString(),
    }
    refunds.push(made)
    if (status !== 'succeeded') return made
    const payment = payments.get(payment_id)
    payment.refunded_amount = amountOf(kopecksOf(payment.refunded_amount) + kopecks)
    void notify('refund.succeeded', made)
    return made
  }

  function createPayment(body) {
    const { amount, description, metadata, payment_method_id: cardId, confirmation } = body
    if (!isAmount(amount)) return invalid('amount')
    if (body.capture !== true || description.length > 128) return invalid('capture')
    if (faultOfReceipt(body)) return invalid(faultOfReceipt(body))
    if (cardId ? !cards.has(cardId) : confirmation?.type !== 'redirect') return invalid('payment_method_id')
    if (body.save_payment_method && !fake.allowsSaving) return error(403, 'forbidden')
    const id = randomUUID()
    const payment = {
      id,
      status: 'pending',
      paid: false,
      amount,
      description,
      metadata,
      test: true,
      created_at: new Date(fake.now()).toISOString(),
    }
    payments.set(id, payment)
    fake.requests.set(id, body)
    if (!cardId) payment.confirmation = { type: 'redirect', confirmation_url: `${server.url}/checkout/${id}` }
    else {
      payment.payment_method = cards.get(cardId)
      void (fake.declinesRenewals ? decline(id, fake.declinesRenewals) : pay(id))
    }
    return [200, payment]
  }

  function createRefund(body) {
    const payment = payments.get(body.payment_id)
    if (payment?.status !== 'succeeded') return invalid('payment_id')
    const whole = kopecksOf(payment.amount)
    if (!isAmount(body.amount) || kopecksOf(body.amount) > whole - kopecksOf(payment.refunded_amount))
      return invalid('amount')
    if (kopecksOf(body.amount) === whole ? body.receipt : faultOfReceipt(body)) return invalid('receipt')
    const made = refund(payment.id, kopecksOf(body.amount), fake.declinesRefunds ? 'canceled' : 'succeeded')
    fake.requests.set(made.id, body)
    return [200, made]
  }

  function post(path: string, key: string, text: string) {
    if (!key || key.length > 64) return invalid('Idempotence-Key')
    const earlier = keys.get(key)
    if (earlier && fake.now() - earlier.at < DAY)
      return earlier.text === text ? earlier.answer : invalid('Idempotence-Key')
    const answer = structuredClone((path === '/v3/refunds' ? createRefund : createPayment)(JSON.parse(text)))
    keys.set(key, { text, answer, at: fake.now() })
    return answer
  }

  function get({ pathname, searchParams: query }: URL) {
    fake.reads++
    const [, , kind, id] = pathname.split('/')
    if (id) return payments.has(id) ? [200, payments.get(id)] : error(404, 'not_found')
    const [from, until] = [query.get('created_at.gte') ?? '', query.get('created_at.lte') ?? '9']
    const found = (kind === 'refunds' ? refunds : [...payments.values()])
      .filter(
        ({ created_at, status }) =>
          created_at >= from && created_at <= until && status === (query.get('status') ?? status),
      )
      .reverse()
    const next = Number(query.get('cursor')) + PAGE
    return [
      200,
      {
        type: 'list',
        items: found.slice(next - PAGE, next),
        next_cursor: next < found.length ? String(next) : undefined,
      },
    ]
  }

  async function checkout({ url, request, response, form }) {
    const id = url.pathname.replace('/checkout/', '')
    if (request.method === 'GET')
      return response.writeHead(200, { 'content-type': 'text/html' }).end(checkoutPage(payments.get(id)))
    if (form.act !== 'leave') await (form.act === 'pay' ? pay(id) : decline(id))
    return response.writeHead(303, { location: fake.requests.get(id).confirmation.return_url }).end()
  }

  const server = await serve(async (exchange) => {
    const { url, request, text, json } = exchange
    if (url.pathname.startsWith('/checkout/')) return checkout(exchange)
    const answer = ([status, body]) => json(body, status)
    const fault = request.method === 'POST' ? fake.faults.shift() : undefined
    if (fault === 'unauthorised' || request.headers.authorization !== `Basic ${btoa(`${SHOP}:${KEY}`)}`)
      return answer(error(401, 'invalid_credentials'))
    if (fault === 'down' || fake.isDown) return answer(error(500, 'internal_server_error'))
    if (fault === 'busy') return answer(error(429, 'too_many_requests'))
    if (request.method === 'GET') await fake.onRead()
    const result =
      request.method === 'GET' ? get(url) : post(url.pathname, request.headers['idempotence-key'], text)
    return fault === 'hang'
      ? undefined
      : answer(fault === 'lost' ? error(500, 'internal_server_error') : result)
  })

  return Object.assign(fake, {
    ...{ pay, decline, refund, close: server.close },
    settings: {
      BILLING: 'on',
      YOOKASSA_URL: `${server.url}/v3`,
      YOOKASSA_SHOP_ID: SHOP,
      YOOKASSA_SECRET_KEY: KEY,
    },
    /** All that it has made for one of our payments. More than one would be a double charge. */
    madeFor: (ourId: string) =>
      [...payments.values()].filter(({ metadata }) => metadata.rostra_payment === ourId),
    mend() {
      Object.assign(fake, {
        faults: [],
        isDown: false,
        allowsSaving: true,
        declinesRenewals: '',
        declinesRefunds: false,
      })
    },
  })
}
