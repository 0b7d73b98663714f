import { LIMITS } from '#schema/plans/limits.ts'
import type { Gradebook } from '#schema/reports/gradebook.ts'
import type { GroupSource } from '../sources.ts'
import { groupOverview } from './overview.ts'
import { heading, notice } from './pdf/blocks.ts'
import { trendChart } from './pdf/charts/trend.ts'
import { gradebookSection, sessionsAcross, sessionsSection } from './pdf/gradebook.ts'
import { opening } from './pdf/opening.ts'
import { desksFor, printReport } from './pdf/pages.ts'

/** The totals are still those of all the sessions. */
const latestOf = (gradebook: Gradebook, count: number): Gradebook => ({
  ...gradebook,
  sessions: gradebook.sessions.slice(-count),
  members: gradebook.members.map((member) => ({ ...member, cells: member.cells.slice(-count) })),
})

export async function groupPdf(source: GroupSource): Promise<Uint8Array> {
  const { upright: desk, turned } = desksFor(source)
  const [{ t }, overview] = [desk, groupOverview(source, desk)]
  const gradebook = latestOf(source.gradebook, LIMITS.printed.sessions)
  const { sessions, sessionCount, members } = gradebook
  // Sessions keep the numbers that they have in the workbook.
  const held = source.gradebook.sessions.length
  const first = held - sessions.length + 1
  const latest = t.latest(sessions.length, sessionCount)
  const notices = [
    members.length === 0 && t.noMembers,
    sessions.length === 0 && t.noSessions,
    sessions.length < sessionCount && (first > 1 ? `${latest} ${t.inWorkbook(held)}` : latest),
  ]
  const hasTrend = sessions.filter(({ result }) => result !== null).length > 1
  const main = [
    ...opening(desk, overview),
    ...notices.flatMap((text) => (text ? [notice(desk, text)] : [])),
    ...(hasTrend ? [...heading(desk, t.trend, t.trendChartAbout), trendChart(desk, sessions, first)] : []),
    ...sessionsSection(desk, gradebook, first),
  ]
  const register = sessions.length > sessionsAcross(desk) ? turned : desk
  return printReport(overview, [
    { desk, blocks: main },
    { desk: register, blocks: gradebookSection(register, gradebook, first) },
  ])
}
