import { eq } from 'drizzle-orm'
import { describe, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { Caller, question } from '#e2e/harness/api.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { signOut } from '#schema/api/auth.ts'
import { listPresentations, renamePresentation } from '#schema/api/presentations.ts'
import { removeMember, shareWith } from '#schema/api/sharing.ts'
import { decks, deckUpdates } from '#schema/db/decks.ts'
import { renameDeck } from '#schema/deck/commands/deck.ts'
import { addSlides, deleteSlides, setTitle } from '#schema/deck/commands/slides.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { COMPACT_AFTER_ROWS } from './deck-log.ts'

const server = await testServer()
const rowCount = (deckId) => server.services.db.$count(deckUpdates, eq(deckUpdates.deckId, deckId))
const stored = (deckId) => server.services.deckLog.read(deckId)

async function sharedDeck(role = 'editor') {
  const [owner, colleague] = [await server.account('Owner'), await server.account('Colleague')]
  const deckId = await owner.createDeck([question('Start', ['=a', 'b'])], 'Deck')
  const setRole = (to) =>
    owner.call(shareWith, { body: { presentation_id: deckId, email: colleague.user.email, role: to } })
  await setRole(role)
  const [mine, theirs] = [
    await connectDeck(owner, deckId).saved(),
    await connectDeck(colleague, deckId).saved(),
  ]
  return { owner, colleague, deckId, setRole, mine, theirs, slideId: mine.deck().slides[0].id }
}

describe('saving', () => {
  test('two editors type in one text, and both and the log end up the same', async () => {
    const { deckId, mine, theirs, slideId } = await sharedDeck()
    setTitle(mine.doc, slideId, 'A Start')
    setTitle(theirs.doc, slideId, 'Start B')
    await Promise.all([mine.saved(), theirs.saved()])
    expect((await stored(deckId)).slides[0].title).toBe('A Start B')
    await expect
      .poll(() => [mine, theirs].map((client) => client.deck().slides[0].title))
      .toEqual(['A Start B', 'A Start B'])
  })

  test('opening a deck stores nothing, and an edit that only deletes is stored', async () => {
    const { owner, deckId, mine, slideId } = await sharedDeck()
    expect(await rowCount(deckId)).toBe(1)
    setTitle(mine.doc, slideId, 'St')
    await mine.saved()
    await connectDeck(owner, deckId, mine.doc).saved()
    expect(await rowCount(deckId)).toBe(2)
    expect((await stored(deckId)).slides[0].title).toBe('St')
  })

  test('when the database fails an edit is neither acknowledged nor shown, and it lands later', async () => {
    const { owner, deckId, mine, theirs } = await sharedDeck()
    await server.withBrokenTable('deck_updates', async () => {
      renameDeck(mine.doc, 'Not lost')
      await expect.poll(() => mine.reasons).toContain('unavailable')
      expect(mine.provider.hasUnsyncedChanges).toBe(true)
      expect(theirs.deck().name).toBe('Deck')
    })
    await connectDeck(owner, deckId, mine.doc).saved()
    expect((await stored(deckId)).name).toBe('Not lost')
    await expect.poll(() => theirs.deck().name).toBe('Not lost')
  })

  test('when the database fails during loading the stored deck is untouched', async () => {
    const owner = await server.account()
    const deckId = await owner.createDeck([question('Kept', ['=a', 'b'])])
    await server.withBrokenTable('deck_updates', async () => {
      const editor = connectDeck(owner, deckId)
      await expect.poll(() => editor.reasons).toContain('unavailable')
    })
    expect((await connectDeck(owner, deckId).saved()).deck().slides).toMatchObject([{ title: 'Kept' }])
  })

  test('after three restarts with an editor open there is still one first slide', async () => {
    const owner = await server.account()
    const deckId = await owner.createDeck()
    const editor = await connectDeck(owner, deckId).saved()
    for (const name of ['One', 'Two', 'Three']) {
      await server.restart()
      renameDeck(editor.doc, name)
      await expect.poll(async () => (await stored(deckId)).name).toBe(name)
    }
    expect((await stored(deckId)).slides).toHaveLength(1)
  })

  test('a long log is folded into one row, with nothing lost', async () => {
    const { deckId, mine, theirs, slideId } = await sharedDeck()
    const length = COMPACT_AFTER_ROWS + 10
    for (let count = 1; count <= length; count++) setTitle(mine.doc, slideId, 'y'.repeat(count))
    await mine.saved()
    await server.services.deckLog.project(deckId)
    expect(await rowCount(deckId)).toBeLessThan(20)
    renameDeck(theirs.doc, 'After')
    await theirs.saved()
    expect(await stored(deckId)).toMatchObject({ name: 'After', slides: [{ title: 'y'.repeat(length) }] })
  })

  test('a list shows an edit as soon as it is saved', async () => {
    const { owner, mine, slideId } = await sharedDeck()
    addSlides(mine.doc, [question('New cover', ['=a', 'b']), question('More', ['=a', 'b'])])
    deleteSlides(mine.doc, [slideId])
    await mine.saved()
    const [listed] = (await owner.call(listPresentations, {})).presentations
    expect(listed).toMatchObject({
      slideCount: 2,
      cover: {
        elements: expect.arrayContaining([
          expect.objectContaining({ body: [{ runs: [{ text: 'New cover' }] }] }),
        ]),
      },
    })
  })

  test('a REST edit reaches open editors, even when its publish is lost', async () => {
    const { owner, deckId, theirs } = await sharedDeck()
    vi.spyOn(server.services.bus, 'publish').mockImplementation(() => {})
    await owner.call(renamePresentation, { body: { id: deckId }, query: { name: 'Renamed' } })
    expect((await stored(deckId)).name).toBe('Renamed')
    await expect.poll(() => theirs.deck().name).toBe('Renamed')
  })

  test.each([
    ['is malformed', (client) => client.doc.emit('update', [Uint8Array.of(9, 200, 200, 1), null])],
    [
      'is too large',
      (client) => client.doc.getMap('meta').set('junk', new Uint8Array(LIMITS.deckUpdateBytes + 1)),
    ],
    [
      'would overfill the deck',
      async (client, deckId) => {
        await server.services.db
          .update(decks)
          .set({ logBytes: LIMITS.deckBytes - 500 })
          .where(eq(decks.id, deckId))
        client.doc.getMap('meta').set('junk', new Uint8Array(1000))
      },
    ],
  ])('an update that %s closes its connection and harms no one else', async (_, send) => {
    const { deckId, mine, theirs } = await sharedDeck()
    await send(theirs, deckId)
    await expect.poll(() => theirs.reasons).toContain('update_refused')
    renameDeck(mine.doc, 'Fine')
    await mine.saved()
    expect([(await stored(deckId)).name, await rowCount(deckId)]).toEqual(['Fine', 2])
  })
})

describe('access', () => {
  test('a stranger and a guest get nothing of the document, even a public one', async () => {
    const { deckId } = await sharedDeck()
    await server.services.db.update(decks).set({ visible: true }).where(eq(decks.id, deckId))
    const [stranger, guest] = [
      connectDeck(await server.account(), deckId),
      connectDeck(new Caller(server.origin, 'x'), deckId),
    ]
    await expect.poll(() => [stranger.reasons[0], guest.reasons[0]]).toEqual(['no_access', 'token_expired'])
    expect([stranger, guest].map(({ doc }) => Y.encodeStateAsUpdate(doc).length)).toEqual([2, 2])
  })

  test('a reader watches live, and changes nothing', async () => {
    const { deckId, mine, theirs, slideId } = await sharedDeck('reader')
    renameDeck(theirs.doc, 'By the reader')
    // Messages are handled in order, so once this is seen the edit has been dealt with.
    theirs.provider.setAwarenessField('slideId', slideId)
    await expect
      .poll(() => [...mine.provider.awareness.getStates().values()])
      .toContainEqual(expect.objectContaining({ slideId }))
    setTitle(mine.doc, slideId, 'Seen')
    await expect.poll(() => theirs.deck().slides[0].title).toBe('Seen')
    expect([(await stored(deckId)).name, mine.deck().name]).toEqual(['Deck', 'Deck'])
  })

  test('a change of role, a removal and a sign-out each reach the open socket', async () => {
    const { owner, colleague, deckId, setRole, mine, theirs } = await sharedDeck()
    await setRole('reader')
    await expect.poll(() => theirs.reasons).toContain('role_changed')
    const asReader = await connectDeck(colleague, deckId).saved()
    expect(asReader.provider.authorizedScope).toBe('readonly')
    await owner.call(removeMember, { query: { presentation_id: deckId, user_id: colleague.user.id } })
    await expect.poll(() => asReader.reasons).toContain('no_access')
    expect(mine.reasons).toEqual([])
    await owner.call(signOut, {})
    await expect.poll(() => mine.reasons).toContain('token_expired')
  })

  test('the server says who a colleague is, whatever they claim', async () => {
    const { colleague, mine, theirs, slideId } = await sharedDeck()
    theirs.provider.awareness.setLocalState({
      user: { id: 1, name: 'The principal' },
      slideId,
      cursor: { x: 1e9, y: 5 },
      selected: ['<b>'],
      extra: 'x'.repeat(1000),
    })
    await expect
      .poll(() => mine.provider.awareness.getStates().get(theirs.doc.clientID))
      .toEqual({
        user: { id: colleague.user.id, name: 'Colleague' },
        slideId,
        cursor: { x: 5000, y: 5 },
        selected: [],
        previews: [],
        caret: null,
      })
  })
})
