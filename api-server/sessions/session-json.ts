import type { Session } from './find-sessions.ts'

export const timeJson = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString()

/** A session under the API's field names. What a list has added to it stays. */
export function sessionJson<Found extends Session>({
  deckId,
  groupId,
  startsAt,
  endsAt,
  embedLink,
  ...session
}: Found) {
  return {
    ...session,
    id_presentation: deckId,
    id_user_group: groupId,
    date_start: new Date(startsAt).toISOString(),
    date_end: timeJson(endsAt),
    embed_link: embedLink,
  }
}
