import { create } from 'zustand'
import { ApiError } from '#schema/api/errors.ts'
import { LIMIT_COLUMNS, type LimitColumn } from '#schema/plans/tariffs.ts'

/** The limit that the limit dialog is showing. */
export const useShownLimit = create<{ column?: LimitColumn }>(() => ({}))

export const showLimit = (column: LimitColumn | undefined): void => useShownLimit.setState({ column })

/** The column of a 402. */
export const exceededLimit = (error: unknown): LimitColumn | undefined =>
  LIMIT_COLUMNS.find((column) => error instanceof ApiError && error.message === column)
