import type { Seated } from '#schema/live/views/personal.ts'
import type { Stage } from '#schema/live/views/stage.ts'
import type { KnownKind } from '#schema/slide-types/registry.ts'
import type { Participant } from '../../live-client/participant.ts'

/** What every part of an admitted participant's screen is given. */
export interface SeatedProps<Kind extends KnownKind = KnownKind> {
  participant: Participant
  code: string
  me: Seated
  stage: Stage<Kind>
}
