import type { KnownKind } from '#schema/slide-types/registry.ts'
import { choicePhone } from './choice/phone.tsx'
import { contentPhone } from './content/phone.tsx'
import { leaderboardPhone } from './leaderboard/phone.tsx'
import { qrPhone } from './qr/phone.tsx'
import type { PhoneViews } from './views.ts'

export const PHONE_VIEWS: { [Kind in KnownKind]: PhoneViews<Kind> } = {
  content: contentPhone,
  'multiple-choice': choicePhone,
  binary: choicePhone,
  leaderboard: leaderboardPhone,
  qr: qrPhone,
}
