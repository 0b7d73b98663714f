import { and, desc, eq, exists, gt, gte, isNull, lt, not, or, type SQL, sql } from 'drizzle-orm'
import { hasCode } from '#schema/api/errors.ts'
import { decks } from '#schema/db/decks.ts'
import { runSummaries } from '#schema/db/reports.ts'
import { isOfRun } from '#schema/db/run-conditions.ts'
import { seats, sessionRuns, sessions } from '#schema/db/sessions.ts'
import type { Services } from '../services.ts'
import type { RunRef } from './fold-run.ts'
import { LARGE_RUN, type overview } from './report-views.ts'

/** How long a call goes on summing up before it replies with what it has. */
const BUDGET_MS = 1200
const JUST_ENDED_MS = 10 * 60_000

export const isSummaryOfRun = isOfRun(runSummaries, sessionRuns)

const isSeatOfRun = isOfRun(seats, sessionRuns)

function staleRuns({ db }: Services, where: SQL | undefined) {
  const { id: sessionId, headSeq: head, erasures } = sessions
  const isStale = or(isNull(runSummaries.head), and(not(runSummaries.final), lt(runSummaries.head, head)))
  const seated = db.select().from(seats).where(isSeatOfRun)
  return (
    db
      .select({
        sessionId,
        run: sessionRuns.run,
        head,
        erasures,
        current: sessions.run,
        groupId: sessions.groupId,
      })
      .from(sessions)
      .innerJoin(decks, eq(decks.id, sessions.deckId))
      .innerJoin(sessionRuns, eq(sessionRuns.sessionId, sessionId))
      .leftJoin(runSummaries, isSummaryOfRun)
      .where(and(where, isStale, exists(seated)))
      // Those with no summary come first, so that a busy session cannot keep them waiting.
      .orderBy(sql`${runSummaries.head} is not null`, desc(sessionId))
  )
}

type Stale = Awaited<ReturnType<typeof staleRuns>>[number]

async function summarise({ db, reporter }: Services, { current, groupId, ...ref }: Stale): Promise<void> {
  const { summary, marks, overview } = await reporter((calls) => calls.summarise(ref, groupId !== null))
  const { participants, questions, answers, gradedAnswers, rightAnswers, averageMs } = summary
  const figures = {
    ...{ head: ref.head, marks: sql`${marks}::text::jsonb`, overview },
    ...{ participants, questions, answers, gradedAnswers, rightAnswers, averageMs },
  }
  await db.transaction(async (tx) => {
    const [session] = await tx.select().from(sessions).where(eq(sessions.id, ref.sessionId)).for('share')
    // It was deleted meanwhile, or someone whom it may quote was erased.
    if (session?.erasures !== ref.erasures) return
    // What was appended meanwhile may be a repair of this run.
    const row = { ...figures, final: ref.run < current && session.headSeq === ref.head }
    await tx
      .insert(runSummaries)
      .values({ sessionId: ref.sessionId, run: ref.run, ...row })
      .onConflictDoUpdate({
        target: [runSummaries.sessionId, runSummaries.run],
        set: row,
        setWhere: lt(runSummaries.head, ref.head),
      })
  })
}

/** Brings the summaries of these sessions' runs up to date. Gives how many it had no time for. */
export async function refreshSummaries(
  services: Services,
  where: SQL | undefined,
  budgetMs = BUDGET_MS,
): Promise<number> {
  const stale = await staleRuns(services, where)
  const until = performance.now() + budgetMs
  for (const [at, run] of stale.entries()) {
    if (performance.now() > until) return stale.length - at
    await summarise(services, run).catch((error: unknown) => {
      if (!hasCode(error, 'session_not_found')) throw error
    })
  }
  return 0
}

/** So that the teacher who has just finished a large session does not wait for its report. */
export async function summariseJustEnded(services: Services): Promise<void> {
  const { db, clock } = services
  const lastSeat = db
    .select()
    .from(seats)
    .where(and(isSeatOfRun, eq(seats.seat, LARGE_RUN)))
  await refreshSummaries(
    services,
    and(gt(sessionRuns.endedAt, new Date(clock.now() - JUST_ENDED_MS)), exists(lastSeat)),
  )
}

/** The stored one, if it is up to date. Otherwise the run is folded. */
export async function overviewOf(
  { db, reporter }: Services,
  ref: RunRef,
): Promise<ReturnType<typeof overview>> {
  const [stored] = await db
    .select({ text: runSummaries.overview })
    .from(runSummaries)
    .where(and(isOfRun(runSummaries, ref), or(runSummaries.final.getSQL(), gte(runSummaries.head, ref.head))))
  const folded = reporter((calls) => calls.overview(ref))
  if (!stored?.text) return folded
  // It is folded all the same, for the tabs that are opened next. They will report a failure.
  folded.catch(() => {})
  return JSON.parse(stored.text)
}
