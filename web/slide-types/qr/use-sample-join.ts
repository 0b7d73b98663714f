import { useMemo } from 'react'
import { serverInfo } from '#schema/api/server.ts'
import { useCall } from '../../app/api.ts'

/** What stands for a session's link and code where there is no session: the address that phones would see. */
export function useSampleJoin(): { link: string; code: string } {
  const origin = useCall(serverInfo, {}).data?.publicUrl ?? location.origin
  return useMemo(() => ({ link: `${origin}/join`, code: '000000' }), [origin])
}
