import { read, utils } from '@e965/xlsx'
import { expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { exportFile } from '#e2e/harness/exports.ts'
import { settled } from '#e2e/harness/lesson.ts'
import { until } from '#e2e/harness/live.ts'
import { hasPoppler, pdfTexts } from '#e2e/harness/readers.ts'
import { choose, openRoom, optionIds } from '#e2e/harness/room.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { exportSessionReport } from '#schema/api/exports.ts'
import { eraseParticipant, getQa, hideEntry, listReports, repairGrading } from '#schema/api/reports.ts'
import { restartSession } from '#schema/api/sessions.ts'

const server = await testServer()
const SLIDES = [
  question('Столица Австралии', ['=Сидней', 'Канберра'], {
    twoRounds: true,
    explanation: 'Её построили между двумя городами',
  }),
  { type: 'open', title: 'Автор «Онегина»', options: [{ text: 'Пушкин', correct: true }] },
]

/** Аня changes her mind to Канберра and gives the author's full name. Борис stays with Сидней. */
async function played() {
  const host = await server.account()
  const room = await openRoom(host, SLIDES, {
    settings: { qa: true, teams: 'assigned', teamNames: ['Лисы', 'Совы'] },
  })
  const { presenter, session } = room
  const [anna, boris] = [await room.join('Аня'), await room.join('Борис')]
  await presenter.step(1)
  await Promise.all([anna, boris].map((phone) => choose(phone, 'Сидней')))
  await until(presenter.store, ({ stage }) => stage.vote === 'discuss')
  await presenter.revote()
  await until(anna.store, ({ stage }) => stage.vote === 'second')
  await until(boris.store, ({ stage }) => stage.vote === 'second')
  await Promise.all([choose(anna, 'Канберра'), choose(boris, 'Сидней')])
  const key = optionIds(anna.store.getState().stage, 'Канберра')
  await presenter.step(1)
  await until(anna.store, ({ stage }) => stage.position === 1)
  await anna.answer('Александр Пушкин')
  await anna.ask('=Почему не Сидней?', true)
  await boris.ask('Будет ли пересдача?', false)
  await presenter.closeAnswers()
  const repair = (change, run?) => host.call(repairGrading, { body: { session_id: session.id, run, change } })
  const scores = async (run?) =>
    (await room.results(run)).participants.map(({ name, score }) => `${name} ${score}`)
  return { ...room, host, anna, boris, key, repair, scores }
}

test('a repair reaches the phones at once, and the report, the workbook and the PDF say what was changed', async () => {
  const { host, session, presenter, anna, key, repair, scores } = await played()
  expect(await scores()).toEqual(['Борис 1', 'Аня 0'])
  await repair({ kind: 'key', position: 0, key })
  await repair({ kind: 'accept', position: 1, text: 'александр пушкин' })
  await until(anna.store, ({ me }) => me.score === 2 && me.rank === 1 && me.answer.grade === 1)
  await presenter.finish()
  await repair({ kind: 'void', position: 1, voided: true })
  await until(anna.store, ({ stage }) => stage.podium[0].score === 1 && stage.teamPodium[0].name === 'Лисы')
  expect(await scores()).toEqual(['Аня 1', 'Борис 0'])

  const file = async (type) =>
    (await exportFile(host, exportSessionReport, { body: { session_id: session.id, type } })).content
  const { Sheets } = read(await file('XLSX'))
  const rows = (name) => utils.sheet_to_json(Sheets[name])
  expect(rows('Исправления оценок').map((row) => row['Что изменено'])).toEqual([
    'Верный ответ «Сидней» заменён на «Канберра»',
    'Засчитан ответ «александр пушкин»',
    'Вопрос аннулирован',
  ])
  expect(rows('Участники')).toMatchObject([
    { Имя: 'Аня', Команда: 'Лисы', Баллы: 1 },
    { Имя: 'Борис', Баллы: 0 },
  ])
  expect(rows('Команды')).toMatchObject([{ Команда: 'Лисы', Место: 1 }, { Команда: 'Совы' }])
  expect(rows('Вопросы')).toMatchObject([
    { Точность: 0.5, 'Точность первого голосования': 0 },
    { Тип: expect.stringContaining('аннулирован') },
  ])
  expect(rows('Ответы')[0]).toMatchObject({ Ответ: 'Канберра', 'Первое голосование': 'Сидней' })
  expect(rows('Вопросы ведущему')).toMatchObject([
    { Вопрос: '=Почему не Сидней?', Автор: 'Аня' },
    { Автор: 'Анонимно' },
  ])
  if (!hasPoppler) return
  const text = (await pdfTexts(await file('PDF'))).join(' ').replace(/\s+/g, ' ')
  for (const part of [
    'заменён на «Канберра»',
    'Первое голосование',
    'между двумя городами',
    'Совы',
    'Будет ли пересдача?',
  ])
    expect(text).toContain(part)
})

test('a run that a restart has replaced is repaired too, its figures follow, and the new run is untouched', async () => {
  const { host, session, repair, scores, report, anna } = await played()
  await host.call(restartSession, { query: { session_id: session.id } })
  const accuracy = async () =>
    (await settled(host, listReports, { query: {} })).sessions.find(({ run }) => run === 1).figures.accuracy
  expect(await accuracy()).toBeCloseTo(1 / 3)
  await repair({ kind: 'accept', position: 1, text: 'Александр Пушкин' }, 1)
  expect(await accuracy()).toBeCloseTo(2 / 3)
  expect([(await report(1)).repairs.length, (await report(2)).repairs]).toEqual([1, []])
  expect(await anna.join('Аня')).toBeNull()
  await host.call(hideEntry, {
    body: { session_id: session.id, run: 1, position: 1, text: 'александр пушкин', hidden: true },
  })
  expect((await report(1)).questions[1]).toMatchObject({ right: 1, hidden: 1, rows: [] })

  await host.call(eraseParticipant, { body: { session_id: session.id, run: 1, seat: 1 } })
  expect((await scores(1)).sort()).toEqual(['Борис 1', '🦊 1 1'])
  const { questions } = await host.call(getQa, { query: { session_id: session.id, run: 1 } })
  expect(questions).toMatchObject([{ text: 'Будет ли пересдача?', seat: null }])
})

test('a repair that makes no sense is refused by its cause, and changes nothing', async () => {
  const { repair, report } = await played()
  await expect(repair({ kind: 'key', position: 0, key: ['no such option'] })).rejects.toMatchObject({
    code: 'key_invalid',
  })
  await expect(repair({ kind: 'accept', position: 1, text: ' ' })).rejects.toMatchObject({
    code: 'key_invalid',
  })
  await expect(repair({ kind: 'void', position: 7, voided: true })).rejects.toMatchObject({
    code: 'question_not_asked',
  })
  expect((await report()).repairs).toEqual([])
})
