import { DONE } from '#schema/api/contract.ts'
import * as calls from '#schema/api/operator.ts'
import { shownPayment } from '../billing/describe.ts'
import { refundPayment } from '../billing/refund.ts'
import type { Route } from '../http/route.ts'
import type { Services } from '../services.ts'
import { findUsers, grantTokens, recoveryLinkFor, setBlocked, setGrant } from './accounts.ts'
import { checkService } from './check-service.ts'
import { outsideServices } from './outside-services.ts'
import { findPayments } from './payments.ts'
import { changePromoCode, createPromoCode, deletePromoCode, listPromoCodes } from './promo-codes.ts'
import { findPublished, setBarred } from './published.ts'

const done = (work: Promise<void>) => work.then(() => DONE)

/** Each contract is marked `operator`, which `route` checks. */
export function operatorRoutes(route: Route, services: Services): void {
  const { db } = services

  route(calls.findUsers, ({ query }) => findUsers(services, query))
  route(calls.grantPlan, ({ params, body }) =>
    done(setGrant(services, params.id, { tariffId: body.id_tariff, until: Date.parse(body.until) })),
  )
  route(calls.revokePlan, ({ params }) => done(setGrant(services, params.id, null)))
  route(calls.grantTokens, ({ params, body }) => done(grantTokens(services, params.id, body.tokens)))
  route(calls.blockUser, ({ params, body }) => done(setBlocked(services, params.id, body.blocked)))
  route(calls.makeRecoveryLink, async ({ params }) => ({ link: await recoveryLinkFor(services, params.id) }))

  route(calls.listPromoCodes, ({ query }) => listPromoCodes(db, query))
  route(calls.createPromoCode, ({ body }) => createPromoCode(db, body))
  route(calls.changePromoCode, ({ params, body }) => done(changePromoCode(db, params.id, body)))
  route(calls.deletePromoCode, ({ params }) => done(deletePromoCode(db, params.id)))

  route(calls.findPublished, ({ query }) => findPublished(services, query))
  route(calls.barDeck, ({ params, body }) => done(setBarred(services, params.id, body.barred)))

  route(calls.findPayments, ({ query }) => findPayments(db, query))
  route(calls.refundPayment, async ({ params, body }) =>
    shownPayment(await refundPayment(services, params.id, body)),
  )

  route(calls.listServices, async () => outsideServices(services))
  route(calls.checkService, ({ params, me }) => checkService(services, me.userId, params.name))
}
