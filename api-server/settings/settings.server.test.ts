import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { content, twoColorPicture, words } from '#e2e/harness/slides.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { getPresentation, listSlides } from '#schema/api/presentations.ts'
import { createSession } from '#schema/api/sessions.ts'
import {
  changeSlidesColor,
  listLogos,
  listMelodies,
  listSlideSettings,
  offerAsTemplate,
  setVisible,
} from '#schema/api/settings.ts'
import { listTemplateSlides, listTemplates } from '#schema/api/templates.ts'

const server = await testServer()
const patch = (account, path, body) => account.call({ method: 'PATCH', path }, { body })

test('each setting has its call, is committed by the reply, and reaches an open editor', async () => {
  const account = await server.account()
  const id = await account.createDeck()
  const editor = await connectDeck(account, id).saved()
  const logo = await account.call(uploadPicture, {
    query: {},
    file: new File([await twoColorPicture().toBuffer()], 'logo'),
  })
  const { music } = await account.call(listMelodies, {})
  const calls = [
    ['/presentationemoji', { emoji: true }],
    ['/presentationchat', { chat: true }],
    ['/presentation/set-raise-hand', { raise_hand: true }],
    ['/presentationmusic', { music: true }],
    ['/presentation/set-show-rating', { show_rating: false }],
    ['/presentationtimer', { timer: true }],
    ['/presentationconnectionmoderation', { connection_moderation: true }],
    ['/presentation/set-visible', { visible: true }],
    ['/presentationrandomslide', { random_slide: true }],
    ['/presentation/set-single-ip', { single_ip: true }],
    ['/presentation/set_consider_timer', { consider_timer: false }],
    ['/presentationselectmusic', { id_music: music[1].id }],
    ['/presentation/anonymous_enter', { anonymous_enter: true }],
    ['/presentationselectlogo', { id_presentation_logo: logo.id }],
    ['/presentation/set-qa', { qa: true }],
    ['/presentation/set-profanity-filter', { profanity_filter: false }],
    ['/presentation/set-teams', { teams: 'assigned' }],
    ['/presentation/set-team-names', { team_names: ['Лисы', 'Совы'] }],
    [
      `/presentation/set-description?description=${encodeURIComponent('Про <всё> & ещё')}`,
      { description: 'Про <всё> & ещё' },
    ],
    [`/presentationtemplates/categorychange?presentation_id=${id}&id_category=2`, { id_category: 2 }],
    [`/presentation-templates/update?presentation_id=${id}&template=1`, { template: true }],
  ]
  const settings = async () => ({
    ...(await account.call(getPresentation, { query: { presentation_id: id } })),
    last_modified: '',
    cover: '',
  })
  for (const [path, fields] of calls) {
    const before = await settings()
    expect(before).not.toMatchObject(fields)
    await patch(account, path, { id, ...fields })
    expect(await settings()).toEqual({ ...before, ...fields })
  }
  await expect
    .poll(() => editor.deck().settings)
    .toMatchObject({ waitingRoom: true, logo: logo.id, template: true })
  expect(await account.call(listLogos, {})).toEqual({ logos: [{ id: logo.id, url: logo.url }] })
  expect(await (await server.account()).call(listLogos, {})).toEqual({ logos: [] })
})

test.each([
  ['/presentationchat', { chat: 'yes' }, /^chat: must be true or false/],
  ['/presentationselectmusic', { id_music: 99 }, /^id_music: /],
  ['/presentationselectlogo', { id_presentation_logo: 'x'.repeat(21) }, /no such file/],
])('%s refuses %j, and names the field', async (path, fields, detail) => {
  const account = await server.account()
  await expect(patch(account, path, { id: await account.createDeck(), ...fields })).rejects.toMatchObject({
    detail: expect.stringMatching(detail),
  })
})

test("a slide's colours go to the result slides, or to all, for its editors alone", async () => {
  const account = await server.account()
  const drafts = [
    { ...question('Q', ['=a', 'b']), answers: 'pink' },
    { type: 'leaderboard', title: '', options: [] },
    content(),
  ]
  const query = { presentation_id: await account.createDeck(drafts) }
  const profiles = async () =>
    (await account.call(listSlides, { query })).slides.map(({ colorProfile }) => colorProfile.name)
  const [{ id }] = (await account.call(listSlideSettings, { query })).slides
  await expect((await server.account()).call(changeSlidesColor, { body: { id } })).rejects.toMatchObject({
    status: 404,
  })
  await account.call(changeSlidesColor, { body: { id, is_result_slide: true } })
  expect(await profiles()).toEqual(['pink', 'pink', 'default'])
  await account.call(changeSlidesColor, { body: { id, is_result_slide: false } })
  expect(await profiles()).toEqual(['pink', 'pink', 'pink'])
})

test('a stranger gets a template only once it is public, and then no key, note or hidden thing', async () => {
  const [author, stranger] = [await server.account(), await server.account()]
  const id = await author.createDeck([
    { ...content(words('secret slide')), hidden: true },
    { ...content(words('shown'), words('secret element', { hidden: true })), notes: 'secret note' },
    question('Q', ['=a', 'b']),
  ])
  const query = { presentation_id: id }
  const offered = async (account) =>
    (await account.call(listTemplates, { query: { limit: 100 } })).presentations.filter(
      (deck) => deck.id === id,
    )
  expect(await offered(author)).toEqual([])
  await author.call(offerAsTemplate, { query: { ...query, template: 'true' } })
  expect([(await offered(author)).length, await offered(stranger)]).toEqual([1, []])
  await author.call(setVisible, { body: { id, visible: true } })
  for (const reply of [
    await offered(stranger),
    await stranger.call(listTemplateSlides, { query }),
    await stranger.call(listSlides, { query }),
  ]) {
    expect(JSON.stringify(reply)).toContain('shown')
    expect(JSON.stringify(reply)).not.toMatch(/secret|"correct":true|"value":1/)
  }
})

test('a deck whose slides are all hidden is not started, and the error says why', async () => {
  const account = await server.account()
  const id_presentation = await account.createDeck([{ ...content(), hidden: true }])
  await expect(account.call(createSession, { body: { id_presentation } })).rejects.toMatchObject({
    code: 'deck_hidden',
  })
})
