import { z } from 'zod'
import type { Language } from '../language.ts'

export const FREE_TARIFF = 5
export const EDUCATION_TARIFF = 3
export const UNLIMITED_TARIFF = 4
export const SOLD_TARIFFS = [6, 7] as const
/** From the least to the best. Only the operator gives the last two. */
export const TARIFFS = [FREE_TARIFF, ...SOLD_TARIFFS, EDUCATION_TARIFF, UNLIMITED_TARIFF] as const
/** In months. */
export const PERIODS = [1, 3, 6, 12] as const

export type TariffId = (typeof TARIFFS)[number]
export type SoldTariffId = (typeof SOLD_TARIFFS)[number]
export type Period = (typeof PERIODS)[number]

export const TARIFF_NAMES = {
  ru: { 5: 'Бесплатный', 6: 'Базовый', 7: 'Премиум', 3: 'Образование', 4: 'Без ограничений' },
  en: { 5: 'Free', 6: 'Basic', 7: 'Premium', 3: 'Education', 4: 'Unlimited' },
} as const satisfies Record<Language, Record<TariffId, string>>

export const isAtLeast = (one: TariffId, other: TariffId): boolean =>
  TARIFFS.indexOf(one) >= TARIFFS.indexOf(other)

/** Null is no limit. */
const count = (least: number) => z.int().min(least).max(1_000_000).nullable()

/** Each key is a column that a 402 can name. */
export const planLimits = z.object({
  count_members: count(1).describe('Participants in one run of a session'),
  count_presentations: count(0),
  count_groups: count(0),
  count_excel_report: count(0).describe('In a calendar month'),
  count_pdf_report: count(0).describe('In a calendar month'),
  count_slides: count(1).describe('In one presentation'),
  count_questions: count(0).describe('In one presentation'),
  set_custom_theme: z.boolean(),
  private: z.boolean(),
  export_presentation_pdf: z.boolean(),
  export_presentation_pptx: z.boolean(),
})

export type PlanLimits = z.output<typeof planLimits>
export type LimitColumn = keyof PlanLimits
export const LIMIT_COLUMNS = planLimits.keyof().options

export const REPORT_COLUMNS = { XLSX: 'count_excel_report', PDF: 'count_pdf_report' } as const
export const EXPORT_COLUMNS = { PDF: 'export_presentation_pdf', PPTX: 'export_presentation_pptx' } as const

export const NO_LIMITS: PlanLimits = {
  count_members: null,
  count_presentations: null,
  count_groups: null,
  count_excel_report: null,
  count_pdf_report: null,
  count_slides: null,
  count_questions: null,
  set_custom_theme: true,
  private: true,
  export_presentation_pdf: true,
  export_presentation_pptx: true,
}

/** Whether the plan has a feature, or room for `wanted` of a counted thing in all. */
export function allows(limits: PlanLimits, column: LimitColumn, wanted = 1): boolean {
  const limit = limits[column]
  return typeof limit === 'boolean' ? limit : limit === null || wanted <= limit
}

/** Column by column, whichever allows more. */
export function betterOf(one: PlanLimits, other: PlanLimits): PlanLimits {
  const size = (limit: PlanLimits[LimitColumn]) => Number(limit ?? Number.POSITIVE_INFINITY)
  const better = LIMIT_COLUMNS.filter((column) => size(other[column]) > size(one[column]))
  return { ...one, ...Object.fromEntries(better.map((column) => [column, other[column]])) }
}
