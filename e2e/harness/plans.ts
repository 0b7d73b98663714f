import { setGrant } from '#api-server/operator/accounts.ts'

/** Puts an account on a plan for a month, as the operator would. With no plan it is back on the free one. */
export const givePlan = ({ services }, { user }, tariffId?: number) =>
  setGrant(services, user.id, tariffId ? { tariffId, until: services.clock.now() + 30 * 86_400_000 } : null)
