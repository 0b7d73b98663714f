import { and, eq, inArray, sql } from 'drizzle-orm'
import type { Database } from '#schema/db/database.ts'
import { seats } from '#schema/db/sessions.ts'
import type { LiveEvent } from '#schema/live/events.ts'
import type { RunState } from '#schema/live/state.ts'
import type { Person } from './people.ts'

/** Writes what a batch changed about seats: who took one, from which phone, and whether they count. */
export async function storeSeats(
  tx: Database,
  sessionId: number,
  state: RunState,
  seated: Person[],
  events: LiveEvent[],
): Promise<void> {
  const { run } = state
  const isAdmitted = (seat: number) => state.seats.get(seat) === 'admitted'
  if (seated.length > 0) {
    await tx
      .insert(seats)
      .values(seated.map((person) => ({ sessionId, run, ...person, admitted: isAdmitted(person.seat) })))
      .onConflictDoUpdate({
        target: [seats.sessionId, seats.run, seats.seat],
        set: { tokenHash: sql`excluded.token_hash` },
      })
  }
  const judged = events.flatMap((event) =>
    event.type === 'admitted' || event.type === 'kicked' ? event.seat : [],
  )
  for (const admitted of [true, false]) {
    const some = judged.filter((seat) => isAdmitted(seat) === admitted)
    if (some.length > 0)
      await tx
        .update(seats)
        .set({ admitted })
        .where(and(eq(seats.sessionId, sessionId), eq(seats.run, run), inArray(seats.seat, some)))
  }
}
