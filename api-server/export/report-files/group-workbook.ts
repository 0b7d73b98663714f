import { ratio, sum } from '#schema/arithmetic.ts'
import { listedName } from '#schema/groups.ts'
import type { Gradebook, GradeCell, GradeRow } from '#schema/reports/gradebook.ts'
import { roundPoints } from '#schema/slide-types/scoring.ts'
import type { GroupSource } from '../sources.ts'
import { serialDate } from '../xlsx/serial-date.ts'
import type { Cell, Column, Format, Sheet } from '../xlsx/sheet.ts'
import { writeWorkbook } from '../xlsx/write-workbook.ts'
import { groupOverview } from './overview.ts'
import { markColumn, numberColumn, textColumn } from './sheets/columns.ts'
import { sectionRows, summarySheet } from './sheets/summary.ts'
import { legendOf, onlyIf, signOf, type Wording, wordingOf } from './wording.ts'

interface Register {
  name: string
  format: Format
  markOf(cell: GradeCell & { status: 'present' }): number | null
  /** The columns after the sessions. */
  totals: Column[]
  totalsOf(member: GradeRow): Cell[]
}

/** Members by sessions. */
function registerSheet(
  { members, sessions }: Gradebook,
  { t, marks, fullDay }: Wording,
  register: Register,
): Sheet {
  function cellOf(cell: GradeCell): Cell {
    if (cell.status === 'present') return register.markOf(cell) ?? marks[signOf(cell) ?? 'present']
    return { value: marks[cell.status], look: cell.status === 'absent' ? 'bad' : 'note' }
  }
  const hasEmails = members.some(({ email }) => email)
  function* rows(): Generator<Cell[]> {
    for (const member of members)
      yield [
        listedName(member),
        ...onlyIf(hasEmails, member.email),
        ...member.cells.map(cellOf),
        ...register.totalsOf(member),
      ]
  }
  return {
    name: register.name,
    frozen: 1,
    columns: [
      textColumn(t.member, members.map(listedName)),
      ...onlyIf(
        hasEmails,
        textColumn(
          t.email,
          members.map(({ email }) => email),
        ),
      ),
      ...sessions.map(({ name, startsAt }) => markColumn(fullDay(startsAt), name, register.format)),
      ...register.totals,
    ],
    rows: rows(),
  }
}

const registersOf = ({ t }: Wording): Register[] => [
  {
    name: t.gradebook,
    format: 'percent',
    markOf: ({ result }) => result,
    totals: [
      { title: t.absences, width: 12, format: 'count' },
      { title: t.attendance, width: 17, format: 'percent' },
      { title: t.meanResult, width: 12, format: 'percent', look: 'section' },
      { title: t.trend, width: 13, format: 'change' },
    ],
    totalsOf: ({ attended, absent, result, trend }) => [
      absent,
      ratio(attended, attended + absent),
      result,
      trend,
    ],
  },
  {
    name: t.points,
    format: 'points',
    markOf: ({ score, graded }) => (graded > 0 ? score : null),
    totals: [{ title: t.total, width: 12, format: 'points', look: 'section' }],
    totalsOf: ({ cells }) => [
      roundPoints(sum(cells.map((cell) => (cell.status === 'present' ? cell.score : 0)))),
    ],
  },
]

function sessionsSheet({ sessions }: Gradebook, { t }: Wording, dateOf: (at: number) => number): Sheet {
  return {
    name: t.sessions,
    frozen: 2,
    columns: [
      numberColumn(t),
      textColumn(
        t.session,
        sessions.map(({ name }) => name),
      ),
      { title: t.date, width: 18, format: 'date' },
      { title: t.attended, width: 15, format: 'count' },
      { title: t.absences, width: 12, format: 'count' },
      { title: t.attendance, width: 17, format: 'percent' },
      { title: t.meanResult, width: 12, format: 'percent' },
      { title: t.state, width: 12 },
    ],
    rows: sessions.map(({ name, startsAt, attended, absent, result, running }, at) => [
      ...[at + 1, name, dateOf(startsAt), attended, absent],
      ...(running ? [null, result, t.running] : [ratio(attended, attended + absent), result]),
    ]),
  }
}

export async function groupWorkbook(source: GroupSource): Promise<Uint8Array> {
  const { gradebook, language, timeZone } = source
  const { members, sessions, sessionCount } = gradebook
  const [wording, dateOf] = [wordingOf(source), serialDate(timeZone)]
  const [{ t }, overview] = [wording, groupOverview(source, wording)]
  const notes = [
    ...onlyIf(sessionCount > sessions.length, [null, t.latest(sessions.length, sessionCount)]),
    ...sectionRows(t.legend),
    ...legendOf(wording, members),
    ['%', t.resultAbout],
  ]
  const sheets = [
    summarySheet(overview, wording, dateOf, notes),
    ...registersOf(wording).map((register) => registerSheet(gradebook, wording, register)),
    sessionsSheet(gradebook, wording, dateOf),
  ]
  return writeWorkbook({ title: overview.title, language, sheets })
}
