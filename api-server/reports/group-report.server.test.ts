import { read, utils } from '@e965/xlsx'
import { sql } from 'drizzle-orm'
import { expect, onTestFinished, test } from 'vitest'
import { exportFile } from '#e2e/harness/exports.ts'
import { held, SUMS, settled, startLesson } from '#e2e/harness/lesson.ts'
import { hasPoppler, pdfTexts } from '#e2e/harness/readers.ts'
import { choose, enterRoom } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { exportSessionReport } from '#schema/api/exports.ts'
import { addGroupMember } from '#schema/api/group-members.ts'
import { getGroupStat } from '#schema/api/groups.ts'
import { eraseParticipant, getMissing } from '#schema/api/reports.ts'
import { restartSession } from '#schema/api/sessions.ts'
import { shareWith } from '#schema/api/sharing.ts'

const server = await testServer()
const [ANNA, IVAN] = ['a@7b.class', 'p@7b.class'].map((email) => ['', email])

async function newClass() {
  const host = await server.account('Мария Иванова')
  const id = await host.createGroup(['Анна Белова a@7b.class', 'Иван Петров p@7b.class', 'Ян Ли l@7b.class'])
  const deckId = await host.createDeck(SUMS)
  await server.services.db.execute(
    sql`update group_members set created_at = '2020-01-01' where group_id = ${id}`,
  )
  const book = (query = {}) => settled(host, getGroupStat, { params: { id }, query })
  return {
    ...{ host, deckId, book },
    hold: (people, answers) => held(host, deckId, people, answers, { id_user_group: id }),
    async start(people, setup = {}) {
      const lesson = await startLesson(host, deckId, people, { id_user_group: id, ...setup })
      onTestFinished(lesson.leave)
      return lesson
    },
    addMember: () =>
      host.call(addGroupMember, {
        params: { id },
        body: { name: 'Юлия', surname: 'Юдина', email: 'u@7b.class' },
      }),
    /** Each member's marks, and then their trend. */
    marks: async (query = {}) =>
      (await book(query)).members.map(({ surname, cells, trend }) => [
        surname,
        ...cells.map(({ result, working, status }) => result ?? (working ? 'working' : status)),
        trend,
      ]),
  }
}

async function backdate({ id }, days: number) {
  const { db } = server.services
  const ago = sql.raw(`interval '${days} days'`)
  await db.execute(sql`update session_runs set started_at = started_at - ${ago} where session_id = ${id}`)
  await db.execute(sql`update seats set joined_at = joined_at - ${ago} where session_id = ${id}`)
}

test('a gradebook pages its members, and forgets the mark of one who is erased', async () => {
  const { host, hold, marks } = await newClass()
  const first = await hold([ANNA, IVAN], ['5', '4'])
  await hold([ANNA, IVAN], ['4', '4'])
  expect(await marks()).toEqual([
    ['Белова', 0, 1, 1],
    ['Ли', 'absent', 'absent', null],
    ['Петров', 1, 1, 0],
  ])
  for (const seat of [1, 2]) await host.call(eraseParticipant, { body: { session_id: first.id, seat } })
  expect(await marks({ page: 2, limit: 2 })).toEqual([['Петров', 'absent', 1, null]])
})

test('self-paced work is no mark until it is done, or its session ends', async () => {
  const { start, marks } = await newClass()
  const { presenter, phones } = await start([ANNA, IVAN], { mode: 'timed' })
  await presenter.start()
  for (const [phone, answers] of [
    [phones[0], ['4', '6']],
    [phones[1], ['4']],
  ]) {
    for (const [step, answer] of answers.entries()) {
      await expect.poll(() => phone.go(step)).toBeNull()
      await choose(phone, answer)
    }
  }
  expect((await marks()).map(([, mark]) => mark)).toEqual([1, 'awaited', 'working'])
  await presenter.finish()
  expect((await marks()).map(([, mark]) => mark)).toEqual([1, 'absent', 0.5])
})

test('a self-paced session that never started grades nobody', async () => {
  const { hold, start, book } = await newClass()
  await hold([ANNA], ['4'])
  await (await start([ANNA], { mode: 'timed' })).finish()
  expect((await book()).members[0]).toMatchObject({ attended: 2, result: 1, trend: null })
})

test('neither a restart nor a visit to an old link rewrites the past', async () => {
  const { host, hold, start, addMember, book, marks } = await newClass()
  const october = await hold([ANNA], ['5'])
  const november = await start([ANNA])
  await november.ask('4')
  await backdate(october, 60)
  await backdate(november.session, 30)
  await addMember()
  const before = await book()
  expect(await marks()).toEqual([
    ['Белова', 0, 1, 1],
    ['Ли', 'absent', 'absent', null],
    ['Петров', 'absent', 'absent', null],
    ['Юдина', 'unlisted', 'unlisted', null],
  ])
  await host.call(restartSession, { query: { session_id: october.id } })
  await (await enterRoom(host, november.session)).connect()
  expect(await book()).toEqual(before)
})

test("a session's report names its absentees to the group's owner alone, on screen and in files", async () => {
  const { host, deckId, hold, addMember } = await newClass()
  const session = await hold([ANNA], ['4'])
  await backdate(session, 1)
  await addMember()
  const editor = await server.account()
  await host.call(shareWith, { body: { presentation_id: deckId, email: editor.user.email, role: 'editor' } })
  const absent = async (account) =>
    (await account.call(getMissing, { query: { session_id: session.id, why: 'absent' } })).people.map(
      ({ name }) => name,
    )
  expect([await absent(host), await absent(editor)]).toEqual([['Ян Ли', 'Иван Петров'], []])

  const file = async (type) =>
    (await exportFile(host, exportSessionReport, { body: { session_id: session.id, type } })).content
  const { Sheets } = read(await file('XLSX'))
  expect(utils.sheet_to_json(Sheets['Не участвовали']).map((row) => row.Имя)).toEqual([
    'Ян Ли',
    'Иван Петров',
  ])
  expect(utils.sheet_to_csv(Sheets.Сводка)).toContain('Автор отчёта,Мария Иванова')
  if (hasPoppler)
    expect((await pdfTexts(await file('PDF'), '-layout')).join()).toMatch(
      /Мария Иванова.*Не участвовали.*Ян Ли/s,
    )
})
