import { eq } from 'drizzle-orm'
import { afterAll, expect, test } from 'vitest'
import { createMailedAccount } from '#e2e/harness/api.ts'
import { commentedDeck, countsOf, newsOf } from '#e2e/harness/commented-deck.ts'
import { startSmtp } from '#e2e/harness/smtp.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { updateAccount } from '#schema/api/account.ts'
import { readNotifications } from '#schema/api/notifications.ts'
import { deckMembers } from '#schema/db/decks.ts'
import { notifications } from '#schema/db/notifications.ts'
import { editComment, resolveThread } from '#schema/deck/commands/comments.ts'
import { readThreads } from '#schema/deck/comments.ts'

const smtp = await startSmtp()
const server = await testServer({ SMTP_URL: smtp.url, PUBLIC_URL: 'https://quiz.example.org' })
afterAll(smtp.close)

const HOUR = 3_600_000
const account = (name) => createMailedAccount(server.origin, smtp, name)
const lettersOf = ({ user }) =>
  smtp.to(user.email).letters.filter(({ subject }) => subject.includes('комментарии'))

test("the owner and a thread's members are told, and nobody of their own comment, an edit or a resolving", async () => {
  const { id, owner, invite } = await commentedDeck(account)
  const [asker, helper, bystander] = [await invite('Олег'), await invite('Вера'), await invite('Иван')]
  const counts = () => Promise.all([owner, asker, helper, bystander].map(countsOf))
  await asker.say('Why?')
  const [thread] = readThreads(asker.doc)
  await helper.say('Because', thread.id)
  editComment(asker.doc, asker.by, thread.comments[0].id, 'Why so?')
  resolveThread(asker.doc, asker.by, thread.id)
  await asker.saved()
  expect(await counts()).toEqual([[2], [1], [], []])
  expect(await newsOf(asker)).toMatchObject([{ subject: 'Дроби', path: `/editor/${id}?comments` }])
  await expect
    .poll(() => lettersOf(asker))
    .toMatchObject([{ text: expect.stringContaining(`https://quiz.example.org/editor/${id}?comments`) }])

  const { db } = server.services
  await db.delete(deckMembers).where(eq(deckMembers.userId, helper.user.id))
  await owner.say('Thanks', thread.id)
  expect([await countsOf(owner), await countsOf(asker)]).toEqual([[2], [2]])
  const ofHelper = await db.select().from(notifications).where(eq(notifications.userId, helper.user.id))
  expect(ofHelper.map(({ kind }) => kind)).toEqual(['deck_shared'])
})

test('comments gather in one notification: for an hour once it is read, and for a day until then', async () => {
  const { owner, invite } = await commentedDeck(account)
  const editor = await invite('Олег')
  const read = () => owner.call(readNotifications, { body: { last: 1_000_000 } })
  const age = (ms) =>
    server.services.db
      .update(notifications)
      .set({ createdAt: new Date(Date.now() - ms) })
      .where(eq(notifications.userId, owner.user.id))
  async function after(happening) {
    await happening
    await editor.say('More')
    return countsOf(owner)
  }
  expect([await after(null), await after(null)]).toEqual([[1], [2]])
  expect(await after(read())).toEqual([1])
  expect(await after(age(2 * HOUR))).toEqual([2])
  expect(await after(read())).toEqual([1, 2])
  expect(await after(age(25 * HOUR))).toEqual([1, 1, 2])
  await expect.poll(() => lettersOf(owner).length, { timeout: 10_000 }).toBe(3)
})

test('whoever has turned notifications of comments off gets none', async () => {
  const { owner, invite } = await commentedDeck(account)
  await owner.call(updateAccount, { body: { notifications: { comments: { app: false, mail: false } } } })
  await (await invite('Олег')).say('Why?')
  expect(await server.services.db.$count(notifications, eq(notifications.userId, owner.user.id))).toBe(0)
})
