import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { bandName, hardestOf, type SessionReport } from '#schema/reports/report.ts'
import type { SessionSource } from '../sources.ts'
import { serialDate } from '../xlsx/serial-date.ts'
import type { Cell, Sheet } from '../xlsx/sheet.ts'
import { writeWorkbook } from '../xlsx/write-workbook.ts'
import { sessionOverview } from './overview.ts'
import { answersSheet, participantsSheet } from './sheets/participants.ts'
import { questionsSheet, tallySheet } from './sheets/questions.ts'
import { roomSheets } from './sheets/room.ts'
import { sectionRows, summarySheet } from './sheets/summary.ts'
import { type Wording, wordingOf } from './wording.ts'

function findings({ summary, questions }: SessionReport, { t, briefTitleOf }: Wording): Cell[][] {
  if (summary.graded === 0 || summary.participants === 0) return []
  const hardest = hardestOf(questions).map((question): Cell[] => [
    `${question.position + 1}. ${briefTitleOf(question)}`,
    { value: question.accuracy, format: 'percent' },
    t.of(question.right, question.answered),
  ])
  return [
    ...sectionRows(t.spread, t.participants),
    ...summary.spread.map((value, band, { length }): Cell[] => [bandName(band, length), value]),
    ...(hardest.length > 0 ? sectionRows(t.hardest, t.accuracy, t.rightCount) : []),
    ...hardest,
  ]
}

const absentSheet = (absent: SessionSource['absent'], { t }: Wording): Sheet => ({
  name: t.absentees,
  columns: [
    { title: t.name, width: 36 },
    { title: t.email, width: 36 },
  ],
  rows: absent.map(({ name, email }) => [name, email]),
})

export async function sessionWorkbook(source: SessionSource): Promise<Uint8Array> {
  const { report, language, timeZone } = source
  if (report.participants.length * report.summary.questions > LIMITS.workbookMarks)
    throw new ApiError('report_too_large')
  const [wording, dateOf] = [wordingOf(source), serialDate(timeZone)]
  const overview = sessionOverview(source, wording)
  const sheets = [
    summarySheet(overview, wording, dateOf, findings(report, wording)),
    participantsSheet(report, wording, dateOf),
    ...(source.absent.length > 0 ? [absentSheet(source.absent, wording)] : []),
    questionsSheet(report.questions, wording),
    tallySheet(report.questions, wording),
    answersSheet(report, wording),
    ...roomSheets(report, wording, dateOf),
  ]
  return writeWorkbook({ title: overview.title, language, sheets })
}
