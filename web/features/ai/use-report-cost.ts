import { useQuery } from '@tanstack/react-query'
import { getAiReportCost } from '#schema/api/ai-report.ts'
import { call } from '../../app/api.ts'

/** From the server's copy of the deck, once that has every edit. It is never kept: the deck may have grown since. */
export const useReportCost = (id_presentation: number, enabled: boolean, whenSaved?: () => Promise<void>) =>
  useQuery({
    enabled,
    gcTime: 0,
    queryKey: [getAiReportCost.path, id_presentation],
    async queryFn() {
      await whenSaved?.()
      return call(getAiReportCost, { query: { id_presentation } })
    },
  })
