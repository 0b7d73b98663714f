import { expect, test } from 'vitest'
import { EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { createShareLink, deactivateShareLink, getSharedDeck, shareWith } from '#schema/api/sharing.ts'

const server = await testServer()

async function shared(slides = Object.values(EVERY_TYPE)) {
  const owner = await server.account()
  const query = { presentation_id: await owner.createDeck(slides) }
  const { code } = await owner.call(createShareLink, { query })
  return {
    owner,
    query,
    code,
    view: (asked = code) => server.guest.call(getSharedDeck, { query: { code: asked } }),
  }
}

test('a guest gets every slide but the hidden ones, with no key, note or e-mail', async () => {
  const { owner, view } = await shared([
    ...Object.values(EVERY_TYPE),
    { ...EVERY_TYPE.wall, title: 'Скрытый', hidden: true },
  ])
  const deck = await view()
  expect(deck.slides).toHaveLength(12)
  expect(JSON.stringify(deck)).toContain('Юпитер')
  expect(JSON.stringify(deck)).not.toMatch(
    new RegExp(`correct|Ёлка|Поздороваться|Скрытый|${owner.user.email}`),
  )
})

test('a link stays the same until it is deactivated, and then never works again', async () => {
  const { owner, query, code, view } = await shared()
  expect((await owner.call(createShareLink, { query })).code).toBe(code)
  await owner.call(deactivateShareLink, { query })
  const next = await owner.call(createShareLink, { query })
  await expect(view(next.code)).resolves.toMatchObject({ name: 'Test deck' })
  for (const dead of [code, '', '\u0000'])
    await expect(view(dead)).rejects.toMatchObject({ code: 'share_not_found' })
})

test('only the owner makes or deactivates the link', async () => {
  const { owner, query } = await shared()
  const [editor, stranger] = [await server.account(), await server.account()]
  await owner.call(shareWith, { body: { ...query, email: editor.user.email, role: 'editor' } })
  for (const call of [createShareLink, deactivateShareLink])
    expect([
      (await editor.fetch(call, { query })).status,
      (await stranger.fetch(call, { query })).status,
    ]).toEqual([403, 404])
})
