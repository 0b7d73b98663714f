// The sheets that only some sessions have: teams, changes of grading, the Q&A and the chat.
import { placeOf, type SessionReport } from '#schema/reports/report.ts'
import type { Column, Sheet } from '../../xlsx/sheet.ts'
import { onlyIf, type Wording } from '../wording.ts'
import { numberColumn, textColumn } from './columns.ts'

export function roomSheets(report: SessionReport, wording: Wording, dateOf: (at: number) => number): Sheet[] {
  const { teams, repairs, qa, chat, participants } = report
  const [{ t, repairOf }, authorOf] = [wording, wording.authors(participants)]
  const time: Column = { title: t.time, width: 18, format: 'date', align: 'left' }
  const author: Column = { title: t.author, width: 28 }
  return [
    ...onlyIf<Sheet>(teams.length > 0, {
      name: t.teams,
      columns: [
        { title: t.rank, width: 8, format: 'count' },
        textColumn(
          t.team,
          teams.map(({ name }) => name),
        ),
        { title: t.participants, width: 14, format: 'count' },
        { title: t.averageScore, width: 16, format: 'points' },
        { title: t.meanResult, width: 16, format: 'percent' },
      ],
      rows: teams.map((team) => [placeOf(team), team.name, team.size, team.score, team.result]),
    }),
    ...onlyIf<Sheet>(repairs.length > 0, {
      name: t.repairs,
      columns: [
        time,
        numberColumn(t),
        { title: t.change, width: 68 },
        { title: t.affected, width: 14, format: 'count' },
      ],
      rows: repairs.map((each) => [
        dateOf(each.at),
        each.position === null ? null : each.position + 1,
        repairOf(each),
        each.answers,
      ]),
    }),
    ...onlyIf<Sheet>(qa.length > 0, {
      name: t.qa,
      columns: [
        { title: t.votes, width: 10, format: 'count' },
        { title: t.question, width: 68 },
        author,
        { title: t.state, width: 16 },
        time,
      ],
      rows: qa.map(({ votes, text, name, status, at }) => [
        votes,
        text,
        name ?? t.unnamed,
        t.qaStatuses[status],
        dateOf(at),
      ]),
    }),
    ...onlyIf<Sheet>(chat.length > 0, {
      name: t.chat,
      columns: [time, author, { title: t.message, width: 68 }],
      rows: chat.map((line) => [dateOf(line.at), authorOf(line), line.text]),
    }),
  ]
}
