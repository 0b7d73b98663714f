import type { z } from 'zod'
import type { Identity } from '#collab-server/services.ts'
import { DONE } from '#schema/api/contract.ts'
import { getGroupStat } from '#schema/api/groups.ts'
import * as calls from '#schema/api/reports.ts'
import { ownGroup } from '../groups/groups.ts'
import type { Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { deleteSessions } from '../sessions/delete-sessions.ts'
import { sessionJson } from '../sessions/session-json.ts'
import { amendRun } from './amend-run.ts'
import { eraseParticipant } from './erase-participant.ts'
import { findRun } from './find-run.ts'
import { gradebookJson } from './gradebook-json.ts'
import { groupReport } from './group-report.ts'
import { absentFrom, removedFrom } from './missing.ts'
import { overallStatistics, reportList } from './statistics.ts'
import { overviewOf } from './summaries.ts'

export function reportRoutes(route: Route, services: Services): void {
  const { db, reporter } = services
  const runOf = ({ userId }: Identity, { session_id, run }: z.output<typeof calls.ofRun>) =>
    findRun(services, userId, session_id, run)

  route(calls.listReports, async ({ query: { presentation_id: deckId, ...list }, me }) => {
    const found = await reportList(services, me.userId, deckId, list)
    return { ...found, sessions: found.sessions.map(sessionJson) }
  })

  route(calls.getStatistics, ({ query, me }) =>
    overallStatistics(services, me.userId, query.presentation_id, query.utc_offset),
  )

  route(calls.getReport, async ({ query, me }) => {
    const { ref, session, runCount } = await runOf(me, query)
    return { session: sessionJson(session), runCount, ...(await overviewOf(services, ref)) }
  })

  route(calls.getResults, async ({ query, me }) => {
    const { ref } = await runOf(me, query)
    return reporter((report) => report.participants(ref, query))
  })

  route(calls.getParticipant, async ({ query, me }) => {
    const { ref } = await runOf(me, query)
    return reporter((report) => report.participant(ref, query.seat))
  })

  route(calls.getAnswers, async ({ query, me }) => {
    const { ref } = await runOf(me, query)
    return reporter((report) => report.answers(ref, query.position, query))
  })

  route(calls.getChat, async ({ query, me }) => {
    const { ref } = await runOf(me, query)
    return reporter((report) => report.chat(ref, query))
  })

  route(calls.getQa, async ({ query, me }) => {
    const { ref } = await runOf(me, query)
    return reporter((report) => report.qa(ref, query))
  })

  route(calls.repairGrading, async ({ body, me }) => {
    const found = await runOf(me, body)
    await amendRun(services, found, { type: 'repair', run: found.ref.run, change: body.change })
    return DONE
  })

  route(calls.hideEntry, async ({ body, me }) => {
    const [found, { position, text, hidden }] = [await runOf(me, body), body]
    await amendRun(services, found, { type: 'hide-at', run: found.ref.run, position, text, hidden })
    return DONE
  })

  route(calls.getMissing, async ({ query, me }) => {
    const { session } = await runOf(me, query)
    return query.why === 'absent'
      ? absentFrom(db, me.userId, session, query)
      : removedFrom(db, session, query)
  })

  route(getGroupStat, async ({ params, query, me }) => {
    const { ref, pending } = await groupReport(services, await ownGroup(db, me.userId, params.id))
    return { ...gradebookJson(await reporter((report) => report.gradebook(ref, query))), pending }
  })

  route(calls.eraseParticipant, async ({ body, me }) => {
    const { ref } = await runOf(me, body)
    await eraseParticipant(services, { ...ref, seat: body.seat })
    return DONE
  })

  route(calls.deleteSessions, async ({ body, me }) => {
    await deleteSessions(services, me.userId, body.id)
    return DONE
  })
}
