import { read, utils } from '@e965/xlsx'
import { afterAll, describe, expect, test } from 'vitest'
import { startMoodleFake } from '#e2e/fakes/moodle.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import * as members from '#schema/api/group-members.ts'
import * as calls from '#schema/api/groups.ts'
import { importMembers } from './import-members.ts'

const moodle = await startMoodleFake()
const server = await testServer({ FETCH_ALLOW: '127.0.0.1' })
afterAll(moodle.close)

async function newGroup(people?: string[], name?: string) {
  const me = await server.account()
  const params = { id: await me.createGroup(people, name) }
  return {
    ...{ me, params },
    add: (body) => me.call(members.addGroupMember, { params, body }),
    list: async (query = {}) => (await me.call(members.listGroupMembers, { params, query })).members,
    upload: (content, query = {}) =>
      me.call(members.importMemberFile, { params, query, file: new File([content], 'class.csv') }),
    fromMoodle: (body, query = {}) =>
      me.call(members.importMoodleMembers, {
        params,
        query,
        body: { site: moodle.site, token: 'teacher', course_id: 7, ...body },
      }),
  }
}

const codeOf = (call) =>
  call.then(
    () => 'done',
    ({ code }) => code,
  )
const skips = ({ skipped }) => skipped.map(({ line, code }) => [line, code])

describe('groups', () => {
  test('they are created, renamed, sorted, searched and deleted', async () => {
    const { me, params } = await newGroup(['Иван Петров p@school.example'], '10 А')
    const other = await me.createGroup([], '9 Б')
    await me.createGroup([], 'Кружок')
    await me.call(calls.renameGroup, { params, query: { name: '11 А' } })
    const list = async (query) => (await me.call(calls.listGroups, { query })).groups.map(({ name }) => name)
    expect(await list({ sort: 'name' })).toEqual(['9 Б', '11 А', 'Кружок'])
    expect(await list({})).toEqual(['Кружок', '9 Б', '11 А'])
    expect(await list({ search: 'круж' })).toEqual(['Кружок'])
    expect(await me.call(calls.getGroup, { params })).toMatchObject({
      memberCount: 1,
      code: expect.stringMatching(/^\d{8}$/),
    })
    expect(await codeOf(me.createGroup([], ' '))).toBe('group_name_required')
    await me.call(calls.deleteGroups, { body: { id: [params.id, other] } })
    expect(await list({})).toEqual(['Кружок'])
  })

  test('presentations are added and taken out, and only those that I may present', async () => {
    const { me, params } = await newGroup()
    const [a, b] = [await me.createDeck(undefined, 'А'), await me.createDeck(undefined, 'Б')]
    const add = (id_presentation) =>
      me.call(calls.addGroupPresentations, { params, body: { id_presentation } })
    const ids = async (call) => (await me.call(call, { params, query: {} })).presentations.map(({ id }) => id)
    await add([a, b])
    await add(a)
    await me.call(calls.removeGroupPresentations, { params, body: { id: b } })
    expect([await ids(calls.listGroupPresentations), await ids(calls.listOutsideGroup)]).toEqual([[a], [b]])
    expect(await codeOf(add(await (await server.account()).createDeck()))).toBe('deck_not_found')
  })
})

describe('members', () => {
  test('a name needs four letters over both its parts, and an address is in a group once', async () => {
    const { me, params, add, list } = await newGroup(['Иван Петров petrov@school.example'])
    const tried = [
      { name: 'Ян', surname: 'Ли', email: 'li@school.example' },
      { name: 'Ян', surname: '1-2-3', email: 'yan@school.example' },
      { name: 'Анна', email: 'anna' },
      { name: 'Двойник', email: ' PETROV@school.example ' },
    ]
    expect(await Promise.all(tried.map((body) => codeOf(add(body))))).toEqual([
      'done',
      'member_name_short',
      'email_invalid',
      'member_exists',
    ])
    const twins = await Promise.all(
      [1, 2, 3].map(() => codeOf(add({ name: 'Близнец', email: 'twin@school.example' }))),
    )
    expect(twins.sort()).toEqual(['done', 'member_exists', 'member_exists'])

    const [li] = await list({ search: 'li@' })
    const edit = (changes) =>
      codeOf(me.call(members.editGroupMember, { params, body: { ...li, ...changes } }))
    expect([await edit({ email: 'petrov@school.example' }), await edit({ surname: 'Ким' })]).toEqual([
      'member_exists',
      'done',
    ])
    expect(await list({ search: 'ким' })).toMatchObject([{ id: li.id, link: li.link }])
  })

  test('an address may be left out, and then nobody else may have the name', async () => {
    const { me, params, add, list } = await newGroup(['Иван Петров petrov@school.example'])
    const codes = []
    for (const body of [
      { name: 'Пётр', surname: 'Ким' },
      { name: 'Анна', surname: 'Ким', email: ' ' },
      { name: 'ким', surname: 'петр' },
      { name: 'Пётр', surname: 'Ким', email: 'kim@school.example' },
      { name: 'Иван', surname: 'Петров' },
      { name: 'Иван', surname: 'Петров', email: 'other@school.example' },
    ])
      codes.push(await codeOf(add(body)))
    expect(codes).toEqual(['done', 'done', 'member_namesake', 'member_namesake', 'member_namesake', 'done'])
    const [anna] = await list({ search: 'анна' })
    await me.call(members.editGroupMember, { params, body: { ...anna, email: 'anna@school.example' } })
    expect((await list({ search: 'ким' })).map(({ email }) => email)).toEqual(['anna@school.example', ''])
  })

  test("one group's calls do not reach another's members", async () => {
    const [mine, theirs] = [await newGroup(), await newGroup(['Иван Петров p@school.example'])]
    const [member] = await theirs.list()
    expect(
      await codeOf(
        mine.me.call(members.editGroupMember, { params: mine.params, body: { ...member, name: 'Взлом' } }),
      ),
    ).toBe('member_not_found')
    await mine.me.call(members.deleteGroupMembers, { params: mine.params, body: { id: member.id } })
    expect(await theirs.list()).toEqual([member])
    await theirs.me.call(members.deleteGroupMembers, { params: theirs.params, body: { id: [member.id] } })
    expect(await theirs.list()).toEqual([])
  })

  test.each([
    ['name', 'bca'],
    ['email', 'abc'],
    ['date_creation', 'cab'],
  ])('they sort by %s, and the other way', async (sort, order) => {
    const { list } = await newGroup([
      'Яна Ежова b@x.example',
      'Анна Яковлева a@x.example',
      'Олег Ёлкин c@x.example',
    ])
    const initials = async (each) => (await list({ sort: each })).map(({ email }) => email[0])
    expect([await initials(sort), await initials(`${sort}-reverse`)]).toEqual([
      [...order],
      [...order].reverse(),
    ])
  })
})

describe('import from a file', () => {
  const CLASS = [
    'Список 7 Б;;',
    '№;Почта;ФИО',
    '1;Belova@school.example;Белова Анна Сергеевна',
    '2;;Ким Лев',
    '3;oops@;Ошибкин Олег',
    '4;belova@school.example;Белова Анна',
    '5;petrov@school.example;Петров Иван',
    '6;x@school.example;Ю',
    '7;\u043erlov@school.example;Орлов Пётр',
    '8;;КИМ ЛЕВ',
    '9;;Петров Иван',
    '10;;обед в 12.30',
    '11;;Ли Яна, Цой Марк',
    ';;Отличники',
  ].join('\r\n')

  test('a preview says who would be added and why the rest would not, and the import does just that', async () => {
    const { upload, list } = await newGroup(['Иван Петров petrov@school.example'])
    const preview = await upload(CLASS, { preview: 'true' })
    expect(preview.members).toEqual([
      { name: 'Анна Сергеевна', surname: 'Белова', email: 'belova@school.example' },
      { name: 'Лев', surname: 'Ким', email: '' },
    ])
    expect(skips(preview)).toEqual([
      [5, 'email_invalid'],
      [6, 'repeated'],
      [7, 'member_exists'],
      [8, 'member_name_short'],
      [9, 'email_mixed'],
      [10, 'name_repeated'],
      [11, 'name_exists'],
      [12, 'not_name'],
      [13, 'several_people'],
      [14, 'not_name'],
    ])
    expect(preview.skipped[0]).toMatchObject({ where: 'Row 5', reason: 'Invalid email format' })
    expect(await list()).toHaveLength(1)
    expect(await upload(Buffer.from(`\ufeff${CLASS}`, 'utf16le'))).toEqual(preview)
    expect([(await list()).length, (await upload(CLASS)).added]).toEqual([3, 0])
  })

  test('two imports of one list at once add each person once, also with no address', async () => {
    const { params, list } = await newGroup()
    const rows = ['Лев', 'Яна'].map((name, line) => ({ line, name, surname: 'Ким', email: '' }))
    await Promise.all([1, 2].map(() => importMembers(server.services.db, params.id, rows, false)))
    expect((await list()).map(({ name }) => name)).toEqual(['Лев', 'Яна'])
  })

  test('a later list gives an address to members who had none, and they stay the same members', async () => {
    const { upload, list } = await newGroup(['Иван Петров petrov@school.example'])
    await upload('ФИО\nКим Лев\nЁлкин Олег\nЦой Марк')
    const before = await list()
    const later = [
      'ФИО;Почта',
      'КИМ ЛЕВ;kim@school.example',
      'Ким Лев;other@school.example',
      'Елкин Олег;kim@school.example',
      'Цой Марк;petrov@school.example',
    ].join('\n')
    const preview = await upload(later, { preview: 'true' })
    expect(preview.completed).toEqual([{ name: 'Лев', surname: 'Ким', email: 'kim@school.example' }])
    expect([preview.added, ...skips(preview)]).toEqual([
      0,
      [3, 'name_exists'],
      [4, 'name_exists'],
      [5, 'member_exists'],
    ])
    expect(await list()).toEqual(before)
    await upload(later)
    expect(await list()).toEqual(
      before.map((member) =>
        member.surname === 'Ким' ? { ...member, email: 'kim@school.example' } : member,
      ),
    )
  })

  test.each([
    ['', 'file_empty'],
    ['%PDF-1.7', 'sheet_type'],
    ['Товар;Цена\nМел;7', 'no_name_column'],
    ['x'.repeat(5 * 1024 * 1024 + 1), 'member_file_too_large'],
  ])('a bad file is refused with its cause (%#)', async (content, code) => {
    expect(await codeOf((await newGroup()).upload(content))).toBe(code)
  })

  test('a downloaded list keeps names as text, and imports again as the same people', async () => {
    const source = await newGroup(
      ['=СУММ(1) 王小明 a@school.example', 'Ян Ли li@school.example'],
      '7 "Б"/\r\nфизика',
    )
    const response = await source.me.fetch(members.downloadMembers, { params: source.params })
    expect(decodeURIComponent(response.headers.get('content-disposition'))).toContain(
      "filename*=UTF-8''7 _Б__ физика.xlsx",
    )
    const file = Buffer.from(await response.arrayBuffer())
    const [sheet] = Object.values(read(file).Sheets)
    const people = await source.list()
    expect(utils.sheet_to_json(sheet, { header: 1 }).slice(1)).toEqual(
      people.map(({ surname, name, email, link }) => [surname, name, email, link]),
    )
    expect([sheet.B3.t, sheet.B3.f]).toEqual(['s', undefined])
    expect((await (await newGroup()).upload(file)).members).toEqual(
      people.map(({ name, surname, email }) => ({ name, surname, email })),
    )
  })

  test('a list of names alone is added, the other way round if that is asked for', async () => {
    const { upload, list } = await newGroup()
    await upload('№;ФИО\n1;Ян Ли', { swap: 'true' })
    expect(await list()).toMatchObject([{ name: 'Ян', surname: 'Ли', email: '' }])
  })

  test('the template, once it is filled in, imports', async () => {
    const { me, upload } = await newGroup()
    const [sheet] = Object.values(
      read(await (await me.fetch(members.downloadMemberTemplate, {})).arrayBuffer()).Sheets,
    )
    utils.sheet_add_aoa(sheet, [['Ли', 'Ян', 'li@school.example']], { origin: -1 })
    expect((await upload(utils.sheet_to_csv(sheet))).members).toEqual([
      { name: 'Ян', surname: 'Ли', email: 'li@school.example' },
    ])
  })
})

describe('import from Moodle', () => {
  test('any page of the site leads to my courses, and only active students are added', async () => {
    const { me, fromMoodle, list } = await newGroup()
    for (const page of ['/', '/my/', '/course/view.php?id=7', '/login/index.php']) {
      const { courses } = await me.call(members.listMoodleCourses, {
        body: { site: moodle.site + page, token: ' teacher ' },
      })
      expect(courses).toEqual([
        { id: 7, name: 'Физика, 1 курс' },
        { id: 8, name: 'Поток' },
      ])
    }
    expect(skips(await fromMoodle())).toEqual([[1, 'not_student']])
    expect((await list()).map(({ email }) => email).sort()).toEqual([
      '',
      'sokolov@univ.example',
      'volkova@univ.example',
    ])
  })

  test('a long list is read a page at a time', async () => {
    moodle.pages.length = 0
    expect((await (await newGroup()).fromMoodle({ course_id: 8 })).added).toBe(450)
    expect(moodle.pages).toEqual([200, 200, 50, 0])
  })

  test('a token that may not tell who is suspended still gets the students', async () => {
    expect((await (await newGroup()).fromMoodle({ token: 'assistant' }, { preview: 'true' })).added).toBe(4)
  })

  test.each([
    [{ token: 'wrong' }, 'moodle_token'],
    [{ token: 'pupil' }, 'moodle_forbidden'],
    [{ course_id: 99 }, 'moodle_failed'],
    [{ site: `${moodle.url}/off` }, 'moodle_off'],
    [{ site: `${moodle.url}/blog` }, 'not_moodle'],
    [{ site: 'no such address' }, 'address_invalid'],
  ])('%j gives its own error', async (body, code) =>
    expect(await codeOf((await newGroup()).fromMoodle(body))).toBe(code),
  )

  test('a Moodle in a private network is refused unless the operator allows it', async () => {
    await server.restart({ FETCH_ALLOW: '' })
    expect(await codeOf((await newGroup()).fromMoodle())).toBe('address_private')
  })
})
