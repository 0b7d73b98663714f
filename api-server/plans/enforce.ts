// Every 402 comes from here. What is counted is counted under the lock of the user's row, in the transaction that
// adds to it, so parallel requests count each other. Nothing here touches what a user already has.

import { and, eq, gt, inArray, isNull, lt } from 'drizzle-orm'
import { ApiError } from '#schema/api/errors.ts'
import type { DeckFormat, ReportFormat } from '#schema/api/exports.ts'
import { users } from '#schema/db/accounts.ts'
import { generations } from '#schema/db/ai.ts'
import { type Database, only } from '#schema/db/database.ts'
import { decks } from '#schema/db/decks.ts'
import { reportUses } from '#schema/db/exports.ts'
import { files } from '#schema/db/files.ts'
import { groups } from '#schema/db/groups.ts'
import { imports } from '#schema/db/imports.ts'
import type { Slide } from '#schema/deck/deck.ts'
import { HOUR_MS } from '#schema/durations.ts'
import { exceededBy } from '#schema/plans/deck-size.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import {
  allows,
  betterOf,
  EXPORT_COLUMNS,
  FREE_TARIFF,
  type LimitColumn,
  NO_LIMITS,
  type PlanLimits,
  REPORT_COLUMNS,
} from '#schema/plans/tariffs.ts'
import type { Services } from '../services.ts'
import { dayOf, lockBalance } from '../tokens/ledger.ts'
import { planOf } from './plan-of.ts'

function demand(limits: PlanLimits, column: LimitColumn, wanted?: number): void {
  if (!allows(limits, column, wanted)) throw new ApiError('plan_limit', column)
}

async function lockedLimits(services: Services, tx: Database, userId: number): Promise<PlanLimits> {
  await lockBalance(tx, userId)
  return (await planOf(services, tx, userId)).limits
}

const monthOf = ({ clock }: Services) => dayOf(clock.now()).slice(0, 7)

/** With those that an import or a generation is making: their places are taken when the work starts. */
async function countDecks(db: Database, userId: number): Promise<number> {
  const kept = and(eq(decks.ownerId, userId), isNull(decks.deletedAt))
  const importing = and(eq(imports.userId, userId), eq(imports.status, 'pending'), isNull(imports.deckId))
  const generating = and(
    eq(generations.userId, userId),
    eq(generations.status, 'pending'),
    eq(generations.kind, 'deck'),
  )
  const counts = {
    kept: db.$count(decks, kept),
    importing: db.$count(imports, importing),
    generating: db.$count(generations, generating),
  }
  // One statement, or a job that ends between two of them would be counted twice or not at all.
  const [row = {}] = await db.select(counts).from(users).where(eq(users.id, userId))
  return Object.values<number>(row).reduce((sum, count) => sum + count, 0)
}

const countGroups = (db: Database, userId: number) => db.$count(groups, eq(groups.ownerId, userId))

const countReports = (db: Database, userId: number, month: string, format: ReportFormat) =>
  db.$count(
    reportUses,
    and(eq(reportUses.userId, userId), eq(reportUses.month, month), eq(reportUses.format, format)),
  )

export async function usageOf(services: Services, userId: number) {
  const { db } = services
  return {
    count_presentations: await countDecks(db, userId),
    count_groups: await countGroups(db, userId),
    count_excel_report: await countReports(db, userId, monthOf(services), 'XLSX'),
    count_pdf_report: await countReports(db, userId, monthOf(services), 'PDF'),
  }
}

/** Says whether the new deck is public. Unless the caller chose, it is private wherever the plan allows that. */
export async function admitDeck(
  services: Services,
  tx: Database,
  userId: number,
  wanted: { visible?: boolean | undefined; slides?: number },
): Promise<boolean> {
  const limits = await lockedLimits(services, tx, userId)
  const { visible = !limits.private, slides = 1 } = wanted
  if (limits.count_presentations !== null)
    demand(limits, 'count_presentations', (await countDecks(tx, userId)) + 1)
  if (!visible) demand(limits, 'private')
  demand(limits, 'count_slides', slides)
  return visible
}

/** Call it before decks go in the bin. */
export async function noteDeckCount(tx: Database, userId: number): Promise<void> {
  await lockBalance(tx, userId)
  const count = await countDecks(tx, userId)
  await tx
    .update(users)
    .set({ mostDecks: count })
    .where(and(eq(users.id, userId), lt(users.mostDecks, count)))
}

/** Someone whose plan has ended can undo a deletion, although they have more decks than the free plan allows. */
export async function admitRestored(
  services: Services,
  tx: Database,
  userId: number,
  count: number,
): Promise<void> {
  const limits = await lockedLimits(services, tx, userId)
  const { mostDecks } = only(await tx.select().from(users).where(eq(users.id, userId)))
  const wanted = (await countDecks(tx, userId)) + count
  if (wanted > mostDecks) demand(limits, 'count_presentations', wanted)
}

export async function admitPrivate(services: Services, userId: number): Promise<void> {
  demand((await planOf(services, services.db, userId)).limits, 'private')
}

export async function admitGroup(services: Services, tx: Database, userId: number): Promise<void> {
  demand(await lockedLimits(services, tx, userId), 'count_groups', (await countGroups(tx, userId)) + 1)
}

/** Counts the report too. `endExports` takes it off again if it fails. */
export async function admitReport(
  services: Services,
  tx: Database,
  use: Omit<typeof reportUses.$inferInsert, 'month'>,
) {
  if (!services.config.billing.on) return
  const { userId, format } = use
  const [limits, month] = [await lockedLimits(services, tx, userId), monthOf(services)]
  demand(limits, REPORT_COLUMNS[format], (await countReports(tx, userId, month, format)) + 1)
  await tx.insert(reportUses).values({ ...use, month })
}

/**
 * What a user may do with a deck. Its content and its audience go by the better of their plan and its owner's.
 * Export goes by their own, and is open for a while after they have generated the deck.
 */
export async function deckLimits(
  services: Services,
  userId: number | null,
  deckId: number,
): Promise<PlanLimits> {
  const { db, clock, config } = services
  if (!config.billing.on) return NO_LIMITS
  const limitsOf = async (id: number | null | undefined) =>
    id ? (await planOf(services, db, id)).limits : config.billing.priceList.plans[FREE_TARIFF].limits
  const [deck] = await db.select({ ownerId: decks.ownerId }).from(decks).where(eq(decks.id, deckId))
  const own = await limitsOf(userId)
  const since = new Date(clock.now() - LIMITS.freeExportHours * HOUR_MS)
  const isFresh = and(
    eq(generations.deckId, deckId),
    eq(generations.kind, 'deck'),
    gt(generations.createdAt, since),
  )
  const generated = (await db.$count(generations, and(isFresh, eq(generations.userId, userId ?? 0)))) > 0
  return {
    ...betterOf(own, await limitsOf(deck?.ownerId)),
    export_presentation_pdf: own.export_presentation_pdf || generated,
    export_presentation_pptx: own.export_presentation_pptx || generated,
  }
}

/** Editors can pass a limit together while offline, so this is the check that counts. */
export async function admitContent(
  { db }: Services,
  limits: PlanLimits,
  slides: readonly Slide[],
): Promise<void> {
  const exceeded = exceededBy(limits, slides)
  if (exceeded) throw new ApiError('plan_limit', exceeded)
  // Backgrounds that came with an import, or from a plan that has ended since, keep working.
  const pictures = slides.flatMap(({ hidden, background }) => (!hidden && background?.picture) || [])
  const isUnpaid = and(inArray(files.id, pictures), eq(files.noBackground, true))
  if (!limits.set_custom_theme && (await db.$count(files, isUnpaid)) > 0) demand(limits, 'set_custom_theme')
}

export async function admitExport(services: Services, userId: number, deckId: number, format: DeckFormat) {
  // A deck file is never limited: it is how people take their work away.
  if (format === 'ROSTRA' || !services.config.billing.on) return
  const limits = await deckLimits(services, userId, deckId)
  demand(limits, EXPORT_COLUMNS[format])
  await admitContent(services, limits, (await services.deckLog.read(deckId)).slides)
}
