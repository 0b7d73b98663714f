// All that billing needs of a payment service. Money is in kopecks.

/** What the money is for, and where its receipt goes. */
export interface Line {
  amount: number
  description: string
  email: string | null
}

export interface Charge extends Line {
  /** Ours. Asking again with it, within a day, gives the same payment. */
  id: string
  /** The payer confirms on the provider's page, or a saved method is charged. */
  by: { returnUrl: string; savesMethod: boolean } | { methodId: string }
}

export interface RemotePayment {
  id: string
  /** The charge's id. */
  ourId: string | undefined
  status: 'pending' | 'succeeded' | 'canceled'
  reason: string | undefined
  amount: number
  currency: string
  refunded: number
  confirmationUrl: string | undefined
  savedMethod: { id: string; title: string } | undefined
  /** The same for each payment with one card. */
  card: string | undefined
}

interface Refund extends Line {
  key: string
  paymentId: string
  whole: boolean
}

/** The provider did not do it. After any other error it may have. */
export class Refusal extends Error {
  readonly of: 'email' | 'saving' | 'request'

  constructor(of: Refusal['of'], message: string) {
    super(message)
    this.of = of
  }
}

export interface PaymentProvider {
  charge(charge: Charge): Promise<RemotePayment>
  /** Undefined if it has no such payment. */
  read(id: string): Promise<RemotePayment | undefined>
  /** Looks for the payment of a charge whose answer never came. */
  find(ourId: string, from: Date, until: Date): Promise<RemotePayment | undefined>
  refund(refund: Refund): Promise<'pending' | 'succeeded' | 'canceled'>
  /** The payment of each refund that succeeded since then, wherever it was made. */
  refundedSince(from: Date): Promise<string[]>
  /** Reads something with the shop's keys, and changes nothing. What it throws has the reply's `status`, if one came. */
  probe(): Promise<void>
  /** What a notification says it is about. Anyone can send one. */
  subjectOf(notification: unknown): { id: string; ourId: string | undefined } | undefined
}
