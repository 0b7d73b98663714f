import { sql } from 'drizzle-orm'
import { sessionBatches } from '#schema/db/sessions.ts'
import { question } from './api.ts'
import { until } from './live.ts'
import { openRoom } from './room.ts'

export const SLIDES = [question('One', ['=a', 'b'], { timeLimit: 60 }), question('Two', ['c', '=d'])]
export const phase = (client, wanted) => until(client.store, ({ stage }) => stage?.phase === wanted)

/** Rooms on a `testServer`, and what their logs hold. */
export const roomsOn = (server) => ({
  newRoom: async (slides = SLIDES) => openRoom(await server.account(), slides),
  async loggedEvents({ session }, type) {
    const rows = await server.services.db.select().from(sessionBatches).where(sql`session_id = ${session.id}`)
    return rows.flatMap(({ events }) => events).filter((event) => event.type === type)
  },
})
