// A client never names an address to fetch. It hands back what a search gave it, signed.

import { ApiError } from '#schema/api/errors.ts'
import { HOUR_MS } from '#schema/durations.ts'
import { isSameToken, sign } from '../../platform/secret.ts'
import type { Services } from '../../services.ts'
import type { Takeable } from './obtain.ts'
import type { FoundPicture } from './search-engine.ts'

export const TOKEN_HOURS = 6

interface Contents {
  thumbnail: Pick<FoundPicture, 'service' | 'url' | 'thumbnail'>
  take: Takeable
}

type Signed<Use extends keyof Contents> = Contents[Use] & { userId: number }

export function signResult<Use extends keyof Contents>(
  { secret, clock }: Services,
  use: Use,
  content: Signed<Use>,
): string {
  // By whole hours, so that the same search gives the same thumbnails, which the browser has kept.
  const endsAt = (Math.ceil(clock.now() / HOUR_MS) + TOKEN_HOURS) * HOUR_MS
  const text = Buffer.from(JSON.stringify([endsAt, content])).toString('base64url')
  return `${text}.${sign(secret, `picture-${use}`, text)}`
}

export function readResult<Use extends keyof Contents>(
  { secret, clock }: Services,
  use: Use,
  token: string,
): Signed<Use> {
  const [text = '', signature = ''] = token.split('.')
  if (!isSameToken(signature, sign(secret, `picture-${use}`, text))) throw new ApiError('link_invalid')
  const [endsAt, content]: [number, Signed<Use>] = JSON.parse(Buffer.from(text, 'base64url').toString())
  if (endsAt <= clock.now()) throw new ApiError('link_invalid')
  return content
}
