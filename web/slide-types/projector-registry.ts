import type { ComponentType } from 'react'
import type { KnownKind } from '#schema/slide-types/registry.ts'
import { ChoiceProjector } from './choice/ChoiceProjector.tsx'
import { ContentProjector } from './content/ContentProjector.tsx'
import { LeaderboardProjector } from './leaderboard/LeaderboardProjector.tsx'
import { QrProjector } from './qr/QrProjector.tsx'
import type { ProjectorProps } from './views.ts'

export const PROJECTOR_VIEWS: { [Kind in KnownKind]: ComponentType<ProjectorProps<Kind>> } = {
  content: ContentProjector,
  'multiple-choice': ChoiceProjector,
  binary: ChoiceProjector,
  leaderboard: LeaderboardProjector,
  qr: QrProjector,
}
