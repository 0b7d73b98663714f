import { create } from 'zustand'
import type { LimitColumn } from '#schema/plans/tariffs.ts'

/** The limit that the limit dialog is showing. */
export const useShownLimit = create<{ column?: LimitColumn }>(() => ({}))

export const showLimit = (column: LimitColumn | undefined): void => useShownLimit.setState({ column })
