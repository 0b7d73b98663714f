import { eq } from 'drizzle-orm'
import { subscriptions } from '#schema/db/billing.ts'
import type { Database } from '#schema/db/database.ts'
import { NO_LIMITS, type PlanLimits, type TariffId, UNLIMITED_TARIFF } from '#schema/plans/tariffs.ts'
import { planInForce } from '#schema/plans/term.ts'
import type { Services } from '../services.ts'

interface Plan {
  tariffId: TariffId
  until: number | null
  limits: PlanLimits
  monthlyTokens: number
}

const WITHOUT_BILLING: Plan = { tariffId: UNLIMITED_TARIFF, until: null, limits: NO_LIMITS, monthlyTokens: 0 }

/** The plan that is in force now. Nothing happens when one ends: this only starts to give the free one. */
export async function planOf(
  { config: { billing }, clock }: Pick<Services, 'config' | 'clock'>,
  db: Database,
  userId: number,
): Promise<Plan> {
  if (!billing.on) return WITHOUT_BILLING
  const [held] = await db.select().from(subscriptions).where(eq(subscriptions.userId, userId))
  const { tariffId, until } = planInForce(held ?? { term: null, grant: null }, clock.now())
  const { limits, monthlyTokens } = billing.priceList.plans[tariffId]
  return { tariffId, until, limits, monthlyTokens }
}
