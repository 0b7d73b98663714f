import { eq } from 'drizzle-orm'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { RECENT_VERSIONS } from '#collab-server/decks/version-log.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { renamePresentation } from '#schema/api/presentations.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { getVersion, listVersions, nameVersion, saveVersion } from '#schema/api/versions.ts'
import { deckVersions } from '#schema/db/decks.ts'
import { renameDeck } from '#schema/deck/commands/deck.ts'
import { readDeck } from '#schema/deck/read.ts'
import { LIMITS } from '#schema/plans/limits.ts'

const server = await testServer()

async function deckWithHistory() {
  const owner = await server.account('Owner')
  const presentation_id = await owner.createDeck(undefined, 'Created')
  const query = { presentation_id }
  const versions = async () => (await owner.call(listVersions, { query })).versions
  async function describe({ id, authors }) {
    const doc = new Y.Doc()
    Y.applyUpdate(
      doc,
      Buffer.from((await owner.call(getVersion, { query: { ...query, version_id: id } })).update, 'base64'),
    )
    return `${readDeck(doc).name} by ${authors}`
  }
  return {
    owner,
    id: presentation_id,
    query,
    versions,
    history: async () => Promise.all((await versions()).map(describe)),
  }
}

test('a version is kept at creation, after ten minutes of work, and when the last editor leaves', async () => {
  const { owner, id, query, history } = await deckWithHistory()
  const colleague = await server.account('Colleague')
  await owner.call(shareWith, { body: { ...query, email: colleague.user.email, role: 'editor' } })
  const [mine, theirs] = [await connectDeck(owner, id).saved(), await connectDeck(colleague, id).saved()]
  renameDeck(mine.doc, 'Early')
  await expect.poll(() => theirs.deck().name).toBe('Early')
  expect(await history()).toEqual(['Created by Owner'])
  server.travel(11 * 60_000)
  renameDeck(theirs.doc, 'Later')
  await expect.poll(history).toEqual(['Later by Owner,Colleague', 'Created by Owner'])
  renameDeck(theirs.doc, 'Last')
  await theirs.saved()
  for (const client of [mine, theirs]) client.close()
  await expect.poll(history).toEqual(['Last by Colleague', 'Later by Owner,Colleague', 'Created by Owner'])
})

test('what a call changed becomes a version before the next editor changes it, and opening alone adds none', async () => {
  const { owner, id, history } = await deckWithHistory()
  await owner.call(renamePresentation, { body: { id }, query: { name: 'Called' } })
  for (const _ of [1, 2]) (await connectDeck(owner, id).saved()).close()
  expect(await history()).toEqual(['Called by Owner', 'Created by Owner'])
})

test("old versions are thinned to one a day, named ones stay, and another deck's are out of reach", async () => {
  const { owner, query, versions } = await deckWithHistory()
  const save = async (name) => (await owner.call(saveVersion, { body: { ...query, name } })).id
  const [morning, evening, named] = [await save(), await save(), await save()]
  for (const id of [morning, evening])
    await server.services.db
      .update(deckVersions)
      .set({ createdAt: new Date(0) })
      .where(eq(deckVersions.id, id))
  await owner.call(nameVersion, { body: { ...query, version_id: named, name: ' Final ' } })
  for (let count = 0; count < RECENT_VERSIONS + 5; count++) await save()
  expect((await versions()).slice(RECENT_VERSIONS, -1)).toMatchObject([
    { id: named, name: 'Final' },
    { id: evening },
  ])

  const other = await deckWithHistory()
  await expect(
    other.owner.call(getVersion, { query: { ...other.query, version_id: named } }),
  ).rejects.toMatchObject({ code: 'version_not_found' })
  for (let count = 1; count < LIMITS.namedVersions; count++) await save('Named')
  await expect(save('One more')).rejects.toMatchObject({ code: 'too_many_versions' })
})
