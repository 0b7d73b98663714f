// Figures over many runs, from their stored summaries.

import { and, count, desc, eq, gt, inArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { Figures } from '#schema/api/reports.ts'
import type { SESSION_SORTS } from '#schema/api/sessions.ts'
import { ratio } from '#schema/arithmetic.ts'
import { only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { sessionRuns, sessions } from '#schema/db/sessions.ts'
import { allowedTo, authorise } from '../library/authorise.ts'
import { nameMatches } from '../library/search.ts'
import type { Page } from '../platform/paging.ts'
import type { Services } from '../services.ts'
import { findSessions, runName, runStart } from '../sessions/find-sessions.ts'
import { isSummaryOfRun, refreshSummaries } from './summaries.ts'

const MONTHS = 12
const PRESENTATIONS = 10

const total = (value: SQLWrapper) => sql`coalesce(sum(${value}), 0)`.mapWith(Number)

const SUMS = {
  sessions: count(),
  participants: total(runSummaries.participants),
  answers: total(runSummaries.answers),
  possible: total(sql`${runSummaries.participants} * ${runSummaries.questions}`),
  graded: total(runSummaries.gradedAnswers),
  right: total(runSummaries.rightAnswers),
  elapsedMs: total(sql`${runSummaries.averageMs} * ${runSummaries.answers}`),
}

type Sums = Record<keyof typeof SUMS, number>

const NOTHING: Sums = {
  sessions: 0,
  participants: 0,
  answers: 0,
  possible: 0,
  graded: 0,
  right: 0,
  elapsedMs: 0,
}

function figuresOf({ participants, answers, possible, graded, right, elapsedMs }: Sums): Figures {
  const averageMs = ratio(elapsedMs, answers)
  const shares = { completion: ratio(answers, possible), accuracy: ratio(right, graded) }
  return { participants, answers, ...shares, averageMs: averageMs && Math.round(averageMs) }
}

const totalsOf = (sums: Sums) => ({ sessions: sums.sessions, ...figuresOf(sums) })

/** The sums of these sessions' runs, for each value of `key`. */
function sumsBy({ db }: Services, where: SQL | undefined, key: SQL) {
  return db
    .select({ key: key.mapWith(String), ...SUMS })
    .from(sessions)
    .innerJoin(decks, eq(decks.id, sessions.deckId))
    .innerJoin(sessionRuns, eq(sessionRuns.sessionId, sessions.id))
    .innerJoin(runSummaries, isSummaryOfRun)
    .where(and(where, gt(runSummaries.participants, 0)))
    .groupBy(sql`1`)
}

async function scopeOf({ db }: Services, userId: number, deckId: number | undefined) {
  if (deckId !== undefined) await authorise(db, userId, 'present', deckId)
  return and(allowedTo(db, userId, 'present'), deckId === undefined ? undefined : eq(decks.id, deckId))
}

export async function reportList(
  services: Services,
  userId: number,
  deckId: number | undefined,
  { search, ...list }: Page & { search: string; sort: (typeof SESSION_SORTS)[number] },
) {
  const named = nameMatches({ name: runName, sortKey: sessionRuns.sortKey }, search)
  const where = and(await scopeOf(services, userId, deckId), named)
  const found = await findSessions(services, userId, { where, run: 'every', ...list })
  const listed = inArray(
    sessions.id,
    found.sessions.map(({ id }) => id),
  )
  const pending = await refreshSummaries(services, listed)
  const rows = await sumsBy(services, listed, sql`${sessions.id} || ' ' || ${sessionRuns.run}`)
  const figures = new Map(rows.map((row) => [row.key, figuresOf(row)]))
  return {
    sessions: found.sessions.map((each) => ({
      ...each,
      figures: figures.get(`${each.id} ${each.run}`) ?? null,
    })),
    totalCount: found.totalCount,
    pending,
  }
}

export async function overallStatistics(
  services: Services,
  userId: number,
  deckId: number | undefined,
  utcOffsetMinutes: number,
) {
  const { db, clock } = services
  const where = await scopeOf(services, userId, deckId)
  const pending = await refreshSummaries(services, where)
  const [all = NOTHING] = await sumsBy(services, where, sql`true`)

  const local = sql`${runStart} at time zone 'UTC' + make_interval(mins => ${utcOffsetMinutes}::int)`
  const byMonth = await sumsBy(services, where, sql`to_char(${local}, 'YYYY-MM')`)
  const today = new Date(clock.now() + utcOffsetMinutes * 60_000)
  const months = Array.from({ length: MONTHS }, (_, at) => {
    const first = new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + at + 1 - MONTHS))
    const month = first.toISOString().slice(0, 7)
    return { month, ...totalsOf(byMonth.find(({ key }) => key === month) ?? NOTHING) }
  })

  const byDeck = await sumsBy(services, where, sql`${decks.id}`)
    .orderBy(desc(SUMS.participants), desc(sql`1`))
    .limit(PRESENTATIONS)
  const presentations = []
  for (const sums of byDeck) {
    const deck = db
      .select({ id: decks.id, name: decks.name })
      .from(decks)
      .where(eq(decks.id, Number(sums.key)))
    presentations.push({ ...only(await deck), ...totalsOf(sums) })
  }
  return { totals: totalsOf(all), months, presentations, pending }
}
