// The tables that only some sessions have: teams, changes of grading and the Q&A.

import { LIMITS } from '#schema/plans/limits.ts'
import { placeOf, type SessionReport } from '#schema/reports/report.ts'
import { shortened } from '#schema/text.ts'
import { COLORS } from '../../report-colors.ts'
import { continuation, heading, restNote, restOf } from './blocks.ts'
import type { Block, Desk } from './pages.ts'
import { figureColumn, table } from './table.ts'

/** A key of a hundred accepted answers would not fit a page. The workbook has it whole. */
const REPAIR_LENGTH = 600

export function teamsSection(desk: Desk, { teams }: SessionReport): Block[] {
  const { t, show } = desk
  if (teams.length === 0) return []
  return [
    ...heading(desk, t.teams, t.teamsAbout),
    ...table(desk, {
      columns: [
        figureColumn(t.rank, 38),
        { title: t.team },
        figureColumn(t.participants, 72),
        { ...figureColumn(t.averageScore, 84), bold: true },
        figureColumn(t.meanResult, 96),
      ],
      rows: teams.map((team) => [
        show('count', placeOf(team)),
        team.name,
        show('count', team.size),
        show('points', team.score),
        show('percent', team.result),
      ]),
      resume: continuation(desk, t.teams),
    }),
  ]
}

export function repairsSection(desk: Desk, { repairs }: SessionReport): Block[] {
  const { t, show, repairOf } = desk
  if (repairs.length === 0) return []
  return [
    ...heading(desk, t.repairs),
    ...table(desk, {
      columns: [
        { title: t.time, width: 98, color: COLORS.muted },
        figureColumn(t.question, 50),
        { title: t.change },
        figureColumn(t.affected, 66),
      ],
      rows: repairs.map((each) => [
        show('date', each.at),
        show('count', each.position === null ? null : each.position + 1),
        shortened(repairOf(each), REPAIR_LENGTH),
        show('count', each.answers),
      ]),
      resume: continuation(desk, t.repairs),
    }),
  ]
}

export function qaSection(desk: Desk, { qa }: SessionReport): Block[] {
  const [{ t, show }, shown] = [desk, qa.slice(0, LIMITS.printed.qaQuestions)]
  if (shown.length === 0) return []
  return [
    ...heading(desk, t.qa, ...restOf(desk, shown.length, qa.length)),
    ...table(desk, {
      columns: [
        { ...figureColumn(t.votes, 46), bold: true },
        { title: t.question },
        { title: t.state, width: 80, color: COLORS.muted },
      ],
      rows: shown.map(({ votes, text, name, status }) => [
        show('count', votes),
        { text, under: name ?? t.unnamed },
        t.qaStatuses[status],
      ]),
      resume: continuation(desk, t.qa),
      after: restNote(desk, shown.length, qa.length),
    }),
  ]
}
