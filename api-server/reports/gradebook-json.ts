import type { Gradebook } from '#schema/reports/gradebook.ts'
import { timeJson } from '../sessions/session-json.ts'

/** A gradebook under the API's field names. */
export const gradebookJson = ({ sessions, members, ...book }: Gradebook) => ({
  ...book,
  sessions: sessions.map(({ deckId, startsAt, ...session }) => ({
    ...session,
    id_presentation: deckId,
    date_start: new Date(startsAt).toISOString(),
  })),
  members: members.map(({ lastAttendedAt, ...member }) => ({
    ...member,
    date_start: timeJson(lastAttendedAt),
  })),
})
