import { eq, sql } from 'drizzle-orm'
import { afterAll, afterEach, expect } from 'vitest'
import { users } from '#schema/db/accounts.ts'
import { tokenEntries } from '#schema/db/ai.ts'
import { startModelFake } from '../fakes/model.ts'
import { startPictureFakes } from '../fakes/pictures.ts'
import { testServer } from './test-server.ts'

export const MONTHLY = 100

/** A server with fake providers. After each test, no fake may have had a bad request, and every balance equals its ledger. */
export async function aiServer() {
  const [model, pictures] = [await startModelFake(), await startPictureFakes()]
  const server = await testServer({
    ...model.settings,
    ...pictures.settings,
    AI_MONTHLY_TOKENS: String(MONTHLY),
    AI_DAILY_CAP: '100000',
  })
  afterAll(model.close)
  afterAll(pictures.close)

  afterEach(async () => {
    expect([...model.faults, ...pictures.faults]).toEqual([])
    model.reset()
    const entries = sql`coalesce((select sum(amount) from token_entries where user_id = users.id), 0)`
    expect(await server.services.db.$count(users, sql`${users.aiTokens} <> ${entries}`)).toBe(0)
  })

  const slidesOf = async (id) => (await server.services.deckLog.read(id)).slides
  const entriesOf = async (generationId) =>
    (
      await server.services.db
        .select()
        .from(tokenEntries)
        .where(eq(tokenEntries.generationId, generationId))
        .orderBy(tokenEntries.id)
    ).map(({ kind, amount }) => `${kind} ${amount}`)

  let shared = null
  const anyone = () => {
    shared ??= server.account()
    return shared
  }

  return { server, model, pictures, slidesOf, entriesOf, anyone }
}
