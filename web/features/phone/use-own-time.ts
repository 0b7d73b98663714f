import { useMemo } from 'react'
import { CLOSE_GRACE_MS } from '#schema/live/timing.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import { useMoment } from '../../ui/use-moment.ts'
import type { SeatedProps } from './seated.ts'

/** The stage by this seat's clock: one with extra time goes on answering after the room's time is up. */
export function useOwnTime({ participant, me, stage }: SeatedProps): Stage {
  const { timer, round, phase } = stage
  const factor = me.own || round === null ? 1 : (me.extraTime ?? 1)
  const own = useMemo(
    () =>
      timer && {
        ...timer,
        deadline: timer.deadline + timer.limitMs * (factor - 1),
        limitMs: timer.limitMs * factor,
      },
    [timer, factor],
  )
  const isUp = useMoment(
    own && factor > 1 && !own.pausedAt ? own.deadline + CLOSE_GRACE_MS : undefined,
    participant.now,
  )
  const hasTime = factor > 1 && (!isUp || Boolean(own?.pausedAt))
  return useMemo(() => {
    if (!own) return stage
    if (hasTime) return { ...stage, phase: 'question', timer: own }
    return phase === 'closed' ? { ...stage, timer: null } : stage
  }, [stage, own, hasTime, phase])
}
