import type { ComponentType } from 'react'
import type { KnownKind } from '#schema/slide-types/registry.ts'
import { ChoiceProjector } from './choice/ChoiceProjector.tsx'
import { CloudProjector } from './cloud/CloudProjector.tsx'
import { ContentProjector } from './content/ContentProjector.tsx'
import { LeaderboardProjector } from './leaderboard/LeaderboardProjector.tsx'
import { MatchProjector } from './match/MatchProjector.tsx'
import { NumberProjector } from './number/NumberProjector.tsx'
import { OpenProjector } from './open/OpenProjector.tsx'
import { OrderProjector } from './order/OrderProjector.tsx'
import { PinProjector } from './pin/PinProjector.tsx'
import { PollProjector } from './poll/PollProjector.tsx'
import { QrProjector } from './qr/QrProjector.tsx'
import { ScaleProjector } from './scale/ScaleProjector.tsx'
import type { ProjectorProps } from './views.ts'
import { WallProjector } from './wall/WallProjector.tsx'
import { WheelProjector } from './wheel/WheelProjector.tsx'

export const PROJECTOR_VIEWS: { [Kind in KnownKind]: ComponentType<ProjectorProps<Kind>> } = {
  content: ContentProjector,
  'multiple-choice': ChoiceProjector,
  binary: ChoiceProjector,
  open: OpenProjector,
  match: MatchProjector,
  order: OrderProjector,
  number: NumberProjector,
  pin: PinProjector,
  scale: ScaleProjector,
  poll: PollProjector,
  wall: WallProjector,
  cloud: CloudProjector,
  wheel: WheelProjector,
  leaderboard: LeaderboardProjector,
  qr: QrProjector,
}
