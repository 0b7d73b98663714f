import type { KnownKind } from '#schema/slide-types/registry.ts'
import { choicePhone } from './choice/phone.tsx'
import { cloudPhone } from './cloud/phone.tsx'
import { contentPhone } from './content/phone.tsx'
import { leaderboardPhone } from './leaderboard/phone.tsx'
import { matchPhone } from './match/phone.tsx'
import { numberPhone } from './number/phone.tsx'
import { openPhone } from './open/phone.tsx'
import { orderPhone } from './order/phone.tsx'
import { pinPhone } from './pin/phone.tsx'
import { pollPhone } from './poll/phone.tsx'
import { qrPhone } from './qr/phone.tsx'
import { scalePhone } from './scale/phone.tsx'
import type { PhoneViews } from './views.ts'
import { wallPhone } from './wall/phone.tsx'
import { wheelPhone } from './wheel/phone.tsx'

export const PHONE_VIEWS: { [Kind in KnownKind]: PhoneViews<Kind> } = {
  content: contentPhone,
  'multiple-choice': choicePhone,
  binary: choicePhone,
  open: openPhone,
  match: matchPhone,
  order: orderPhone,
  number: numberPhone,
  pin: pinPhone,
  scale: scalePhone,
  poll: pollPhone,
  wall: wallPhone,
  cloud: cloudPhone,
  wheel: wheelPhone,
  leaderboard: leaderboardPhone,
  qr: qrPhone,
}
