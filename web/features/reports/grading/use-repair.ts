import { useMutation } from '@tanstack/react-query'
import { repairGrading } from '#schema/api/reports.ts'
import type { Change } from '#schema/live/change.ts'
import { call, refetchAll, SHOWN_IN_FORM } from '../../../app/api.ts'

export interface RunOf {
  session_id: number
  run: number
}

export type Repairing = ReturnType<typeof useRepair>

/** It is pending until the report has been read again, so that a control does not spring back in between. */
export const useRepair = (run: RunOf) =>
  useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: (change: Change) => call(repairGrading, { body: { ...run, change } }),
    onSettled: refetchAll,
  })
