import { read, utils } from '@e965/xlsx'
import { strFromU8, unzipSync } from 'fflate'
import { beforeAll, describe, expect, test } from 'vitest'
import { EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { AWKWARD, namesOf, played, playedByClass, playedByGroup, quiz } from '#e2e/harness/played-reports.ts'
import { convert, hasOffice } from '#e2e/harness/readers.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { groupWorkbook } from './group-workbook.ts'
import { sessionWorkbook } from './session-workbook.ts'

function opened(file: Uint8Array) {
  const { SheetNames: names, Sheets: sheets } = read(file)
  const rows = (name: string, raw = true) => utils.sheet_to_json(sheets[name], { header: 1, raw })
  return {
    names,
    rows,
    /** Each row by its headers. Unless `raw`, a cell is what it shows. */
    records: (name: string, raw = true) => utils.sheet_to_json(sheets[name], { raw }),
    /** The first sheet's values, by their labels. */
    summary: (raw = true) => Object.fromEntries(rows(names[0], raw).toReversed()),
    formulas: names.flatMap((name) => Object.values(sheets[name]).filter((cell) => cell?.f)),
  }
}

/** How many columns and rows each sheet holds still. LibreOffice with no window drops this from any file. */
const frozenIn = (file: Uint8Array) =>
  Object.values(unzipSync(file, { filter: ({ name }) => name.startsWith('xl/worksheets/') })).map((xml) => {
    const [, columns = 0, rows] = /<pane(?: xSplit="(\d)")? ySplit="(\d)"[^>]* state="frozen"/.exec(
      strFromU8(xml),
    )
    return `${columns}×${rows}`
  })

/** What LibreOffice made of a file: it saves what it understood. */
const throughOffice = async (file: Uint8Array) => opened((await convert(file, 'xlsx', 'xlsx'))[0])

/** The number that a spreadsheet keeps for this reading of a clock. */
const serial = (clock: string) => (Date.parse(`${clock}Z`) - Date.parse('1899-12-30T00:00Z')) / 86_400_000

describe.skipIf(!hasOffice)("a session's workbook in LibreOffice", () => {
  const source = playedByClass()
  const { summary, participants, questions } = source.report
  let book: ReturnType<typeof opened>
  beforeAll(async () => {
    book = await throughOffice(await sessionWorkbook(source))
  }, 120_000)

  test('every sheet has its header frozen, and the wide ones their names too', async () => {
    expect(book.names).toEqual(['Сводка', 'Участники', 'Вопросы', 'Итоги по вопросам', 'Ответы', 'Чат'])
    expect(frozenIn(await sessionWorkbook(source))).toEqual(['0×1', '2×1', '2×1', '0×1', '1×1', '0×1'])
  })

  test("shares, durations and dates are numbers, and dates are in the reader's zone", () => {
    expect(book.summary()).toMatchObject({
      Участники: 26,
      Код: '482913',
      Точность: expect.closeTo(summary.rightAnswers / summary.gradedAnswers, 10),
      Завершённость: expect.closeTo(summary.answers / (26 * 8), 10),
      Длительность: expect.closeTo(10 / (24 * 60), 10),
      Начало: expect.closeTo(serial('2026-03-02T09:30'), 8),
    })
    expect(book.summary(false)).toMatchObject({
      Точность: `${Math.round(summary.accuracy * 100)}%`,
      Длительность: '0:10:00',
    })
    expect(book.records('Участники')[0]['Время входа']).toBeCloseTo(serial('2026-03-02T09:30'), 8)
  })

  test('names, answers and messages stay the texts that were typed', () => {
    const texts = AWKWARD.toSpliced(2, 1)
    expect(book.records('Участники').map((row) => row.Имя)).toEqual(expect.arrayContaining(texts))
    const wall = book.records('Ответы').filter((row) => row.Вопрос === 'Что вас удивило?')
    for (const text of texts) expect(wall.find((row) => row.Имя === text).Ответ).toBe(text)
    expect(book.records('Чат').map((row) => [row.Автор, row.Сообщение])).toEqual([
      ['Ведущий', 'Начинаем'],
      ['=1+1', '=SUM(A1:A9)'],
      ['王小明', '你好'],
    ])
    expect(book.formulas).toEqual([])
  })

  test("the raw answers add up to each participant's points and to each question's accuracy", () => {
    const answers = book.records('Ответы')
    expect(answers).toHaveLength(26 * 8)
    const people = book.records('Участники')
    expect(people.map((row) => [row.Место, row.Баллы])).toEqual(
      participants.map((each) => [each.rank, each.score]),
    )
    for (const person of people) {
      const own = answers.filter((row) => row['№ участника'] === person['№ участника'])
      expect(own.reduce((all, row) => all + (row.Баллы ?? 0), 0)).toBeCloseTo(person.Баллы)
      expect(own.filter((row) => row.Итог === 'Верно').length / 5).toBeCloseTo(person.Результат)
      expect(person['Вопрос 5\nЧей это спутник?']).toBe(own.find((row) => row['№'] === 5).Баллы ?? '–')
      expect(person['Вопрос 8\nКуда полетим?']).toBe(own.find((row) => row['№'] === 8).Ответ ?? '–')
    }
    const graded = book.records('Вопросы').filter((row) => 'Точность' in row)
    expect(graded).toHaveLength(5)
    for (const question of graded) {
      const given = answers.filter((row) => row['№'] === question['№'] && row.Итог !== 'Нет ответа')
      expect(question.Ответов).toBe(given.length)
      expect(question.Точность).toBeCloseTo(given.filter((row) => row.Итог === 'Верно').length / given.length)
    }
  })

  test('each question lists what was answered, with the right answer, the usual mistake and the draws', () => {
    const rows = book.rows('Итоги по вопросам')
    const [{ answered, right }, , match] = questions
    expect(rows).toContainEqual([3, 'Юпитер', right, expect.closeTo(right / answered), '✓'])
    expect(rows.find((row) => row[1] === 'Луна → Земля').slice(5)).toEqual(['Марс', match.partly])
    expect(rows.filter((row) => /^Вращение \d: .+ ряд$/.test(row[1]))).toHaveLength(3)
  })

  test('an erased participant keeps their marks, and nothing that they typed', () => {
    const row = book.records('Участники').find((each) => each['№ участника'] === 3)
    expect(row).toMatchObject({ Имя: '🐸 3 (данные удалены)', Баллы: expect.any(Number) })
    expect(JSON.stringify(book.names.map((name) => book.rows(name)))).not.toMatch(/секрет|p3@/)
  })
})

test("a group's workbook has no column of e-mails when nobody has one", async () => {
  const source = { ...playedByGroup(namesOf(3, 'Ян Ли'), 2), language: 'en', timeZone: 'UTC' }
  const registerOf = async () =>
    utils.sheet_to_json(read(await groupWorkbook(source)).Sheets.Gradebook, { header: 1, defval: null })
  const whole = await registerOf()
  for (const member of source.gradebook.members) member.email = ''
  expect(whole[0][1]).toBe('E-mail')
  expect(await registerOf()).toEqual(whole.map((row) => row.toSpliced(1, 1)))
})

test.skipIf(!hasOffice)(
  "a group's workbook in LibreOffice is a gradebook with absences and a trend",
  async () => {
    const source = {
      ...playedByGroup(namesOf(6, 'Ян Ли', '小明 王'), 4),
      language: 'en',
      timeZone: 'America/Adak',
    }
    const file = await groupWorkbook(source)
    const book = await throughOffice(file)
    expect(book.names).toEqual(['Summary', 'Gradebook', 'Points', 'Sessions'])
    expect(frozenIn(file)).toEqual(['0×1', '1×1', '1×1', '2×1'])
    const [header, ...rows] = book.rows('Gradebook')
    expect(header.slice(2)).toEqual([
      ...[1, 8, 15, 22].map((day, at) => `${day} Mar 2026\nУстный счёт, неделя ${at + 1}`),
      ...['Absences', 'Attendance', 'Average result', 'Trend'],
    ])
    const [name, email, first, missed, third, last, ...totals] = rows[1]
    expect([name, email, missed]).toEqual(['王 小明', 'p2@example.org', 'abs'])
    expect(totals).toEqual([
      1,
      0.75,
      expect.closeTo((first + third + last) / 3),
      Math.round((last - first) * 100),
    ])
    // One may yet come to the last session, and one was not in the group for the first.
    expect([rows[3][5], rows[3][6], rows[5][2], rows[5][6]]).toEqual(['…', 0, '–', 0])
    expect(book.summary(false).Trend).toMatch(/^\+\d+ pp$/)
    // The clocks there go forward on 8 March.
    expect(book.records('Sessions', false).map((row) => row.Date.slice(-5))).toEqual([
      '20:30',
      '21:30',
      '21:30',
      '21:30',
    ])
  },
  120_000,
)

test('an anonymous session of surveys has no columns for e-mails or marks', async () => {
  const source = played([EVERY_TYPE.poll, EVERY_TYPE.wall], namesOf(2), { anonymous: true })
  const book = opened(await sessionWorkbook({ ...source, language: 'en' }))
  expect(book.rows('Participants').map(([name]) => name)).toEqual(['Name', '🦊 1', '🐼 2'])
  const headers = book.names.flatMap((name) => book.rows(name)[0])
  for (const title of ['E-mail', 'Place', 'Points', 'Result', 'Accuracy'])
    expect(headers).not.toContain(title)
  expect(book.summary()).not.toHaveProperty('Accuracy')
})

test('a workbook made during a session says so, and does not grade the open question', async () => {
  const book = opened(await sessionWorkbook(played(quiz(2), namesOf(3), { running: true })))
  expect(book.summary().Статус).toBe('Промежуточный отчёт на 02.03.2026, 11:00: сессия ещё идёт.')
  const [closed, open] = book.records('Вопросы')
  expect(closed).toHaveProperty('Точность')
  expect(open).not.toHaveProperty('Точность')
  expect(open.Тип).toContain('ответы ещё принимаются')
})

test('a session that nobody joined and a group with no sessions give workbooks of headers', async () => {
  const session = opened(await sessionWorkbook(played([EVERY_TYPE.content], [])))
  expect(session.summary().Участники).toBe(0)
  expect(session.names.slice(1).map((name) => session.rows(name).length)).toEqual([1, 1, 1, 1])
  const group = opened(await groupWorkbook(playedByGroup(namesOf(1), 0)))
  expect(group.records('Журнал')).toEqual([
    { Участник: 'Иванова Анна', Почта: 'p1@example.org', Пропуски: 0 },
  ])
})

test('a session with more marks than a workbook takes is refused', async () => {
  const source = played(quiz(1), namesOf(2))
  source.report.summary.questions = LIMITS.workbookMarks / 2
  await expect(sessionWorkbook(source)).resolves.toBeDefined()
  source.report.summary.questions++
  await expect(sessionWorkbook(source)).rejects.toMatchObject({ code: 'report_too_large' })
})
