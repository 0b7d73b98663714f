import { eq, sql } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { balanceOf, deckStatus, listSlide, MATERIAL, startDeck } from '#e2e/harness/ai.ts'
import { aiServer, MONTHLY } from '#e2e/harness/ai-server.ts'
import { getAiSettings } from '#schema/api/ai-decks.ts'
import { generateArt } from '#schema/api/ai-pictures.ts'
import * as questions from '#schema/api/ai-questions.ts'
import * as reports from '#schema/api/ai-report.ts'
import { createText } from '#schema/api/ai-text.ts'
import { tokenEntries } from '#schema/db/ai.ts'
import { readAccount } from '../account/profile.ts'
import { startGeneration } from './generations/run.ts'

const { server, model, pictures, entriesOf, anyone } = await aiServer()
const DAY_MS = 86_400_000
const write = (account) => account.call(createText, { body: { topic: 'Вода' } })

describe('tokens', () => {
  const withAi = async (changes, during) => {
    const { ai } = server.services.config
    const before = { ...ai }
    Object.assign(ai, changes)
    await during().finally(() => Object.assign(ai, before))
  }

  test('are never overdrawn by parallel requests', () =>
    withAi({ monthlyTokens: 3 }, async () => {
      const account = await server.account()
      const results = await Promise.allSettled(Array.from({ length: 12 }, () => write(account)))
      expect(results.filter(({ value }) => value)).toHaveLength(3)
      expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(9).fill('not_enough_tokens'))
      expect([await balanceOf(account), model.requests.length]).toEqual([0, 3])
    }))

  test('stop at the server’s daily cap, whoever asks, and flow again the next day', async () => {
    const accounts = await Promise.all([1, 2, 3, 4].map(() => server.account()))
    const { clock } = server.services
    const userId = accounts[0].user.id
    const [{ spent }] = await server.services.db
      .select({ spent: sql`-sum(amount)`.mapWith(Number) })
      .from(tokenEntries)
      .where(sql`generation_id is not null and day = ${new Date(clock.now()).toISOString().slice(0, 10)}`)
    await withAi({ dailyCap: spent + 2 }, async () => {
      const results = await Promise.allSettled(accounts.map(write))
      expect(results.map(({ reason }) => reason?.code).sort()).toEqual([
        'ai_daily_cap',
        'ai_daily_cap',
        undefined,
        undefined,
      ])
      server.travel(DAY_MS)
      const order = { userId, kind: 'text', subject: '', cost: 2 }
      expect(
        await entriesOf(await startGeneration(server.services, order, async () => ({ result: null }))),
      ).toContain('reserve -2')
    })
  })

  test('come anew each month without piling up, and a raised allowance applies at once', async () => {
    const account = await server.account()
    const balance = async () => (await readAccount(server.services, account.user.id)).aiTokens
    expect(account.user.aiTokens).toBe(MONTHLY)
    await write(account)
    await withAi({ monthlyTokens: MONTHLY + 50 }, async () => expect(await balance()).toBe(MONTHLY + 49))
    expect(await balance()).toBe(MONTHLY + 49)
    server.travel(32 * DAY_MS)
    expect(await Promise.all([balance(), balance(), balance()])).toEqual([MONTHLY, MONTHLY, MONTHLY])
  })

  test('have a ledger that the database lets nobody change, or refund twice', async () => {
    const { db } = server.services
    await write(await anyone())
    const [{ id: _, ...settled }] = await db
      .select()
      .from(tokenEntries)
      .where(eq(tokenEntries.kind, 'settle'))
      .limit(1)
    const refused = (statement, message) =>
      expect(statement).rejects.toMatchObject({ cause: { message: expect.stringContaining(message) } })
    await refused(db.update(tokenEntries).set({ amount: 1 }), 'append-only')
    await refused(db.delete(tokenEntries), 'append-only')
    await refused(db.insert(tokenEntries).values({ ...settled, kind: 'refund' }), 'token_entries_one_end')
  })

  test('are reserved by at most four generations of a user at a time', async () => {
    const account = await server.account()
    const release = model.hold()
    const running = [1, 2, 3, 4].map(() => write(account))
    await expect.poll(() => model.requests.length).toBe(4)
    await expect(write(account)).rejects.toMatchObject({ code: 'too_many_generations' })
    release()
    await Promise.all(running)
  })
})

test('a server that stops refunds what it was making; with no providers it offers nothing and charges nothing', async () => {
  const account = await server.account()
  const id_presentation = await account.createDeck([listSlide('Лист', MATERIAL)])
  model.hold()
  const id = await startDeck(account)
  await server.restart(
    Object.fromEntries(Object.keys({ ...model.settings, ...pictures.settings }).map((name) => [name, ''])),
  )
  expect(await deckStatus(account, id)).toMatchObject({ error: { code: 'ai_interrupted' } })

  expect(await account.call(getAiSettings, { query: {} })).toMatchObject({
    enabled: false,
    sources: ['none'],
  })
  const calls = [
    startDeck(account),
    write(account),
    account.call(questions.generateQuestions, { query: { prompt_type: 1, question: 'Вода' } }),
    account.call(questions.askAboutMaterial, { body: { text: MATERIAL.join() } }),
    account.call(reports.startAiReport, { body: { id_presentation } }),
    account.call(generateArt, { query: {}, body: { text: 'Озеро' } }),
  ]
  expect((await Promise.allSettled(calls)).map(({ reason }) => reason.code)).toEqual([
    ...Array(5).fill('ai_off'),
    'picture_source_off',
  ])
  expect(await balanceOf(account)).toBe(MONTHLY)
})
