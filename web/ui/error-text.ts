import i18next from 'i18next'
import { ApiError } from '#schema/api/errors.ts'
import { LIMIT_COLUMNS, type LimitColumn } from '#schema/plans/tariffs.ts'

/** The column of a 402. */
export const exceededLimit = (error: unknown): LimitColumn | undefined =>
  LIMIT_COLUMNS.find((column) => error instanceof ApiError && error.message === column)

export function errorText(error: unknown): string {
  const column = exceededLimit(error)
  if (column) return i18next.t(`limits.exceeded.${column}`)
  return i18next.t(`errors.${error instanceof ApiError ? error.code : 'internal'}`)
}
