// Every route of the OpenAPI document, called by a guest, a stranger, a reader, an editor and the owner.

import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startModelFake } from '#e2e/fakes/model.ts'
import { startMoodleFake } from '#e2e/fakes/moodle.ts'
import { startPictureFakes } from '#e2e/fakes/pictures.ts'
import { startSocialFake } from '#e2e/fakes/social.ts'
import { startYooKassaFake } from '#e2e/fakes/yookassa.ts'
import { ended, generatedDeck, listSlide, MATERIAL } from '#e2e/harness/ai.ts'
import { newEmail, PASSWORD, question } from '#e2e/harness/api.ts'
import { contracts, nameOf } from '#e2e/harness/contracts.ts'
import { exportFile } from '#e2e/harness/exports.ts'
import { enterRoom } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { generateArt } from '#schema/api/ai-pictures.ts'
import { askAboutMaterial } from '#schema/api/ai-questions.ts'
import { getAiReport, startAiReport } from '#schema/api/ai-report.ts'
import { checkOut, getPayment } from '#schema/api/billing.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { listGroupMembers } from '#schema/api/group-members.ts'
import { startImport } from '#schema/api/imports.ts'
import { createFolder, deletePresentations } from '#schema/api/library.ts'
import { createPromoCode } from '#schema/api/operator.ts'
import { listSlides } from '#schema/api/presentations.ts'
import { openApi } from '#schema/api/server.ts'
import { createSession } from '#schema/api/sessions.ts'
import { SETTING_CALLS, setVisible } from '#schema/api/settings.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { listVersions } from '#schema/api/versions.ts'
import { users } from '#schema/db/accounts.ts'
import { NO_LIMITS } from '#schema/plans/tariffs.ts'

const [moodle, social] = [await startMoodleFake(), await startSocialFake()]
const [model, pictures] = [await startModelFake(), await startPictureFakes()]
const kassa = await startYooKassaFake()
const server = await testServer({
  ...kassa.settings,
  PRICE_LIST: JSON.stringify({ plans: { 5: { limits: NO_LIMITS } } }),
  ...social.settings,
  ...model.settings,
  ...pictures.settings,
  PUBLIC_URL: 'http://rostra.test',
  FETCH_ALLOW: '127.0.0.1',
})
for (const fake of [moodle, social, model, pictures, kassa]) afterAll(fake.close)

const ROLES = ['guest', 'stranger', 'reader', 'editor', 'owner']

// What each of `ROLES` gets. To a stranger nothing private exists, and collaborators are told what they may not do.
const ANYONE = [200, 200, 200, 200, 200]
const SIGNED_IN = [401, 200, 200, 200, 200]
const READERS = [401, 404, 200, 200, 200]
const EDITORS = [401, 404, 403, 200, 200]
const OWNER = [401, 404, 403, 403, 200]
const PRESENTERS = [401, 404, 404, 200, 200]
const PRIVATE = [401, 404, 404, 404, 200]
/** Of the shared accounts, the owner is the server's operator too, and gains nothing by it elsewhere. */
const OPERATOR = [401, 403, 403, 403, 200]
/** A secret decides, and no role stands in for it. */
const BY_SECRET = (status) => ROLES.map(() => status)
const SIGNED_IN_BY_SECRET = [401, 400, 400, 400, 400]

const newCast = async () => ({
  guest: server.guest,
  ...Object.fromEntries(
    await Promise.all(ROLES.slice(1).map(async (role) => [role, await server.account(role)])),
  ),
})

const gift = new File(['Two and two? {=4 ~5}'], 'sums.gift')
const png = await sharp({ create: { width: 2, height: 2, channels: 3, background: 'red' } })
  .png()
  .toBuffer()
const member = { name: 'Анна', surname: 'Белова', email: 'belova@school.example' }
const moodleAccess = { site: moodle.site, token: 'teacher' }
const goods = { kind: 'tokens', tokens: 50 }
const newPromo = () => ({ body: { code: newEmail().slice(0, 8), kind: 'percent', value: 5 } })
const wrong = { code: 'wrong', state: 'wrong' }

/** The owner's things. A row asks for those that it needs. */
async function newWorld(cast, slides = [question('Q', ['=A', 'B'])]) {
  const { owner, reader, editor } = cast
  const deck = await owner.createDeck(slides)
  const share = (email, role) => owner.call(shareWith, { body: { presentation_id: deck, email, role } })
  await share(reader.user.email, 'reader')
  await share(editor.user.email, 'editor')
  let group: Promise<number> | undefined
  const world = {
    ...{ deck, reader, ofDeck: { query: { presentation_id: deck } } },
    slide: async () => (await owner.call(listSlides, world.ofDeck)).slides[0].id,
    version: async () => (await owner.call(listVersions, world.ofDeck)).versions[0].id,
    invitation: async () => (await share(newEmail(), 'reader')).invitation.id,
    folder: async () => (await owner.call(createFolder, { body: { name: 'F' } })).id,
    group: () => (group ??= owner.createGroup(['Иван Петров petrov@school.example'])),
    member: async () =>
      (await owner.call(listGroupMembers, { params: { id: await world.group() }, query: {} })).members[0].id,
    session: async (id_user_group) =>
      owner.call(createSession, { body: { id_presentation: deck, id_user_group } }),
    job: async () => (await owner.call(startImport, { file: gift, query: {} })).generationUuid,
    anotherDeck: async () => (await newWorld(cast)).deck,
    tellingDeck: async () => (await newWorld(cast, [listSlide('Лист', MATERIAL)])).deck,
    generated: async () => ({ query: { generation_uuid: (await generatedDeck(owner)).generationUuid } }),
    drawn: async () => (await owner.call(generateArt, { query: {}, body: { text: 'Озеро' } })).generationId,
    asked: async () =>
      (await owner.call(askAboutMaterial, { body: { text: MATERIAL.join(), num: 1 } })).generationUuid,
    async reported() {
      const body = { id_presentation: await world.tellingDeck() }
      const query = { generation_uuid: (await owner.call(startAiReport, { body })).generationUuid }
      await ended(() => owner.call(getAiReport, { query }))
      return { query }
    },
    exported: async () => ({
      query: {
        generation_uuid: (
          await exportFile(owner, exportDeck, { body: { presentation_id: deck, type: 'ROSTRA' } })
        ).id,
      },
    }),
    async seat() {
      const room = await enterRoom(owner, await world.session())
      await room.join('Аня')
      return { session_id: room.session.id, seat: 1 }
    },
    async started() {
      const room = await enterRoom(owner, await world.session())
      await room.presenter.step(1)
      return { session_id: room.session.id }
    },
    payment: async () => ({ params: { id: (await owner.call(checkOut, { body: { goods } })).id } }),
    async paid() {
      const input = await world.payment()
      await kassa.pay(kassa.madeFor(input.params.id)[0].id)
      return { ...input, body: { amount: (await owner.call(getPayment, input)).amount } }
    },
    promo: async () => ({ params: await owner.call(createPromoCode, newPromo()) }),
    published: () => owner.call(setVisible, { body: { id: deck, visible: true } }).then(() => ({ id: deck })),
    binned: () =>
      owner.call(deletePresentations, { body: { id: deck } }).then(() => ({ body: { id: deck } })),
  }
  return world
}

const ofDeck = (world) => world.ofDeck
const withDeck = (query) => (world) => ({ query: { ...world.ofDeck.query, ...query } })
const ofFolder =
  (more = {}) =>
  async (world) => ({ params: { id: await world.folder() }, ...world.ofDeck, ...more })
const ofGroup =
  (more = () => ({})) =>
  async (world) => ({ params: { id: await world.group() }, ...(await more(world)) })
const ofSession = async (world) => ({ query: { session_id: (await world.session()).id } })
const ofReader = (body) => (world) => ({ params: { id: world.reader.user.id }, body })
const SETTING_VALUES = { teams: 'chosen', team_names: ['A', 'B'], id_music: 1, id_presentation_logo: null }

/** Each row: who gets what, the request or how to make it, and whether it leaves the accounts unusable. */
// biome-ignore format: one route a line
const TABLE = {
  'GET /health': [ANYONE],
  'GET /health/live': [ANYONE],
  'GET /openapi.json': [ANYONE],
  'GET /server': [ANYONE],
  'GET /categorylist': [ANYONE],
  'POST /sign-up': [ANYONE, () => ({ body: { name: 'N', email: newEmail() } })],
  'GET /logout': [ANYONE, {}, 'spends accounts'],
  'POST /password_recovery': [ANYONE, (world) => ({ body: { email: world.reader.user.email } })],
  'POST /social/start': [ANYONE, { body: { provider: 'vk' } }],
  'GET /session/check-code': [ANYONE, async (world) => ({ query: { session_code: (await world.session()).code } })],
  'GET /check-connection-limit-exceeded': [ANYONE, async (world) => ({ query: { session_code: (await world.session()).code } })],
  'POST /billing/yookassa': [ANYONE, { body: {} }],
  'POST /sign-in': [BY_SECRET(400), (world) => ({ body: { email: world.reader.user.email, password: 'wrong' } })],
  'GET /refresh_token': [BY_SECRET(401)],
  'GET /check-activate-token/{token}': [BY_SECRET(400), { params: { token: 'wrong' } }],
  'GET /check-recovery-token/{token}': [BY_SECRET(400), { params: { token: 'wrong' } }],
  'POST /set-password': [BY_SECRET(400), { query: { activate_token: 'wrong' }, body: { password: PASSWORD } }],
  'POST /recovery-password': [BY_SECRET(400), { query: { recovery_token: 'wrong' }, body: { password: PASSWORD } }],
  'POST /vk_user_info': [BY_SECRET(400), { body: wrong }],
  'POST /yandex_user_info': [BY_SECRET(400), { body: wrong }],
  'GET /presentation/shared': [BY_SECRET(404), (world) => ({ query: { code: world.deck } })],
  'GET /group/open-sessions': [BY_SECRET(404), async (world) => ({ query: { code: await world.group() } })],
  'POST /operator/claim': [SIGNED_IN_BY_SECRET, { body: { token: 'wrong' } }],
  'POST /account/email/confirm': [SIGNED_IN_BY_SECRET, { body: { token: 'wrong' } }],
  'POST /account/social': [SIGNED_IN_BY_SECRET, { body: { provider: 'vk', ...wrong } }],
  'POST /presentation/invitations/accept': [SIGNED_IN_BY_SECRET, async (world) => ({ body: { token: `${await world.invitation()}-wrong` } })],

  'GET /account': [SIGNED_IN],
  'PATCH /account': [SIGNED_IN, { body: { usageFormat: 'school' } }],
  'DELETE /account': [SIGNED_IN, { body: { password: PASSWORD } }, 'spends accounts'],
  'POST /account/password': [SIGNED_IN, { body: { old_password: PASSWORD, password: 'another' } }, 'spends accounts'],
  'POST /account/email': [SIGNED_IN, () => ({ body: { email: newEmail(), password: PASSWORD } }), 'spends accounts'],
  'GET /account/data': [SIGNED_IN, {}, 'spends accounts'],
  'POST /account/social/start': [SIGNED_IN, { body: { provider: 'vk', password: PASSWORD } }],
  'DELETE /account/social': [SIGNED_IN, { query: { provider: 'vk' } }],
  'GET /billing': [SIGNED_IN],
  'GET /billing/tokens': [SIGNED_IN],
  'GET /billing/referrals': [SIGNED_IN],
  'GET /billing/payments': [SIGNED_IN],
  'POST /billing/quote': [SIGNED_IN, { body: { goods } }],
  'POST /billing/payments': [SIGNED_IN, { body: { goods } }],
  'DELETE /billing/renewal': [SIGNED_IN],
  'GET /notifications': [SIGNED_IN],
  'PATCH /notifications/read': [SIGNED_IN, { body: { last: 1 } }],
  'POST /file/picture': [SIGNED_IN, { file: new File([png], 'dot.png') }],
  'POST /presentation/create': [SIGNED_IN, { body: { name: 'N', id_category: 1 } }],
  'GET /presentation/list': [SIGNED_IN],
  'GET /presentation/recent': [SIGNED_IN],
  'GET /presentationswfolders': [SIGNED_IN],
  'GET /presentation/bin': [SIGNED_IN],
  'GET /presentation/library': [SIGNED_IN],
  'GET /presentation/templates': [SIGNED_IN],
  'GET /presentation/getmusiclist': [SIGNED_IN],
  'GET /presentation/getpresentationlogolist': [SIGNED_IN],
  'GET /folder/list': [SIGNED_IN],
  'POST /folder/add': [SIGNED_IN, { body: { name: 'N' } }],
  'GET /groups': [SIGNED_IN],
  'POST /groups/add': [SIGNED_IN, { body: { name: 'N' } }],
  'GET /groups/template': [SIGNED_IN],
  'GET /presentation/import/template': [SIGNED_IN],
  'GET /presentation/ai/languages': [SIGNED_IN],
  'GET /presentation/ai/settings': [SIGNED_IN],
  'GET /presentation/slide/prompt/list': [SIGNED_IN],
  'GET /presentation/slide/generate_ai_questions': [SIGNED_IN, { query: { prompt_type: 1, question: 'Вода' } }],
  'POST /presentation/ai/material': [SIGNED_IN, { file: new File(MATERIAL, 'notes.txt') }],
  'POST /presentation/ai/create': [SIGNED_IN, { body: { topic: 'Вода' } }],
  'POST /presentation/ai/makeit': [SIGNED_IN, { body: { content: MATERIAL[0] } }],
  'POST /presentation/ai/rewrite': [SIGNED_IN, { body: { content: MATERIAL[0] } }],
  'POST /presentation/ai/translate': [SIGNED_IN, { body: { content: MATERIAL[0], lang_code: 'en' } }],
  'GET /pictures/search': [SIGNED_IN, { query: { source: 'stock', query: 'lake' } }],
  'GET /pictures/thumbnail': [BY_SECRET(400), { query: { token: 'wrong' } }],
  'POST /pictures/take': [SIGNED_IN_BY_SECRET, { body: { token: 'wrong' } }],
  'POST /moodle/courses': [SIGNED_IN, { body: moodleAccess }],

  'GET /presentation/settings': [READERS, ofDeck],
  'GET /presentation/limits': [READERS, ofDeck],
  'GET /presentation/slides': [READERS, ofDeck],
  'GET /presentation/slide/settings': [READERS, ofDeck],
  'GET /presentation/templates/slides': [READERS, ofDeck],
  'GET /presentation/library/preview': [READERS, ofDeck],
  'GET /presentation/members': [READERS, ofDeck],
  'POST /presentation/export': [READERS, async (world) => ({ body: { presentation_id: await world.anotherDeck(), type: 'ROSTRA' } })],
  'POST /presentation/library/copy/{id}': [READERS, (world) => ({ params: { id: world.deck } })],
  'POST /presentation/ai/questions': [READERS, async (world) => ({ body: { presentation_id: await world.tellingDeck(), num: 1 } })],
  'GET /presentation/ai/report/cost': [READERS, (world) => ({ query: { id_presentation: world.deck } })],
  'POST /presentation/ai/report': [READERS, async (world) => ({ body: { id_presentation: await world.tellingDeck() } })],
  'DELETE /presentation/leave': [READERS, (world) => ({ body: { id: [world.deck] } })],

  ...Object.fromEntries(SETTING_CALLS.map(({ path, field }) => [`PATCH ${path}`, [EDITORS, (world) => ({ body: { id: world.deck, [field]: field in SETTING_VALUES ? SETTING_VALUES[field] : true } })]])),
  'PATCH /presentation/rename': [EDITORS, (world) => ({ query: { name: 'N' }, body: { id: world.deck } })],
  'PATCH /presentation/set-description': [EDITORS, (world) => ({ query: { description: 'D' }, body: { id: world.deck } })],
  'PATCH /presentationtemplates/categorychange': [EDITORS, withDeck({ id_category: 2 })],
  'PATCH /presentation-templates/update': [EDITORS, withDeck({ template: true })],
  'PATCH /presentation/change-slides-color': [EDITORS, async (world) => ({ body: { id: await world.slide() } })],
  'POST /presentation/import': [EDITORS, (world) => ({ file: gift, ...world.ofDeck })],
  'GET /presentation/commenters': [READERS, ofDeck],
  'GET /presentation/versions': [EDITORS, ofDeck],
  'POST /presentation/versions': [EDITORS, (world) => ({ body: world.ofDeck.query })],
  'GET /presentation/version': [EDITORS, async (world) => withDeck({ version_id: await world.version() })(world)],
  'PATCH /presentation/version': [EDITORS, async (world) => ({ body: { ...world.ofDeck.query, version_id: await world.version(), name: 'N' } })],
  'POST /presentation/slide/insert-generation': [EDITORS, (world) => ({ body: { ...world.ofDeck.query, generated_content: question('Q', ['=A', 'B']) } })],
  'POST /session/create': [EDITORS, (world) => ({ body: { id_presentation: world.deck } })],
  'GET /session/check-launch': [EDITORS, ofDeck],
  'GET /session/list': [EDITORS, ofDeck],
  'GET /report/list': [EDITORS, ofDeck],
  'GET /report/statistics': [EDITORS, ofDeck],
  'GET /session/results': [PRESENTERS, ofSession],
  'GET /session/report': [PRESENTERS, ofSession],
  'GET /session/report/missing': [PRESENTERS, async (world) => ({ query: { ...(await ofSession(world)).query, why: 'removed' } })],
  'GET /session/report/chat': [PRESENTERS, ofSession],
  'GET /session/report/qa': [PRESENTERS, ofSession],
  'PATCH /session/grading': [PRESENTERS, async (world) => ({ body: { ...(await ofSession(world)).query, change: { kind: 'ranking', byAccuracy: true } } })],
  'PATCH /session/entry': [PRESENTERS, async (world) => ({ body: { ...(await world.started()), position: 0, text: 'a', hidden: true } })],
  'GET /session/report/answers': [PRESENTERS, async (world) => ({ query: { ...(await ofSession(world)).query, position: 0 } })],
  'GET /session/report/participant': [PRESENTERS, async (world) => ({ query: await world.seat() })],
  'DELETE /session/participant/erase': [PRESENTERS, async (world) => ({ body: await world.seat() })],
  'DELETE /session/delete': [PRESENTERS, async (world) => ({ body: { id: (await world.session()).id } })],
  'POST /session/report/export': [PRESENTERS, async (world) => ({ body: { ...(await ofSession(world)).query, type: 'XLSX' } })],
  'PATCH /session/restart': [PRESENTERS, ofSession],
  'GET /session/by-code': [PRESENTERS, async (world) => ({ query: { session_code: (await world.session()).code } })],
  'PATCH /session/block-entry': [PRESENTERS, async (world) => ({ body: { id: (await world.session()).id, entry_closed: true } })],

  'PATCH /presentation/set-visible': [OWNER, (world) => ({ body: { id: world.deck, visible: true } })],
  'POST /presentation/members': [OWNER, (world) => ({ body: { presentation_id: world.deck, email: newEmail(), role: 'editor' } })],
  'DELETE /presentation/members': [OWNER, (world) => withDeck({ user_id: world.reader.user.id })(world)],
  'DELETE /presentation/invitations': [OWNER, async (world) => withDeck({ invitation_id: await world.invitation() })(world)],
  'PATCH /presentation/create-share-link': [OWNER, ofDeck],
  'PATCH /presentation/deactivate-share-link': [OWNER, ofDeck],
  'DELETE /presentation/delete': [OWNER, (world) => ({ body: { id: [world.deck] } })],

  'GET /presentation/import': [PRIVATE, async (world) => ({ query: { generation_uuid: await world.job() } })],
  'POST /presentation/ai/generate': [PRIVATE, (world) => world.generated()],
  'DELETE /presentation/ai/generation': [PRIVATE, (world) => world.generated()],
  'POST /presentation/ai/art': [PRIVATE, async (world) => ({ query: { generation_id: await world.drawn() } })],
  'GET /presentation/ai/questions': [PRIVATE, async (world) => ({ query: { generation_uuid: await world.asked() } })],
  'GET /presentation/ai/report': [PRIVATE, (world) => world.reported()],
  'GET /presentation/ai/report/file': [PRIVATE, (world) => world.reported()],
  'GET /presentation/export': [PRIVATE, (world) => world.exported()],
  'GET /presentation/export/file': [PRIVATE, (world) => world.exported()],
  'PATCH /presentation/bin/restore': [PRIVATE, (world) => world.binned()],
  'DELETE /presentation/bin': [PRIVATE, (world) => world.binned()],
  'DELETE /folder/remove': [PRIVATE, async (world) => ({ query: { folder_id: await world.folder() } })],
  'PATCH /folder/{id}/rename': [PRIVATE, ofFolder({ body: { name: 'N' } })],
  'DELETE /folder/{id}/removewpresentation': [PRIVATE, ofFolder()],
  'GET /folder/{id}/presentation': [PRIVATE, ofFolder()],
  'GET /folder/{id}/presentation/list': [PRIVATE, ofFolder()],
  'POST /folder/{id}/presentation/move': [PRIVATE, ofFolder()],
  'DELETE /folder/{id}/presentation/backmove': [PRIVATE, ofFolder()],
  'DELETE /groups/delete': [PRIVATE, async (world) => ({ body: { id: [await world.group()] } })],
  'GET /groups/{id}': [PRIVATE, ofGroup()],
  'PATCH /groups/{id}/rename': [PRIVATE, ofGroup(() => ({ query: { name: 'N' } }))],
  'PATCH /groups/{id}/code': [PRIVATE, ofGroup()],
  'GET /group/stat/{id}': [PRIVATE, ofGroup()],
  'POST /group/{id}/report/export': [PRIVATE, ofGroup(() => ({ body: { type: 'XLSX' } }))],
  'GET /group/{id}/sessions': [PRIVATE, ofGroup()],
  'DELETE /group/{id}/sessions/delete': [PRIVATE, ofGroup(async (world) => ({ body: { id: (await world.session(await world.group())).id } }))],
  'GET /group/{id}/presentation': [PRIVATE, ofGroup()],
  'GET /group/{id}/presentation/list': [PRIVATE, ofGroup()],
  'POST /group/{id}/presentation/add': [PRIVATE, ofGroup((world) => ({ body: { id_presentation: world.deck } }))],
  'DELETE /group/{id}/presentation/delete': [PRIVATE, ofGroup((world) => ({ body: { id: world.deck } }))],
  'GET /group/{id}/member': [PRIVATE, ofGroup()],
  'POST /group/{id}/member/add': [PRIVATE, ofGroup(() => ({ body: member }))],
  'PATCH /group/{id}/member/edit': [PRIVATE, ofGroup(async (world) => ({ body: { id: await world.member(), ...member } }))],
  'DELETE /group/{id}/member/delete': [PRIVATE, ofGroup(async (world) => ({ body: { id: await world.member() } }))],
  'GET /group/{id}/members/export': [PRIVATE, ofGroup()],
  'POST /group/{id}/members/import': [PRIVATE, ofGroup(() => ({ body: { ...moodleAccess, course_id: 7 } }))],
  'POST /group/{id}/members/import-file': [PRIVATE, ofGroup(() => ({ file: new File(['Имя,Почта\nАнна Белова,a@school.example'], 'class.csv') }))],
  'GET /billing/payments/{id}': [PRIVATE, (world) => world.payment()],

  'GET /operator/users': [OPERATOR],
  'PATCH /operator/users/{id}/plan': [OPERATOR, ofReader({ id_tariff: 4, until: new Date(Date.now() + 86_400_000).toISOString() })],
  'DELETE /operator/users/{id}/plan': [OPERATOR, ofReader()],
  'POST /operator/users/{id}/tokens': [OPERATOR, ofReader({ tokens: 1 })],
  'PATCH /operator/users/{id}/blocked': [OPERATOR, ofReader({ blocked: false })],
  'POST /operator/users/{id}/recovery-link': [OPERATOR, ofReader()],
  'GET /operator/promo-codes': [OPERATOR],
  'POST /operator/promo-codes': [OPERATOR, newPromo],
  'PATCH /operator/promo-codes/{id}': [OPERATOR, async (world) => ({ ...(await world.promo()), ...newPromo() })],
  'DELETE /operator/promo-codes/{id}': [OPERATOR, (world) => world.promo()],
  'GET /operator/presentations': [OPERATOR],
  'PATCH /operator/presentations/{id}/barred': [OPERATOR, async (world) => ({ params: await world.published(), body: { barred: true } })],
  'GET /operator/payments': [OPERATOR],
  'POST /operator/payments/{id}/refund': [OPERATOR, (world) => world.paid()],
  'GET /operator/services': [OPERATOR],
  'POST /operator/services/{name}/check': [OPERATOR, { params: { name: 'folder' } }],
}

let shared = {}
beforeAll(async () => {
  shared = await newCast()
  await server.services.db.update(users).set({ operator: true }).where(eq(users.id, shared.owner.user.id))
})

test('the table knows every route of the OpenAPI document', async () => {
  const { paths } = await server.guest.call(openApi, {})
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/api', '')}`),
  )
  expect(Object.keys(TABLE).sort()).toEqual(routes.sort())
})

test.each(Object.keys(TABLE))('%s', async (route) => {
  const [expected, request = {}, spendsAccounts] = TABLE[route]
  const contract = contracts.find((each) => nameOf(each) === route.replace(' ', ' /api'))
  const cast = spendsAccounts ? await newCast() : shared
  const world = await newWorld(cast)
  // Those who are refused come first and share one request, so the success after them shows that it was sound.
  let input = null
  const statuses = []
  for (const role of ROLES) {
    if (!input || statuses.at(-1) === 200)
      input = typeof request === 'function' ? await request(world) : request
    const response = await cast[role].fetch(contract, input)
    await response.arrayBuffer()
    statuses.push(response.status)
  }
  expect(statuses).toEqual(expected)
})
