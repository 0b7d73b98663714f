import { eq } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import { only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import type { Orders } from '#schema/db/exports.ts'
import type { Language } from '#schema/language.ts'
import { admitExport } from '../plans/enforce.ts'
import type { Services } from '../services.ts'
import type { Session } from '../sessions/find-sessions.ts'
import { startExport } from './start-export.ts'

const WORDS = {
  ru: { session: 'Отчёт', group: 'Журнал', answers: 'С ответами' },
  en: { session: 'Report', group: 'Gradebook', answers: 'With answers' },
} satisfies Record<Language, unknown>

/** As 2026-09-01. */
const dayOf = (time: number, timeZone: string) => new Date(time).toLocaleDateString('sv', { timeZone })

export async function orderDeck(services: Services, userId: number, deckId: number, order: Orders['deck']) {
  const isIt = eq(decks.id, deckId)
  await services.deckLog.projectStale(isIt)
  const { name, slideCount } = only(
    await services.db.select({ name: decks.name, slideCount: decks.slideCount }).from(decks).where(isIt),
  )
  if (slideCount === 0) throw new ApiError('deck_empty')
  await admitExport(services, userId, deckId, order.format)
  // First, since a long name loses its end: a teacher must not hand out the wrong one of the two files.
  const fileName =
    order.answers && order.format !== 'ROSTRA' ? `${WORDS[order.language].answers} — ${name}` : name
  return startExport(services, {
    userId,
    subject: 'deck',
    subjectId: deckId,
    order,
    title: name,
    fileName,
  })
}

export function orderSessionReport(
  services: Services,
  userId: number,
  { id, run, name, startsAt }: Session,
  order: Omit<Orders['session'], 'run'>,
) {
  return startExport(services, {
    ...{ userId, subject: 'session', subjectId: id, title: name, order: { ...order, run } },
    fileName: `${WORDS[order.language].session} ${dayOf(startsAt, order.timeZone)} — ${name}`,
  })
}

export function orderGroupReport(
  services: Services,
  userId: number,
  { id, name }: { id: number; name: string },
  order: Orders['group'],
) {
  return startExport(services, {
    ...{ userId, subject: 'group', subjectId: id, title: name, order },
    fileName: `${WORDS[order.language].group} ${dayOf(services.clock.now(), order.timeZone)} — ${name}`,
  })
}
