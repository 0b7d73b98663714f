// The one table of limits and prices. `PRICE_LIST` changes any part of it. Money is in kopecks.

import { z } from 'zod'
import { NO_LIMITS, planLimits } from './tariffs.ts'

/** The least that a card can be charged. */
export const LEAST_PAYMENT = 100
export const MOST_PAYMENT = 100_000_000
export const KOPECKS_PER_BONUS = 100

const price = z.int().min(LEAST_PAYMENT).max(MOST_PAYMENT)
const tokenCount = z.int().min(10).max(1_000_000)
const bonusCount = z.int().min(0).max(100_000)

const plan = z.strictObject({
  limits: planLimits.strict(),
  monthlyTokens: z.int().min(0).max(1_000_000).describe('On top of what every account gets'),
})
const soldPlan = plan.extend({
  prices: z.strictObject({ 1: price, 3: price, 6: price, 12: price }).describe('By months, in kopecks'),
})

export const priceList = z.strictObject({
  plans: z.strictObject({ 5: plan, 6: soldPlan, 7: soldPlan, 3: plan, 4: plan }),
  tokens: z
    .strictObject({ pricePer10: z.int().min(1), min: tokenCount, max: tokenCount })
    .refine(({ min, max }) => min <= max, 'min is above max')
    .refine(({ min, pricePer10 }) => (min * pricePer10) / 10 >= LEAST_PAYMENT, 'min costs less than a rouble')
    .refine(
      ({ max, pricePer10 }) => (max * pricePer10) / 10 <= MOST_PAYMENT,
      'max costs over a million roubles',
    ),
  bonuses: z.strictObject({
    maxShare: z.int().min(0).max(100).describe('The percentage of a payment that bonuses can cover'),
    inviter: bonusCount,
    invitee: bonusCount,
  }),
})

export type PriceList = z.output<typeof priceList>

export const DEFAULT_PRICE_LIST: PriceList = {
  plans: {
    5: {
      limits: {
        count_members: 40,
        count_presentations: 5,
        count_groups: 1,
        count_excel_report: 0,
        count_pdf_report: 0,
        count_slides: 25,
        count_questions: 12,
        set_custom_theme: false,
        private: false,
        export_presentation_pdf: false,
        export_presentation_pptx: false,
      },
      monthlyTokens: 0,
    },
    6: {
      limits: {
        ...NO_LIMITS,
        count_members: 200,
        count_presentations: 100,
        count_groups: 10,
        count_excel_report: 30,
        count_pdf_report: 30,
        count_slides: 100,
        count_questions: 50,
      },
      monthlyTokens: 200,
      prices: { 1: 490_00, 3: 1320_00, 6: 2490_00, 12: 4440_00 },
    },
    7: {
      limits: { ...NO_LIMITS, count_members: 2000 },
      monthlyTokens: 700,
      prices: { 1: 990_00, 3: 2670_00, 6: 5040_00, 12: 8880_00 },
    },
    3: { limits: { ...NO_LIMITS, count_members: 2000 }, monthlyTokens: 700 },
    4: { limits: NO_LIMITS, monthlyTokens: 700 },
  },
  tokens: { pricePer10: 20_00, min: 50, max: 5000 },
  bonuses: { maxShare: 50, inviter: 200, invitee: 100 },
}
