import sharp from 'sharp'
import { beforeAll, describe, expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { AWKWARD, namesOf, played, playedByClass, playedByGroup, quiz } from '#e2e/harness/played-reports.ts'
import { hasPoppler, pdfPictures, pdfTexts, poppler } from '#e2e/harness/readers.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { COLORS } from '../report-colors.ts'
import { groupPdf } from './group-pdf.ts'
import { sessionPdf } from './session-pdf.ts'

const { printed } = LIMITS
const percent = (share: number) => `${Math.round(share * 100)}%`

/** Each page's lines, as they are laid out, with one space between words. */
const pagesOf = async (pdf: Uint8Array) =>
  (await pdfTexts(pdf, '-layout')).map((page) => page.replace(/[^\S\n]+/g, ' ').replace(/ ?\n\s*/g, '\n'))
const textOf = async (pdf: Uint8Array) => (await pagesOf(pdf)).join('\n')

/** Words that reach into a margin, or that lie on another word. */
async function strayWords(pdf: Uint8Array): Promise<string[]> {
  const pages = (await poppler(pdf, 'pdftotext', '-bbox')).split('<page ').slice(1)
  return pages.flatMap((page) => {
    const [width, height] = page.match(/[\d.]+/g).map(Number)
    const words = [...page.matchAll(/<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map(
      (found) => {
        const [left, top, right, bottom] = found.slice(1, 5).map(Number)
        return { left, right, middle: (top + bottom) / 2, text: found[5] }
      },
    )
    expect(words.length).toBeGreaterThan(0)
    const isOutside = ({ left, right, middle }) =>
      left < 41 || right > width - 41 || middle < 42 || middle > height - 24
    const touch = (a, b) =>
      a !== b && a.left < b.right - 1 && b.left < a.right - 1 && Math.abs(a.middle - b.middle) < 5
    return words
      .filter((word) => isOutside(word) || words.some((other) => touch(word, other)))
      .map(({ text }) => text)
  })
}

describe.skipIf(!hasPoppler)("a session's PDF", () => {
  const source = playedByClass()
  const { summary, questions, participants } = source.report
  let pdf: Uint8Array
  let pages: string[]
  let text: string
  beforeAll(async () => {
    pdf = await sessionPdf(source)
    pages = await pagesOf(pdf)
    text = pages.join('\n')
  }, 60_000)

  test("opens with the session's facts in the reader's zone, and its figures", () => {
    expect(pages[0]).toContain('7 «Б» 02.03.2026, 09:30 02.03.2026, 09:42 С ведущим')
    expect(pages[0]).toContain('Участники Вопросы Завершённость Точность')
    expect(pages[0]).toContain(`26 8 ${percent(summary.completion)} ${percent(summary.accuracy)}`)
    const [hardest] = questions.filter(({ graded }) => graded).toSorted((a, b) => a.accuracy - b.accuracy)
    const { position, title, accuracy, right, answered } = hardest
    expect(pages[0]).toContain(
      `точностью\n${position + 1} ${title} ${percent(accuracy)} ${right} из ${answered}`,
    )
  })

  test('numbers its pages, embeds its fonts, and keeps its words apart and within the margins', async () => {
    for (const [at, page] of pages.entries()) expect(page).toContain(`Страница ${at + 1} из ${pages.length}`)
    expect(await poppler(pdf, 'pdffonts')).not.toMatch(/ no +(yes|no) +(yes|no) /)
    expect(await poppler(pdf, 'pdfinfo')).toContain('Отчёт о сессии: Солнечная система')
    expect(await strayWords(pdf)).toEqual([])
  })

  test('has every question with what was answered', async () => {
    const flowing = (await pdfTexts(pdf, '-raw')).join('')
    for (const { position, title, chart, rows, answered } of questions) {
      expect(text).toContain(`${position + 1} ${title}`)
      const isCounted = ['bars', 'doughnut', 'places'].includes(chart)
      for (const { text: said, count } of rows) {
        expect(flowing).toContain(said)
        if (isCounted) expect(text).toContain(`${said} ${percent(count / answered)} ${count}`)
      }
    }
    expect(text).toContain('Верный ответ: Ёлка; Ель')
  })

  test('has every participant under the name that they typed, and nothing of an erased one', () => {
    for (const { rank, name, score, result, erased } of participants) {
      const shown = erased ? '3 (данные удалены)' : `${rank} ${name}`
      expect(text).toContain(`${shown} ${score.toLocaleString('ru')} ${percent(result)}`)
    }
    expect(text).toContain(`09:31 ${AWKWARD[3]} 你好`)
    expect(text).not.toMatch(/секрет|p3@/)
  })

  test('draws a bar as long as its share', async () => {
    const one = played(quiz(1), namesOf(20))
    const [page] = await pdfPictures(await sessionPdf(one), 1190)
    const pixels = (await sharp(page).removeAlpha().raw().toBuffer()).toString('hex').match(/.{6}/g)
    const painted = pixels.map((pixel) => (`#${pixel}` === COLORS.good ? '#' : ' ')).join('')
    const longest = Math.max(...painted.match(/#+/g).map(({ length }) => length))
    // The whole track is 300 pixels.
    expect(longest / 300).toBeCloseTo(one.report.summary.accuracy, 1)
  })

  test('holds the longest texts in any script', async () => {
    const long = (piece: string, length: number = LIMITS.answerLength) =>
      piece.repeat(length).slice(0, length)
    const texts = [long('Щ'), long('宇宙'), long('очень длинно '), long('🚀', 254)]
    const slides = [
      question(long('宇', LIMITS.titleLength), texts.with(0, `=${texts[0]}`)),
      ...[EVERY_TYPE.open, EVERY_TYPE.wall, EVERY_TYPE.cloud],
    ]
    const run = played(slides, texts, { typed: texts, chat: [[1, long('Ж', LIMITS.chatLength)]] })
    const file = await sessionPdf({
      ...run,
      session: { ...run.session, name: long('Ш'), groupName: long('Ю') },
    })
    expect(await strayWords(file)).toEqual([])
    expect((await pdfTexts(file, '-raw')).join('').replace(/\s/g, '')).toContain(long('Ж', LIMITS.chatLength))
  })

  test('repeats the header of a long table, and says what it leaves out', async () => {
    const chat = Array.from({ length: printed.chatLines + 1 }, () => [0, 'Hello'])
    const run = played([...quiz(1), EVERY_TYPE.wall], namesOf(printed.participants + 1), { chat })
    const all = await pagesOf(await sessionPdf({ ...run, language: 'en' }))
    const whole = all.join('\n')
    expect(whole.match(/@example\.org/g)).toHaveLength(printed.participants)
    for (const page of all.filter((each) => each.includes('@example.org')))
      expect(page).toContain('Place Name Points')
    const notes = [...whole.matchAll(/Showing the first ([\d,]+ of [\d,]+)\. The Excel/g)].map(
      ([, note]) => note,
    )
    expect(new Set(notes)).toEqual(
      new Set([`100 of ${run.report.questions[1].rowCount}`, '1,000 of 1,001', '300 of 1,001', '300 of 301']),
    )
  })

  test('turns the page for a wide grid, and names one that is too wide for that', async () => {
    const of = (count: number) => sessionPdf({ ...played(quiz(count), namesOf(2)), language: 'en' })
    const widest = await of(printed.gridQuestions)
    expect((await pagesOf(widest)).at(-1)).toMatch(/Name 1 2 3 .* 39 40\n/)
    expect(await strayWords(widest)).toEqual([])
    expect(await textOf(await of(printed.gridQuestions + 1))).toContain('too large to print')
  })

  test('says when a session is empty or still running, and speaks of no marks for surveys', async () => {
    expect(await pagesOf(await sessionPdf(played([EVERY_TYPE.content], [])))).toEqual([
      expect.stringContaining('К этой сессии никто не присоединился.'),
    ])
    const run = played([EVERY_TYPE.poll, EVERY_TYPE.cloud], namesOf(4), { running: true, anonymous: true })
    const survey = await textOf(await sessionPdf({ ...run, language: 'en', timeZone: 'Asia/Tokyo' }))
    expect(survey).toContain('Interim report as of 2 Mar 2026, 17:00')
    expect(survey).toContain('still taking answers')
    expect(survey).not.toMatch(/Accuracy|Place|Points|Hardest|@|NaN|undefined/)
  })
})

describe.skipIf(!hasPoppler)("a group's PDF", () => {
  test('has the trend, and the gradebook of a class on one page', async () => {
    const source = playedByGroup(namesOf(30, 'Ян Ли', '小明 王'), 8)
    const { members, sessions, trend } = source.gradebook
    const pdf = await groupPdf(source)
    const pages = await pagesOf(pdf)
    expect(pages[0]).toContain(`+${Math.round(trend * 100)} п. п.`)
    expect(pages[0]).toContain('02.03 09.03 16.03 23.03')
    const marks = { absent: 'н', awaited: '…', unlisted: '–' }
    for (const { surname, name, cells, absent, result } of members) {
      const row = cells.map((cell) => marks[cell.status] ?? percent(cell.result)).join(' ')
      expect(pages.at(-1)).toContain(`${surname} ${name} ${row} ${absent} ${percent(result)}`)
    }
    expect(pages.at(-1)).toContain(
      `В среднем по группе ${sessions.map(({ result }) => percent(result)).join(' ')}`,
    )
    expect(pages.at(-1)).toContain('«н» — пропуск')
    expect(await strayWords(pdf)).toEqual([])
  })

  test('spreads many sessions over tables, and says what it leaves out', async () => {
    const of = (members: number, sessions: number) =>
      groupPdf({ ...playedByGroup(namesOf(members), sessions), language: 'en' })
    const long = await of(3, printed.sessions + 2)
    const text = await textOf(long)
    expect(text).toContain('Showing the latest 60 of 62 sessions.')
    expect(text.match(/(?<=Gradebook: sessions )\S+$/gm)).toEqual([
      '3–14',
      '15–26',
      '27–38',
      '39–50',
      '51–62',
    ])
    expect(await strayWords(long)).toEqual([])
    expect(await textOf(await of(printed.members + 1, 1))).toContain('Showing the first 500 of 501.')
    expect(await textOf(await of(1, 0))).toContain('has not taken part in any session')
  })
})
