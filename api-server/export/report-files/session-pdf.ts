import { LIMITS } from '#schema/plans/limits.ts'
import type { SessionSource } from '../sources.ts'
import { sessionOverview } from './overview.ts'
import { authoredNotation } from './pdf/authored.ts'
import { heading, notice } from './pdf/blocks.ts'
import { withPictures } from './pdf/charts/pins.ts'
import { spreadChart } from './pdf/charts/spread.ts'
import { opening } from './pdf/opening.ts'
import { desksFor, printReport } from './pdf/pages.ts'
import { absentSection, chatSection, gridFits, gridSection, participantsSection } from './pdf/participants.ts'
import { hardestSection, questionsSection } from './pdf/questions.ts'
import { qaSection, repairsSection, teamsSection } from './pdf/room.ts'

export async function sessionPdf(source: SessionSource): Promise<Uint8Array> {
  const { upright: desk, turned } = desksFor(source, await authoredNotation(source.report))
  const [{ t }, { report }] = [desk, source]
  const { summary, questions } = report
  const overview = sessionOverview(source, desk)
  const lack = summary.participants === 0 ? t.nobody : questions.length === 0 ? t.noQuestions : null
  const isSpread = summary.graded > 0 && summary.participants > 0
  const isTurned =
    summary.answers > 0 && summary.questions <= LIMITS.printed.gridQuestions && !gridFits(desk, report)
  const main = [
    ...opening(desk, overview),
    ...(lack ? [notice(desk, lack)] : []),
    ...(isSpread ? [...heading(desk, t.spread, t.spreadAbout), spreadChart(desk, summary.spread)] : []),
    ...hardestSection(desk, questions),
    ...repairsSection(desk, report),
    ...questionsSection(await withPictures(desk, source), questions),
    ...teamsSection(desk, report),
    ...participantsSection(desk, report),
    ...absentSection(desk, source.absent),
    ...(isTurned ? [] : gridSection(desk, report)),
    ...qaSection(desk, report),
    ...chatSection(desk, report),
  ]
  return printReport(overview, [
    { desk, blocks: main },
    { desk: turned, blocks: isTurned ? gridSection(turned, report) : [] },
  ])
}
