import { subscriptions } from '#schema/db/billing.ts'

export const DAY = 86_400_000

/** Puts an account on a plan, as the operator would. */
export async function givePlan({ services: { db, clock } }, userId: number, tariffId: number, days = 30) {
  const grant = { tariffId, until: clock.now() + days * DAY }
  await db
    .insert(subscriptions)
    .values({ userId, grant })
    .onConflictDoUpdate({ target: subscriptions.userId, set: { grant } })
}
