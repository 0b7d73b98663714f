import { useQuery } from '@tanstack/react-query'
import { getDeckLimits } from '#schema/api/presentations.ts'
import { LIMIT_COLUMNS, NO_LIMITS, type PlanLimits } from '#schema/plans/tariffs.ts'
import { call } from '../../app/api.ts'
import { useSignIn } from '../../app/sign-in-state.ts'

const limitsIn = ({ current }: ReturnType<typeof useSignIn.getState>) =>
  current?.user.tariffDescription.limits ?? NO_LIMITS

export const useLimits = (): PlanLimits => useSignIn(limitsIn)

/** For every call that makes a deck. Saying it outright keeps a plan that has just ended from publishing one unasked. */
export const newDecksArePublic = (): boolean => !limitsIn(useSignIn.getState()).private

/** The user's own limits stand in until the server answers, and offline. */
export function useDeckLimits(presentation_id: number): PlanLimits {
  const own = useLimits()
  const { data } = useQuery({
    queryKey: [getDeckLimits.path, presentation_id, own],
    queryFn: () => call(getDeckLimits, { query: { presentation_id } }),
    enabled: LIMIT_COLUMNS.some((column) => own[column] !== NO_LIMITS[column]),
  })
  return data ?? own
}
