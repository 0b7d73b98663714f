import { eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import * as calls from '#schema/api/exports.ts'
import { only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import type { Language } from '#schema/language.ts'
import { readAccount } from '../account/profile.ts'
import { ownGroup } from '../groups/groups.ts'
import type { Route } from '../http/route.ts'
import { authorise } from '../library/authorise.ts'
import { admitExport } from '../plans/enforce.ts'
import { findRun } from '../reports/find-run.ts'
import type { Services } from '../services.ts'
import { exportFile, exportStatus } from './results.ts'
import { startExport } from './start-export.ts'

const WORDS = {
  ru: { session: 'Отчёт', group: 'Журнал', answers: 'С ответами' },
  en: { session: 'Report', group: 'Gradebook', answers: 'With answers' },
} satisfies Record<Language, unknown>

/** As 2026-09-01. */
const dayOf = (time: string | number, timeZone: string) =>
  new Date(time).toLocaleDateString('sv', { timeZone })

export function exportRoutes(route: Route, services: Services): void {
  const { db, clock, deckLog } = services
  const languageOf = async (userId: number, chosen: Language | undefined) =>
    chosen ?? (await readAccount(services, userId)).language

  route(calls.exportDeck, async ({ body, me: { userId } }) => {
    const {
      presentation_id: subjectId,
      type: format,
      with_answers: answers,
      with_notes: notes = format !== 'PDF',
    } = body
    await authorise(db, userId, 'read', subjectId)
    const isIt = eq(decks.id, subjectId)
    await deckLog.projectStale(isIt)
    const { name, slideCount } = only(
      await db.select({ name: decks.name, slideCount: decks.slideCount }).from(decks).where(isIt),
    )
    if (slideCount === 0) throw new ApiError('deck_empty')
    await admitExport(services, userId, subjectId, format)
    const order = { format, answers, notes, language: await languageOf(userId, body.language) }
    // First, since a long name loses its end: a teacher must not hand out the wrong one of the two files.
    const fileName = answers && format !== 'ROSTRA' ? `${WORDS[order.language].answers} — ${name}` : name
    return startExport(services, { userId, subject: 'deck', subjectId, order, title: name, fileName })
  })

  route(calls.exportSessionReport, async ({ body, me: { userId } }) => {
    const { id, run, name, date_start } = (await findRun(services, userId, body)).session
    const language = await languageOf(userId, body.language)
    return startExport(services, {
      ...{ userId, subject: 'session', subjectId: id, title: name },
      order: { format: body.type, language, timeZone: body.time_zone, run },
      fileName: `${WORDS[language].session} ${dayOf(date_start, body.time_zone)} — ${name}`,
    })
  })

  route(calls.exportGroupReport, async ({ params, body, me: { userId } }) => {
    const { id, name } = await ownGroup(db, userId, params.id)
    const language = await languageOf(userId, body.language)
    return startExport(services, {
      ...{ userId, subject: 'group', subjectId: id, title: name },
      order: { format: body.type, language, timeZone: body.time_zone },
      fileName: `${WORDS[language].group} ${dayOf(clock.now(), body.time_zone)} — ${name}`,
    })
  })

  route(calls.getExport, ({ query, me }) => exportStatus(services, me.userId, query.generation_uuid))

  route(calls.getExportFile, ({ query, me }) => exportFile(services, me.userId, query.generation_uuid))
}
