// Paid time. A term's worth is spread evenly over it, so what is unused can be carried into another plan or taken
// back by a refund. Times are in milliseconds, and money in kopecks.

import { FREE_TARIFF, isAtLeast, type SoldTariffId, type TariffId } from './tariffs.ts'

export interface Term {
  tariffId: SoldTariffId
  /** In the future while it waits for a grant to end. */
  from: number
  until: number
  worth: number
}

/** A plan that the operator gave. */
export interface Grant {
  tariffId: TariffId
  until: number
}

export interface Holding {
  term: Term | null
  grant: Grant | null
}

interface Purchase {
  tariffId: SoldTariffId
  months: number
  price: number
}

/** In UTC. A day that the last month lacks becomes its last day. */
export function addMonths(time: number, months: number): number {
  const date = new Date(time)
  const day = date.getUTCDate()
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0)
  return date.setUTCDate(Math.min(day, date.getUTCDate()))
}

export const running = <Held extends Grant>(held: Held | null, now: number): Held | null =>
  held && held.until > now ? held : null

/** The better of what is paid for and what is granted. */
export function planInForce(holding: Holding, now: number): { tariffId: TariffId; until: number | null } {
  const [term, grant] = [running(holding.term, now), running(holding.grant, now)]
  const best = grant && !(term && isAtLeast(term.tariffId, grant.tariffId)) ? grant : term
  return { tariffId: best?.tariffId ?? FREE_TARIFF, until: best?.until ?? null }
}

export function unusedOf(term: Term | null, now: number): { time: number; worth: number } {
  if (!term || term.until <= now) return { time: 0, worth: 0 }
  const time = term.until - Math.max(now, term.from)
  return { time, worth: Math.round(term.worth * (time / (term.until - term.from))) }
}

/** Paid time does not run while a grant that is as good does. */
const startOf = (tariffId: TariffId, grant: Grant | null, now: number): number =>
  grant && isAtLeast(grant.tariffId, tariffId) ? Math.max(now, grant.until) : now

/** The length of a purchase's months, which depends on where in the calendar they fall. */
export function timeBought(
  { term, grant }: Holding,
  { tariffId, months }: Omit<Purchase, 'price'>,
  now: number,
): number {
  const start = startOf(tariffId, grant, now) + (term?.tariffId === tariffId ? unusedOf(term, now).time : 0)
  return addMonths(start, months) - start
}

/** More of the same plan follows what is left. Another plan starts at once, and what is left buys more of it. */
export function afterPurchase(holding: Holding, purchase: Purchase, now: number): Term {
  const { tariffId, price } = purchase
  const from = startOf(tariffId, holding.grant, now)
  const [unused, bought] = [unusedOf(holding.term, now), timeBought(holding, purchase, now)]
  const carried =
    holding.term?.tariffId === tariffId ? unused.time : Math.round(bought * (unused.worth / price))
  return { tariffId, from, until: from + bought + carried, worth: unused.worth + price }
}

/** The term with so much less of its unused time and worth. Null when no time is left. */
export function shortened(term: Term, by: { time: number; worth: number }, now: number): Term | null {
  const unused = unusedOf(term, now)
  if (by.time >= unused.time) return null
  const worth = Math.max(1, unused.worth - by.worth)
  return { ...term, from: Math.max(now, term.from), until: term.until - by.time, worth }
}

/** The term at its own rate, with more worth or less. Null when nothing is left. */
export function withWorth(term: Term, change: number, now: number): Term | null {
  const worth = unusedOf(term, now).worth + change
  if (worth <= 0) return null
  const from = Math.max(now, term.from)
  return { ...term, from, worth, until: from + Math.ceil((term.until - term.from) * (worth / term.worth)) }
}

/** What is left of the term, moved to where a new grant, or the lack of one, lets it run. */
export function afterGrant(term: Term | null, grant: Grant | null, now: number): Term | null {
  const { time, worth } = unusedOf(term, now)
  if (!term || time === 0) return term
  const from = startOf(term.tariffId, grant, now)
  return { ...term, from, until: from + time, worth: Math.max(1, worth) }
}
