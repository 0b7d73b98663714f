// Each column of a 402, on a free plan that is made small.

import { afterAll, describe, expect, test, vi } from 'vitest'
import { startModelFake } from '#e2e/fakes/model.ts'
import { deckStatus, ended, generatedDeck, startDeck } from '#e2e/harness/ai.ts'
import { question } from '#e2e/harness/api.ts'
import { connectDeck } from '#e2e/harness/deck-client.ts'
import { exportEnd, exportFile } from '#e2e/harness/exports.ts'
import { until } from '#e2e/harness/live.ts'
import { givePlan } from '#e2e/harness/plans.ts'
import { openRoom } from '#e2e/harness/room.ts'
import { content, twoColorPicture } from '#e2e/harness/slides.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { getAccount } from '#schema/api/account.ts'
import { checkOut, getBilling } from '#schema/api/billing.ts'
import { listPublic } from '#schema/api/explore.ts'
import { exportDeck, exportGroupReport, exportSessionReport } from '#schema/api/exports.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { getImport, startImport } from '#schema/api/imports.ts'
import { copyPresentation, deletePresentations, restorePresentations } from '#schema/api/library.ts'
import { listNotifications } from '#schema/api/notifications.ts'
import { createPresentation, getPresentation, listSlides } from '#schema/api/presentations.ts'
import { checkConnectionLimit, createSession, restartSession } from '#schema/api/sessions.ts'
import { setVisible } from '#schema/api/settings.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import { admitExport, usageOf } from './enforce.ts'
import { tendFullRooms } from './full-rooms.ts'

const FREE = {
  count_members: 2,
  count_presentations: 3,
  count_groups: 2,
  count_slides: 6,
  count_questions: 2,
}
const BASIC = { count_members: 3, count_excel_report: 2, count_pdf_report: 2 }
const model = await startModelFake()
afterAll(model.close)
const server = await testServer({
  ...model.settings,
  BILLING: 'on',
  PRICE_LIST: JSON.stringify({ plans: { 5: { limits: FREE }, 6: { limits: BASIC }, 3: { limits: FREE } } }),
})

const quiz = (count) => Array.from({ length: count }, (_, at) => question(`Q${at}`, ['=A', 'B']))
const refused = (call, detail) =>
  expect(call).rejects.toMatchObject({ status: 402, code: 'plan_limit', detail })
const outcomes = async (calls) =>
  (
    await Promise.all(
      calls.map((call) =>
        call.then(
          () => 'ok',
          ({ detail }) => detail,
        ),
      ),
    )
  ).sort()
const launch = (me, id_presentation) => me.call(createSession, { body: { id_presentation } })
const exportAs = (me, presentation_id, type) => me.call(exportDeck, { body: { presentation_id, type } })
const isPublic = async (me, presentation_id) =>
  (await me.call(getPresentation, { query: { presentation_id } })).visible
const copy = (me, id) => me.call(copyPresentation, { params: { id }, query: {} })
const importFile = (me, query = {}) =>
  me.call(startImport, { file: new File(['Two? {=2 ~3}'], 'a.gift'), query })
const imported = async (me, { generationUuid: generation_uuid }) =>
  (await ended(() => me.call(getImport, { query: { generation_uuid } }))).presentationId

async function onPlan(tariffId) {
  const me = await server.account()
  await givePlan(server, me, tariffId)
  return me
}

describe('count_presentations', () => {
  test('holds against creating, copying, importing and generating at once', async () => {
    const me = await server.account()
    const first = await me.createDeck()
    const calls = [
      me.createDeck(),
      copy(me, first),
      importFile(me),
      startDeck(me),
      me.createDeck(),
      importFile(me),
    ]
    expect(await outcomes(calls)).toEqual([...Array(4).fill('count_presentations'), 'ok', 'ok'])
    for (const call of [() => me.createDeck(), () => copy(me, first), () => importFile(me)])
      await refused(call(), 'count_presentations')
    expect((await me.call(getBilling, {})).usage.count_presentations).toBe(3)
  })

  test('counts nothing in the bin, and the bin is no way round it', async () => {
    const me = await server.account()
    const [id] = [await me.createDeck(), await me.createDeck(), await me.createDeck()]
    await me.call(deletePresentations, { body: { id } })
    await me.createDeck()
    await refused(me.call(restorePresentations, { body: { id } }), 'count_presentations')
    await refused(startDeck(me), 'count_presentations')
    expect((await me.call(getAccount, {})).user.aiTokens).toBe(300)
  })
})

test('count_groups holds against parallel calls', async () => {
  const me = await server.account()
  expect(await outcomes([1, 2, 3, 4].map(() => me.createGroup()))).toEqual([
    'count_groups',
    'count_groups',
    'ok',
    'ok',
  ])
})

test.each([
  ['count_excel_report', 'XLSX'],
  ['count_pdf_report', 'PDF'],
])('%s counts the reports of sessions and groups in a month', async (column, type) => {
  const me = await server.account()
  const [session, group] = [await launch(me, await me.createDeck(quiz(1))), await me.createGroup()]
  const ofSession = () => me.call(exportSessionReport, { body: { session_id: session.id, type } })
  const ofGroup = () => me.call(exportGroupReport, { params: { id: group }, body: { type } })
  await refused(ofSession(), column)
  await givePlan(server, me, 6)
  const calls = [ofSession(), ofGroup(), ofSession(), ofGroup()]
  expect(await outcomes(calls)).toEqual([column, column, 'ok', 'ok'])
  for (const { value } of await Promise.allSettled(calls))
    if (value) await exportEnd(me, value.generationUuid)
  expect((await usageOf(server.services, me.user.id))[column]).toBe(2)
  server.travel(31 * 86_400_000)
  expect((await usageOf(server.services, me.user.id))[column]).toBe(0)
})

test('a report that fails does not count', async () => {
  const me = await onPlan(6)
  const session = await launch(me, await me.createDeck(quiz(1)))
  vi.spyOn(server.services.fileStore, 'put').mockRejectedValue(new Error('The disk is full'))
  await expect(
    exportFile(me, exportSessionReport, { body: { session_id: session.id, type: 'XLSX' } }),
  ).rejects.toMatchObject({ code: 'export_failed' })
  expect((await usageOf(server.services, me.user.id)).count_excel_report).toBe(0)
})

describe.each([
  ['count_slides', [...quiz(1), ...Array(5).fill(content())], content()],
  ['count_questions', quiz(2), ...quiz(1)],
])('%s', (column, most, another) => {
  test('is checked at launch and restart, when an editor has gone past it', async () => {
    const me = await server.account()
    const id = await me.createDeck(most)
    const session = await launch(me, id)
    const editor = await connectDeck(me, id).saved()
    addSlides(editor.doc, [another])
    await editor.saved()
    await refused(launch(me, id), column)
    await refused(me.call(restartSession, { query: { session_id: session.id } }), column)
  })

  test('is checked at export, and leaves skipped slides out', async () => {
    const me = await onPlan(3)
    await refused(exportAs(me, await me.createDeck([...most, another]), 'PPTX'), column)
    const id = await me.createDeck([...most, { ...another, hidden: true }])
    await launch(me, id)
    expect((await exportEnd(me, (await exportAs(me, id, 'PPTX')).generationUuid)).status).toBe('ok')
  })
})

test('count_slides refuses a generation before it costs anything', async () => {
  await refused(startDeck(await server.account(), { num: 10 }), 'count_slides')
})

test('a deck goes by the better of its owner’s plan and its presenter’s', async () => {
  const [paying, free] = [await onPlan(6), await server.account()]
  for (const [owner, editor] of [
    [paying, free],
    [free, paying],
  ]) {
    const presentation_id = await owner.createDeck(quiz(3))
    await owner.call(shareWith, { body: { presentation_id, email: editor.user.email, role: 'editor' } })
    expect(await launch(editor, presentation_id)).toHaveProperty('code')
    await refused(exportAs(free, presentation_id, 'PDF'), 'export_presentation_pdf')
  }
})

test('set_custom_theme refuses a background that was uploaded on the free plan, and keeps one that was paid for', async () => {
  const me = await onPlan(6)
  async function deckWithBackground() {
    const file = new File([await twoColorPicture().png().toBuffer()], 'sky.png')
    const { id: picture } = await me.call(uploadPicture, { file, query: {} })
    return me.createDeck([{ ...content(), background: { fill: 'background', picture, veil: 0 } }])
  }
  const paid = await deckWithBackground()
  await givePlan(server, me)
  const unpaid = await deckWithBackground()
  await launch(me, paid)
  await refused(launch(me, unpaid), 'set_custom_theme')
  await givePlan(server, me, 6)
  await launch(me, unpaid)
})

describe('private', () => {
  test('is refused on the free plan, where every new deck is public', async () => {
    const me = await server.account()
    await refused(
      me.call(createPresentation, { body: { name: 'N', id_category: 5, visible: false } }),
      'private',
    )
    await refused(importFile(me, { visible: 'false' }), 'private')
    await refused(startDeck(me, { visible: false }), 'private')
    const ids = [
      await me.createDeck(),
      await imported(me, await importFile(me)),
      (await generatedDeck(me)).presentationId,
    ]
    expect(await Promise.all(ids.map((id) => isPublic(me, id)))).toEqual([true, true, true])
    await refused(me.call(setVisible, { body: { id: ids[0], visible: false } }), 'private')
  })

  test('keeps an untouched copy out of the catalogue', async () => {
    const me = await server.account()
    const id = await me.createDeck(undefined, 'Zanzibar')
    expect(await isPublic(me, (await copy(me, id)).id)).toBe(true)
    expect((await me.call(listPublic, { query: { search: 'Zanzibar' } })).presentations).toMatchObject([
      { id },
    ])
  })
})

test.each([
  ['export_presentation_pdf', 'PDF'],
  ['export_presentation_pptx', 'PPTX'],
])('%s is open on a paid plan, and for a day after AI has made the deck', async (column, type) => {
  const me = await server.account()
  const [plain, { presentationId: generated }] = [await me.createDeck(quiz(1)), await generatedDeck(me)]
  await refused(me.call(exportDeck, { body: { presentation_id: plain, type, force: true } }), column)
  expect((await exportEnd(me, (await exportAs(me, generated, type)).generationUuid)).status).toBe('ok')
  server.travel(25 * 3_600_000)
  await expect(admitExport(server.services, me.user.id, generated, type)).rejects.toThrow(column)
  await givePlan(server, me, 6)
  await admitExport(server.services, me.user.id, plain, type)
})

describe('count_members', () => {
  const exceeded = async ({ session }) =>
    (await server.guest.call(checkConnectionLimit, { query: { session_code: session.code } })).exceeded

  test('turns newcomers away, tells the presenter, and rises with the plan', async () => {
    const me = await server.account()
    const room = await openRoom(me, quiz(1))
    expect(await exceeded(room)).toBe(false)
    const phones = await Promise.all([1, 2, 3, 4].map(() => room.connect()))
    const refusals = await Promise.all(phones.map((phone, at) => phone.join(`P${at}`)))
    expect(refusals.filter(Boolean)).toEqual(['room_full', 'room_full'])
    expect(await exceeded(room)).toBe(true)
    await until(room.presenter.store, ({ totals }) => totals.reachedLimit === 2)
    const [seated, late] = [phones[refusals.indexOf(null)], phones[refusals.indexOf('room_full')]]
    expect((await room.connect(seated.token)).me().status).toBe('seated')

    await givePlan(server, me, 6)
    await tendFullRooms(server.services)
    await until(late.store, ({ me }) => me.barred === null)
    expect(await late.join('Late')).toBeNull()
    await givePlan(server, me)
    await tendFullRooms(server.services)
    await until(room.presenter.store, ({ totals }) => totals.reachedLimit === 3 && totals.joined === 3)
  })

  test('gives a declined seat’s place to the next, and does not let both in', async () => {
    const room = await openRoom(await server.account(), quiz(1), { settings: { waitingRoom: true } })
    for (const name of ['A', 'B']) await (await room.connect()).join(name)
    const late = await room.connect()
    expect(late.me().barred).toBe('room_full')
    const admit = (accept) =>
      server.services.rooms.run(
        { id: room.session.id, deckId: room.deckId },
        { type: 'admit', run: 1, first: 1, last: 1, accept },
      )
    await admit(false)
    await until(late.store, ({ me }) => me.barred === null)
    await late.join('C')
    expect(await admit(true)).toBe('room_full')
  })

  test('is told once to a presenter who is not there', async () => {
    const me = await server.account()
    const room = await openRoom(me, quiz(1), { setup: { mode: 'embed' } })
    for (const name of ['A', 'B']) await room.join(name)
    await Promise.all([1, 2].map(() => tendFullRooms(server.services)))
    expect((await me.call(listNotifications, { query: {} })).notifications).toMatchObject([
      { kind: 'session_full', subject: 'Test deck' },
    ])
  })
})

test('a plan that ends deletes, locks away and publishes nothing', async () => {
  const me = await onPlan(7)
  const ids = await Promise.all([1, 2, 3, 4].map(() => me.createDeck(quiz(8))))
  const jobs = [await importFile(me), await startDeck(me)]
  await givePlan(server, me)
  ids.push(await imported(me, jobs[0]), (await ended(() => deckStatus(me, jobs[1]))).presentationId)
  const [id] = ids

  await me.call(deletePresentations, { body: { id } })
  await me.call(restorePresentations, { body: { id } })
  await me.call(setVisible, { body: { id, visible: false } })
  expect(await Promise.all(ids.map((each) => isPublic(me, each)))).toEqual(ids.map(() => false))
  expect((await me.call(listSlides, { query: { presentation_id: id } })).slides).toHaveLength(8)
  expect(
    (await exportFile(me, exportDeck, { body: { presentation_id: id, type: 'ROSTRA' } })).content.length,
  ).toBeGreaterThan(0)
  await me.call(deletePresentations, { body: { id: ids.slice(1) } })
  await refused(copy(me, id), 'private')
})

test('with billing off nothing is limited, and nothing is sold', async () => {
  const me = await server.account()
  await server.restart({ BILLING: 'off' })
  const ids = await Promise.all([1, 2, 3, 4].map(() => me.createDeck(quiz(8))))
  await launch(me, ids[0])
  expect(await isPublic(me, ids[0])).toBe(false)
  expect(await me.call(getBilling, {})).toMatchObject({ on: false, user: { idTariffDescription: 4 } })
  await expect(me.call(checkOut, { body: { goods: { kind: 'tokens', tokens: 50 } } })).rejects.toMatchObject({
    code: 'billing_off',
  })
})
