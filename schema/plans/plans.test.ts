import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_PRICE_LIST } from './price-list.ts'
import { quoteOf } from './quote.ts'
import { addMonths, afterGrant, afterPurchase, unusedOf } from './term.ts'

const DAY = 86_400_000

test.each([
  ['2027-01-31T10:00', 1, '2027-02-28T10:00'],
  ['2027-11-30T23:59', 3, '2028-02-29T23:59'],
  ['2028-02-29T00:00', 12, '2029-02-28T00:00'],
  ['2026-12-31T08:00', 6, '2027-06-30T08:00'],
])('%s and %i months is %s', (from, months, until) => {
  expect(addMonths(Date.parse(`${from}Z`), months)).toBe(Date.parse(`${until}Z`))
})

test('a quote adds up, keeps to the bonus share, and leaves nothing or at least a rouble', () => {
  const promo = fc.oneof(
    fc.record({ kind: fc.constant('percent'), value: fc.integer({ min: 1, max: 100 }) }),
    fc.record({ kind: fc.constant('sum'), value: fc.integer({ min: 100, max: 3000 }) }),
  )
  const property = fc.property(
    fc.integer({ min: 100, max: 3000 }),
    fc.option(promo, { nil: undefined }),
    fc.nat(40),
    fc.nat(100),
    (price, reduction, held, maxShare) => {
      const list = { ...DEFAULT_PRICE_LIST, tokens: { pricePer10: price }, bonuses: { maxShare } }
      const { discount, bonuses, amount } = quoteOf(list, { kind: 'tokens', tokens: 10 }, reduction, held)
      expect(discount + bonuses * 100 + amount).toBe(price)
      expect([discount, bonuses, amount].every((part) => Number.isInteger(part) && part >= 0)).toBe(true)
      expect(amount === 0 || amount >= 100).toBe(true)
      expect(bonuses).toBeLessThanOrEqual(Math.min(held, ((price - discount) * maxShare) / 10_000))
    },
  )
  fc.assert(property, { seed: 9, numRuns: 2000 })
})

test('no purchase, change of plan or grant makes or loses worth', () => {
  const step = fc.record({
    days: fc.nat(50),
    tariffId: fc.constantFrom(6, 7, 3),
    months: fc.constantFrom(1, 3, 6, 12),
  })
  const property = fc.property(fc.array(step, { minLength: 2 }), (steps) => {
    let [now, term, grant] = [Date.parse('2027-01-31'), null, null]
    for (const { days, tariffId, months } of steps) {
      now += days * DAY
      const [before, price] = [
        unusedOf(term, now).worth,
        DEFAULT_PRICE_LIST.plans[tariffId].prices?.[months] ?? 0,
      ]
      if (price) term = afterPurchase({ term, grant }, { tariffId, months, price }, now)
      else {
        grant = { tariffId, until: addMonths(now, months) }
        term = afterGrant(term, grant, now)
      }
      expect(unusedOf(term, now).worth).toBe(before + price)
      if (price)
        expect(term.until).toBeGreaterThanOrEqual(addMonths(Math.max(now, grant?.until ?? 0), months))
    }
  })
  fc.assert(property, { seed: 9 })
})
