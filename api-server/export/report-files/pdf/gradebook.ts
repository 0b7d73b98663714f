import { listedName } from '#schema/groups.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Gradebook, GradeCell } from '#schema/reports/gradebook.ts'
import { COLORS } from '../../report-colors.ts'
import { legendOf, onlyIf, signOf } from '../wording.ts'
import { continuation, heading, restNote, restOf } from './blocks.ts'
import type { Block, Desk } from './pages.ts'
import { type TableCell, type TableColumn, table } from './table.ts'

/** What the names and the totals need, and what a session takes. */
const WIDTH = { rest: 310, least: 31, most: 56 }

export const sessionsAcross = ({ width }: Desk): number => Math.floor((width - WIDTH.rest) / WIDTH.least)

function cellOf({ show, marks }: Desk, cell: GradeCell): TableCell {
  if (cell.status === 'present' && cell.result !== null) return show('percent', cell.result)
  const text = marks[signOf(cell) ?? 'present']
  return cell.status === 'absent' ? { text, bold: true, color: COLORS.bad, fill: COLORS.badWash } : text
}

/** A table for each few sessions, numbered from `first`. Each repeats the names and the totals, so it reads alone. */
export function gradebookSection(
  desk: Desk,
  { members, sessions, totalCount, result, trend }: Gradebook,
  first: number,
): Block[] {
  const { t, show, day } = desk
  if (members.length === 0 || sessions.length === 0) return []
  const shown = members.slice(0, LIMITS.printed.members)
  const tables = Math.ceil(sessions.length / sessionsAcross(desk))
  const across = Math.ceil(sessions.length / tables)
  const legend = legendOf(desk, shown).map(([mark, meaning]) => t.means(mark, meaning))

  function tableFrom(from: number): Block[] {
    const some = sessions.slice(from, from + across)
    const range = t.sessionRange(first + from, first + from + some.length - 1)
    const title = tables > 1 ? `${t.gradebook}: ${range}` : t.gradebook
    const marks = some.map(
      ({ startsAt }, at): TableColumn => ({
        title: { text: String(first + from + at), under: day(startsAt) },
        ...{ width: Math.min(WIDTH.most, (desk.width - WIDTH.rest) / across), align: 'center' },
      }),
    )
    const columns: TableColumn[] = [
      { title: t.number, width: 26, align: 'right', color: COLORS.muted },
      { title: t.member },
      ...marks,
      { title: t.absences, width: 52, align: 'right' },
      { title: t.meanResult, width: 54, align: 'right', bold: true },
      { title: t.trend, width: 54, align: 'right' },
    ]
    const rows = shown.map((member, at) => [
      ...[String(at + 1), listedName(member)],
      ...member.cells.slice(from, from + across).map((cell) => cellOf(desk, cell)),
      ...[show('count', member.absent), show('percent', member.result), show('change', member.trend)],
    ])
    return [
      ...heading(
        desk,
        title,
        t.resultAbout,
        ...onlyIf(legend.length > 0, `${legend.join(', ')}.`),
        ...restOf(desk, shown.length, totalCount),
      ),
      ...table(desk, {
        columns,
        rows,
        dense: true,
        footer: [
          ...['', t.groupMean, ...some.map((session) => show('percent', session.result))],
          ...['', show('percent', result), show('change', trend)],
        ],
        resume: continuation(desk, title),
        after: restNote(desk, shown.length, totalCount),
      }),
    ]
  }

  return Array.from({ length: tables }, (_, at) => tableFrom(at * across)).flat()
}

export function sessionsSection(desk: Desk, { sessions }: Gradebook, first: number): Block[] {
  const { t, show } = desk
  if (sessions.length === 0) return []
  return [
    ...heading(desk, t.sessions),
    ...table(desk, {
      columns: [
        { title: t.number, width: 30, align: 'right', bold: true },
        { title: t.session },
        { title: t.date, width: 98 },
        { title: t.attended, width: 64, align: 'right' },
        { title: t.absences, width: 54, align: 'right' },
        { title: t.meanResult, width: 58, align: 'right', bold: true },
      ],
      rows: sessions.map(({ name, running, startsAt, attended, absent, result }, at) => [
        ...[String(first + at), { text: name, under: running ? t.running : undefined }],
        ...[show('date', startsAt), show('count', attended), show('count', running ? null : absent)],
        show('percent', result),
      ]),
      resume: continuation(desk, t.sessions),
    }),
  ]
}
