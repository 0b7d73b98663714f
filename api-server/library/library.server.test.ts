import { describe, expect, test } from 'vitest'
import { newEmail, question } from '#e2e/harness/api.ts'
import { content, words } from '#e2e/harness/slides.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { signUp } from '#schema/api/auth.ts'
import { startImport } from '#schema/api/imports.ts'
import {
  createPresentation,
  getPresentation,
  listPresentations,
  listSlides,
  renamePresentation,
} from '#schema/api/presentations.ts'
import { getResults } from '#schema/api/reports.ts'
import {
  blockEntry,
  checkLaunch,
  createSession,
  getSession,
  listSessions,
  restartSession,
} from '#schema/api/sessions.ts'
import {
  changeCategory,
  listSlideSettings,
  offerAsTemplate,
  SETTING_CALLS,
  setDescription,
  setVisible,
} from '#schema/api/settings.ts'
import { listMembers, removeMember, shareWith, withdrawInvitation } from '#schema/api/sharing.ts'
import { listTemplateSlides } from '#schema/api/templates.ts'
import { getVersion, listVersions, nameVersion, saveVersion } from '#schema/api/versions.ts'
import { LIMITS } from '#schema/plans/limits.ts'

const server = await testServer()
const share = (owner, presentation_id, email, role) =>
  owner.call(shareWith, { body: { presentation_id, email, role } })

describe('my presentations', () => {
  test('a new one is private and has one empty question', async () => {
    const owner = await server.account()
    const query = { presentation_id: await owner.createDeck(undefined, '  Дроби\u0000 ') }
    expect(await owner.call(getPresentation, { query })).toMatchObject({
      name: 'Дроби',
      visible: false,
      slideCount: 1,
      role: 'owner',
      id_category: 5,
    })
    expect((await owner.call(listSlides, { query })).slides).toMatchObject([
      { idSlideType: 1, settings: { timeLimit: 30, points: 1 } },
    ])
  })

  test.each([
    [{ name: ' ', id_category: 5 }, 'deck_name_required'],
    [{ name: 'x'.repeat(256), id_category: 5 }, 'deck_name_long'],
    [{ name: 'A' }, 'category_required'],
    [{ name: 'A', id_category: 99 }, 'category_required'],
  ])('bad input %# is refused with its cause', async (body, code) => {
    await expect((await server.account()).call(createPresentation, { body })).rejects.toMatchObject({
      status: 400,
      code,
    })
  })

  test('unsent work of more than 4 MB can be kept as a new one', async () => {
    const account = await server.account()
    const slides = Array(120).fill(content(words('я'.repeat(LIMITS.textLength))))
    const presentation_id = await account.createDeck(slides)
    expect(await account.call(getPresentation, { query: { presentation_id } })).toMatchObject({
      slideCount: 120,
    })
  })

  test('the list is paged and sorted, and an unknown sort means the last changed first', async () => {
    const owner = await server.account()
    const ids = []
    for (const name of ['Яблоко', 'ёж', 'арбуз', 'Жук']) ids.push(await owner.createDeck(undefined, name))
    await owner.call(renamePresentation, { body: { id: ids[1] }, query: { name: 'Ёжик' } })
    const names = async (query) =>
      (await owner.call(listPresentations, { query })).presentations.map(({ name }) => name)
    expect(await names({})).toEqual(['Жук', 'арбуз', 'Ёжик', 'Яблоко'])
    expect(await names({ sort: 'name' })).toEqual(['арбуз', 'Ёжик', 'Жук', 'Яблоко'])
    expect(await names({ sort: 'name-reverse', limit: 3, page: 2 })).toEqual(['арбуз'])
    expect((await names({ sort: 'whatever' }))[0]).toBe('Ёжик')
  })

  test('a stranger sees a public presentation without its keys', async () => {
    const [owner, stranger] = [await server.account(), await server.account()]
    const { id } = await owner.call(createPresentation, {
      body: { name: 'Open', id_category: 5, visible: true, slides: [question('Q', ['a', '=b'])] },
    })
    const optionsFor = async (caller) =>
      (await caller.call(listSlides, { query: { presentation_id: id } })).slides[0].survey[0].options
    expect((await optionsFor(owner)).map(({ value }) => value)).toEqual([0, 1])
    expect((await optionsFor(stranger)).map(Object.keys)).toEqual(
      Array(2).fill(['id', 'content', 'priority']),
    )
  })
})

describe('sharing', () => {
  test('an account is found by its address in any case, and then lists the presentation', async () => {
    const [owner, colleague] = [await server.account('Owner'), await server.account()]
    const id = await owner.createDeck()
    expect(await share(owner, id, colleague.user.email.toUpperCase(), 'reader')).toMatchObject({
      member: { emailVerified: false },
    })
    expect((await colleague.call(listPresentations, {})).presentations).toMatchObject([
      { id, role: 'reader', ownerName: 'Owner' },
    ])
    expect((await colleague.call(listPresentations, { query: { can: 'present' } })).totalCount).toBe(0)

    await share(owner, id, colleague.user.email, 'editor')
    expect(
      (await owner.call(listMembers, { query: { presentation_id: id } })).members.map(({ role }) => role),
    ).toEqual(['owner', 'editor'])
    await owner.call(removeMember, { query: { presentation_id: id, user_id: colleague.user.id } })
    expect((await colleague.call(listPresentations, {})).totalCount).toBe(0)
  })

  test('an address with no activated account gets only an invitation, and the owner’s own is refused', async () => {
    const owner = await server.account()
    const [id, pending] = [await owner.createDeck(), newEmail()]
    await server.guest.call(signUp, { body: { name: 'A', email: pending } })
    expect(await share(owner, id, newEmail(), 'editor')).toHaveProperty('invitation')
    expect(await share(owner, id, pending, 'editor')).toHaveProperty('invitation')
    await expect(share(owner, id, owner.user.email, 'reader')).rejects.toMatchObject({
      code: 'member_is_owner',
    })
  })

  test('each role can make exactly its own calls', async () => {
    const [stranger, reader, editor, owner, other] = await Promise.all(
      Array.from({ length: 5 }, () => server.account()),
    )
    const id = await owner.createDeck()
    await share(owner, id, reader.user.email, 'reader')
    await share(owner, id, editor.user.email, 'editor')
    const session = await owner.call(createSession, { body: { id_presentation: id } })
    const query = { presentation_id: id }
    const values = { logo: null, teams: 'chosen', teamNames: ['A', 'B'] }
    const table = [
      [getPresentation, { query }, [404, 200, 200, 200]],
      [listSlides, { query }, [404, 200, 200, 200]],
      [listMembers, { query }, [404, 200, 200, 200]],
      [renamePresentation, { body: { id }, query: { name: 'B' } }, [404, 403, 200, 200]],
      [startImport, { query, file: new File(['Q {T}'], 'q.gift') }, [404, 403, 200, 200]],
      [checkLaunch, { query }, [404, 403, 200, 200]],
      [createSession, { body: { id_presentation: id } }, [404, 403, 200, 200]],
      [getSession, { query: { session_code: session.code } }, [404, 404, 200, 200]],
      [getResults, { query: { session_id: session.id } }, [404, 404, 200, 200]],
      [blockEntry, { body: { id: session.id, entry_closed: true } }, [404, 404, 200, 200]],
      [restartSession, { query: { session_id: session.id } }, [404, 404, 200, 200]],
      [setVisible, { body: { id: query.presentation_id, visible: false } }, [404, 403, 403, 200]],
      [withdrawInvitation, { query: { ...query, invitation_id: 1 } }, [404, 403, 403, 200]],
      ...SETTING_CALLS.map((call) => [
        call,
        {
          body: {
            id: query.presentation_id,
            [call.field]: call.setting in values ? values[call.setting] : 1,
          },
        },
        [404, 403, 200, 200],
      ]),
      [
        setDescription,
        { query: { description: 'x' }, body: { id: query.presentation_id } },
        [404, 403, 200, 200],
      ],
      [changeCategory, { query: { ...query, id_category: 1 } }, [404, 403, 200, 200]],
      [offerAsTemplate, { query: { ...query, template: 'true' } }, [404, 403, 200, 200]],
      [listSlideSettings, { query }, [404, 200, 200, 200]],
      [listTemplateSlides, { query }, [404, 200, 200, 200]],
      [listVersions, { query }, [404, 403, 200, 200]],
      [saveVersion, { body: query }, [404, 403, 200, 200]],
      [getVersion, { query: { ...query, version_id: 2e9 } }, [404, 403, 404, 404]],
      [nameVersion, { body: { ...query, version_id: 2e9, name: 'x' } }, [404, 403, 404, 404]],
      [shareWith, { body: { ...query, email: other.user.email, role: 'reader' } }, [404, 403, 403, 200]],
      [removeMember, { query: { ...query, user_id: other.user.id } }, [404, 403, 403, 200]],
    ]
    for (const [call, input, expected] of table) {
      const statuses = []
      for (const caller of [stranger, reader, editor, owner])
        statuses.push((await caller.fetch(call, input)).status)
      expect(statuses, `${call.method} ${call.path}`).toEqual(expected)
    }
    const counts = await Promise.all(
      [stranger, reader, editor].map(async (caller) => (await caller.call(listSessions, {})).totalCount),
    )
    expect(counts).toEqual([0, 0, 3])
  })
})
