// The calls that scripts depend on, written out by hand. Other tests follow the contracts, so they would not
// notice a path or a field being renamed.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { simpleParser } from 'mailparser'
import { expect, test } from 'vitest'
import { aiServer } from '#e2e/harness/ai-server.ts'
import { newEmail, question } from '#e2e/harness/api.ts'
import { content, twoColorPicture, words } from '#e2e/harness/slides.ts'

const { server, anyone } = await aiServer()

function send(request: string, body?: unknown, headers = {}) {
  const [method, path] = request.split(' ')
  const isJson = body !== undefined && !(body instanceof FormData)
  return fetch(`${server.origin}/api${path}`, {
    method,
    headers: { ...headers, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  })
}

async function replyOf(sending: Promise<Response>) {
  const response = await sending
  const reply = await response.json()
  expect(response.status, `${response.url}: ${reply.detail}`).toBe(200)
  return reply
}

async function script(account = server.account()) {
  const user = await account
  const headers = { authorization: `Bearer ${user.accessToken}` }
  const api = (request: string, body?: unknown) => replyOf(send(request, body, headers))
  return {
    api,
    user,
    newDeck: async (name = 'Deck') =>
      (await api('POST /presentation/create', { name, visible: false, id_category: 3 })).id,
    names: async (request: string, list = 'presentations') =>
      (await api(request))[list].map(({ name }) => name),
    async ended(request: string, body?: unknown) {
      await expect
        .poll(async () => (await api(request, body)).status, { timeout: 50_000 })
        .not.toBe('pending')
      const reply = await api(request, body)
      expect(reply).toMatchObject({ status: 'ok' })
      return reply
    },
    head: async (url: string) => (await (await fetch(server.origin + url, { headers })).text()).slice(0, 2),
  }
}

function upload(name: string, bytes: string | Buffer) {
  const form = new FormData()
  form.set('file', new File([bytes], name))
  return form
}

test('an account is made, entered, recovered and left', async () => {
  const email = newEmail()
  const signUp = { email, name: 'Ann', id_tariff: 5, utm: '{"utm_source":"a"}', ref: null }
  const { activateToken } = await replyOf(send('POST /sign-up', signUp))
  await replyOf(send(`GET /check-activate-token/${activateToken}`))
  const granted = { accessToken: expect.any(String), expiresIn: expect.any(Number), user: { aiTokens: 100 } }
  expect(
    await replyOf(
      send(`POST /set-password?activate_token=${activateToken}`, { password: 'first1', id_tariff: 5 }),
    ),
  ).toMatchObject(granted)

  expect(await replyOf(send('POST /password_recovery', { email, redirect: '/recovery' }))).toEqual({
    mailed: false,
  })
  const outbox = join(server.services.config.dataDir, 'outbox')
  const letter = await simpleParser(await readFile(join(outbox, (await readdir(outbox)).sort().at(-1))))
  const [, token] = /\/recovery\/(\S+)/.exec(letter.text)
  await replyOf(send(`GET /check-recovery-token/${token}`))
  await replyOf(send(`POST /recovery-password?recovery_token=${token}`, { password: 'second' }))

  const cookieOf = ({ headers }) => ({ cookie: headers.get('set-cookie').split(';')[0] })
  const signedIn = await send('POST /sign-in', { email, password: 'second' })
  const refreshed = await send('GET /refresh_token', undefined, cookieOf(signedIn))
  for (const response of [signedIn, refreshed]) expect(await response.json()).toMatchObject(granted)
  await replyOf(send('GET /logout', undefined, cookieOf(refreshed)))
  const refused = await send('GET /refresh_token', undefined, cookieOf(refreshed))
  expect([refused.status, Object.keys(await refused.json())]).toEqual([401, ['code', 'detail']])

  for (const path of ['/vk_user_info', '/yandex_user_info'])
    expect(await (await send(`POST ${path}`, { utm: {}, ref: '' })).json()).toMatchObject({
      code: 'social_expired',
    })
})

test('a presentation is created, set up, shared, copied and deleted', async () => {
  const { api, names } = await script()
  const { categories } = await api('GET /categorylist')
  const { id } = await api('POST /presentation/create', {
    name: 'Old',
    visible: 0,
    id_category: categories[1].id,
  })
  const logo = await api('POST /file/picture', upload('logo.png', await twoColorPicture().toBuffer()))
  const { music } = await api('GET /presentation/getmusiclist')
  const settings = () => api(`GET /presentation/settings?presentation_id=${id}`)
  for (const [path, field, values = [true, false]] of [
    ['/presentationemoji', 'emoji'],
    ['/presentationchat', 'chat'],
    ['/presentation/set-raise-hand', 'raise_hand'],
    ['/presentationmusic', 'music'],
    ['/presentation/set-show-rating', 'show_rating'],
    ['/presentationtimer', 'timer'],
    ['/presentationconnectionmoderation', 'connection_moderation'],
    ['/presentation/set-visible', 'visible'],
    ['/presentationrandomslide', 'random_slide'],
    ['/presentation/set-single-ip', 'single_ip'],
    ['/presentation/set_consider_timer', 'consider_timer'],
    ['/presentation/anonymous_enter', 'anonymous_enter'],
    ['/presentationselectmusic', 'id_music', [music[1].id]],
    ['/presentationselectlogo', 'id_presentation_logo', [null, logo.id]],
  ]) {
    for (const value of values) {
      await api(`PATCH ${path}`, { id, [field]: value })
      expect(await settings()).toMatchObject({ [field]: value })
    }
  }
  await api('PATCH /presentation/rename?name=New', { id })
  await api('PATCH /presentation/set-description?description=About', { id })
  await api(
    `PATCH /presentationtemplates/categorychange?presentation_id=${id}&id_category=${categories[2].id}`,
  )
  await api(`PATCH /presentation-templates/update?presentation_id=${id}&template=true`)
  expect(await settings()).toMatchObject({
    name: 'New',
    description: 'About',
    id_category: categories[2].id,
    template: true,
  })
  expect(await api('GET /presentation/getpresentationlogolist')).toMatchObject({ logos: [{ id: logo.id }] })

  const { slides } = await api(`GET /presentation/slides?presentation_id=${id}`)
  expect(slides).toMatchObject([
    { idSlideType: 1, contentSlide: [{ content: '' }], colorProfile: { colors: expect.any(Array) } },
  ])
  await api('PATCH /presentation/change-slides-color', { id: slides[0].id, is_result_slide: false })
  expect((await api(`GET /presentation/slide/settings?presentation_id=${id}`)).slides).toMatchObject([
    { settings: { timeLimit: 30, points: 1 } },
  ])
  const { code } = await api(`PATCH /presentation/create-share-link?presentation_id=${id}`)
  await replyOf(send(`GET /presentation/shared?code=${code}`))
  await api(`PATCH /presentation/deactivate-share-link?presentation_id=${id}`)
  expect((await send(`GET /presentation/shared?code=${code}`)).status).toBe(404)

  const copy = await api(`POST /presentation/library/copy/${id}`)
  expect(await names('GET /presentation/recent')).toEqual(['New (копия)', 'New'])
  await api('DELETE /presentation/delete', { id: [id, copy.id] })
  expect(await names('GET /presentation/list')).toEqual([])
})

test('a folder is filled, listed and removed, with or without what it holds', async () => {
  const { api, names, newDeck } = await script()
  const [a, b] = [await newDeck('A'), await newDeck('B')]
  const { id } = await api('POST /folder/add', { name: 'Old' })
  await api(`PATCH /folder/${id}/rename`, { name: 'Folder' })
  for (const deck of [a, b]) await api(`POST /folder/${id}/presentation/move?presentation_id=${deck}`)
  await api(`DELETE /folder/${id}/presentation/backmove?presentation_id=${b}`)
  expect(await api(`GET /folder/${id}/presentation?page=1&limit=10&sort=name`)).toMatchObject({
    presentations: [{ id: a }],
    totalCount: 1,
    folderName: 'Folder',
  })
  expect(await names(`GET /folder/${id}/presentation/list`)).toEqual(['B'])
  expect(await api('GET /presentationswfolders?page=1&limit=10&sort=name-reverse')).toMatchObject({
    presentations: [{ id, type: 'folder' }, { id: b }],
    totalCount: 2,
  })
  await api(`DELETE /folder/remove?folder_id=${id}`)
  const other = await api('POST /folder/add', { name: 'Other' })
  await api(`POST /folder/${other.id}/presentation/move?presentation_id=${b}`)
  await api(`DELETE /folder/${other.id}/removewpresentation`)
  expect(await names('GET /presentationswfolders')).toEqual(['A'])
})

test('a group gets members, a presentation and sessions, and loses them', async () => {
  const { api, names, user } = await script()
  const id_presentation = await user.createDeck([question('Q', ['=a', 'b'])])
  const { id } = await api('POST /groups/add', { name: 'Old' })
  await api(`PATCH /groups/${id}/rename?name=Class`)
  const member = await api(`POST /group/${id}/member/add`, { name: 'Anna', email: 'a@example.org' })
  await api(`PATCH /group/${id}/member/edit`, {
    id: member.id,
    name: 'Ян',
    surname: 'Ли',
    email: 'a@example.org',
  })
  const sheet = upload('class.csv', 'Name,Surname,Email\nBoris,Orlov,b@example.org\nVera,Lis,vera@')
  expect(await api(`POST /group/${id}/members/import-file`, sheet)).toMatchObject({
    added: 1,
    skipped: [{ where: expect.stringContaining('3'), reason: expect.any(String) }],
  })
  expect(await api(`GET /group/${id}/member?page=1&limit=1&sort=email`)).toMatchObject({
    members: [{ name: 'Ян', surname: 'Ли', email: 'a@example.org' }],
    totalCount: 2,
  })
  expect(await names(`GET /group/${id}/presentation/list`)).toEqual(['Test deck'])
  await api(`POST /group/${id}/presentation/add`, { id_presentation })
  expect(await api(`GET /group/${id}/presentation`)).toMatchObject({ totalCount: 1, groupName: 'Class' })

  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString()
  const start = (date_start, date_end) =>
    api('POST /session/create', { id_presentation, date_start, date_end, id_user_group: id })
  const sessions = [
    await start(null, null),
    await start(inHours(1), null),
    await start(inHours(0), inHours(1)),
  ]
  expect(sessions.map(({ mode }) => mode)).toEqual(['managed', 'delayed', 'delayed'])
  const [live] = sessions
  expect(await api(`PATCH /session/restart?session_id=${live.id}`)).toMatchObject({ code: live.code, run: 2 })
  for (const entry_closed of [true, 0]) await api('PATCH /session/block-entry', { id: live.id, entry_closed })
  expect(await replyOf(send(`GET /check-connection-limit-exceeded?session_code=${live.code}`))).toEqual({
    exceeded: false,
  })
  expect(await api(`GET /group/stat/${id}`)).toMatchObject({ totalCount: 2 })

  await api(`DELETE /group/${id}/sessions/delete`, { id: live.id })
  expect((await api(`GET /group/${id}/sessions`)).totalCount).toBe(2)
  await api(`DELETE /group/${id}/presentation/delete`, { id: id_presentation })
  await api(`DELETE /group/${id}/member/delete`, { id: member.id })
  expect((await api('GET /groups?page=1&limit=10')).groups).toMatchObject([
    { memberCount: 1, presentationCount: 0 },
  ])
  await api('DELETE /groups/delete', { id: [id] })
  expect(await names('GET /groups', 'groups')).toEqual([])
})

test('a file is imported, appended from its second question, and exported', async () => {
  const { api, ended, head } = await script(anyone())
  async function imported(query = '') {
    const file = upload('quiz.gift', 'One? {=a ~b}\n\nTwo? {T}')
    const { generationUuid } = await api(`POST /presentation/import${query}`, file)
    return ended(`GET /presentation/import?generation_uuid=${generationUuid}`)
  }
  const { presentationId, skipped } = await imported()
  await imported(`?presentation_id=${presentationId}&from=2`)
  const { slides } = await api(`GET /presentation/slides?presentation_id=${presentationId}`)
  expect([skipped, slides.map(({ idSlideType }) => idSlideType)]).toEqual([[], [1, 5, 5]])
  const order = { presentation_id: presentationId, export_data: [], type: 'PDF' }
  const { generationUuid } = await api('POST /presentation/export', order)
  const { result } = await ended(`GET /presentation/export?generation_uuid=${generationUuid}`)
  expect(await head(result)).toBe('%P')
})

test('AI makes a presentation, a question, a picture, texts and a report', async () => {
  const { api, ended, head, user } = await script(anyone())
  const { languages } = await api('GET /presentation/ai/languages')
  const { num, templates, limits } = await api('GET /presentation/ai/settings')
  const order = {
    topic: 'Планеты',
    num: num[0],
    id_ai_templates: templates[0].id,
    lang: 'ru',
    source_image: 'none',
  }
  const deck = await api('POST /presentation/ai/generate', order)
  expect(
    await ended(`POST /presentation/ai/generate?generation_uuid=${deck.generationUuid}`, {}),
  ).toMatchObject({
    cost: limits.num[num[0]].none,
    aiTokens: 100 - limits.num[num[0]].none,
    presentationId: expect.any(Number),
    presentationName: expect.any(String),
  })

  const presentation_id = await user.createDeck([content(words('Вокруг Солнца обращаются восемь планет'))])
  const slidesNow = async () =>
    (await api(`GET /presentation/slides?presentation_id=${presentation_id}`)).slides
  const { prompts, difficulties } = await api('GET /presentation/slide/prompt/list')
  const { questions } = await api(
    `GET /presentation/slide/generate_ai_questions?prompt_type=${prompts[0].id}&difficulty=${difficulties[0]}&question=Планеты`,
  )
  const [{ id: slide_id }] = await slidesNow()
  await api('POST /presentation/slide/insert-generation', {
    presentation_id,
    slide_id,
    generated_content: questions,
  })
  expect((await slidesNow()).map(({ idSlideType }) => idSlideType)).toEqual([8, prompts[0].id])

  const art = await api('POST /presentation/ai/art', { text: 'Сатурн', width_ratio: 16, height_ratio: 9 })
  const { picture } = await ended(`POST /presentation/ai/art?generation_id=${art.generationUuid}`)
  expect(picture.width).toBeGreaterThan(picture.height)

  const box = { content_width: 800, content_height: 400 }
  const text = {
    ...box,
    content: 'Вокруг Солнца обращаются восемь планет, и все они очень разные по своему размеру.',
  }
  for (const [path, body] of [
    ['create', { ...box, topic: 'Планеты', lang: 'ru', additional: '', type_text: 'paragraph' }],
    ['makeit', { ...text, type: 'shorten' }],
    ['rewrite', { ...text, type_text: 'formal' }],
    ['translate', { ...text, lang_code: languages[0].code }],
  ])
    expect((await api(`POST /presentation/ai/${path}`, body)).content).toMatch(/\p{L}/u)

  const report = await api('POST /presentation/ai/report', { id_presentation: presentation_id, type: 'DOCX' })
  const { result } = await ended(`GET /presentation/ai/report?generation_uuid=${report.generationUuid}`)
  expect(await head(result)).toBe('PK')
})
