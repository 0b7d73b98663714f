import { inArray } from 'drizzle-orm'
import { DONE } from '#schema/api/contract.ts'
import { getGroupStat } from '#schema/api/groups.ts'
import * as calls from '#schema/api/reports.ts'
import { decks } from '#schema/db/decks.ts'
import { sessions } from '#schema/db/sessions.ts'
import { ownGroup } from '../groups/groups.ts'
import type { Route } from '../http/route.ts'
import { allowedTo } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { deleteSessions } from '../sessions/delete-sessions.ts'
import { amendRun } from './amend-run.ts'
import { eraseParticipant } from './erase-participant.ts'
import { findRun } from './find-run.ts'
import { groupReport } from './group-report.ts'
import { ROLLS } from './missing.ts'
import { overallStatistics, reportList } from './statistics.ts'
import { overviewOf } from './summaries.ts'

export function reportRoutes(route: Route, services: Services): void {
  const { db, reporter } = services

  route(calls.listReports, ({ query, me }) => reportList(services, me.userId, query))

  route(calls.getStatistics, ({ query, me }) => overallStatistics(services, me.userId, query))

  route(calls.getReport, async ({ query, me }) => {
    const { ref, ...found } = await findRun(services, me.userId, query)
    return { ...found, ...(await overviewOf(services, ref)) }
  })

  route(calls.getResults, async ({ query, me }) => {
    const { ref } = await findRun(services, me.userId, query)
    return reporter((report) => report.participants(ref, query))
  })

  route(calls.getParticipant, async ({ query, me }) => {
    const { ref } = await findRun(services, me.userId, query)
    return reporter((report) => report.participant(ref, query.seat))
  })

  route(calls.getAnswers, async ({ query, me }) => {
    const { ref } = await findRun(services, me.userId, query)
    return reporter((report) => report.answers(ref, query.position, query))
  })

  route(calls.getChat, async ({ query, me }) => {
    const { ref } = await findRun(services, me.userId, query)
    return reporter((report) => report.chat(ref, query))
  })

  route(calls.getQa, async ({ query, me }) => {
    const { ref } = await findRun(services, me.userId, query)
    return reporter((report) => report.qa(ref, query))
  })

  route(calls.repairGrading, async ({ body, me }) => {
    const found = await findRun(services, me.userId, body)
    await amendRun(services, found, { type: 'repair', run: found.ref.run, change: body.change })
    return DONE
  })

  route(calls.hideEntry, async ({ body, me }) => {
    const [found, { position, text, hidden }] = [await findRun(services, me.userId, body), body]
    await amendRun(services, found, { type: 'hide-at', run: found.ref.run, position, text, hidden })
    return DONE
  })

  route(calls.getMissing, async ({ query, me }) =>
    ROLLS[query.why](db, me.userId, (await findRun(services, me.userId, query)).session, query),
  )

  route(getGroupStat, async ({ params, query, me }) => {
    const { ref, pending } = await groupReport(services, await ownGroup(db, me.userId, params.id))
    return { ...(await reporter((report) => report.gradebook(ref, query))), pending }
  })

  route(calls.eraseParticipant, async ({ body, me }) => {
    const { ref } = await findRun(services, me.userId, body)
    await eraseParticipant(services, { ...ref, seat: body.seat })
    return DONE
  })

  route(calls.deleteSessions, async ({ body, me }) => {
    const mine = db
      .select({ id: decks.id })
      .from(decks)
      .where(allowedTo(db, me.userId, 'present'))
    await deleteSessions(services, inArray(sessions.deckId, mine), body.id)
    return DONE
  })
}
