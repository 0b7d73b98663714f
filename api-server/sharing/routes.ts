import { RateLimit } from '#collab-server/rate-limit.ts'
import { DONE } from '#schema/api/contract.ts'
import { leavePresentations } from '#schema/api/library.ts'
import * as calls from '#schema/api/sharing.ts'
import { can } from '#schema/plans/can.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Route } from '../http/route.ts'
import { authorise, authoriseAll } from '../library/authorise.ts'
import type { Services } from '../services.ts'
import { acceptInvitation, invite, listInvitations, withdrawInvitation } from './invitations.ts'
import { listMembers, removeMember, shareWith } from './members.ts'
import { createShareLink, deactivateShareLink, sharedDeck, shareLinkOf } from './share-link.ts'

export function sharingRoutes(route: Route, services: Services): void {
  const letters = new RateLimit(services, 'sharing-letters', LIMITS.invitationsPerDay, 24 * 60)

  route(calls.listMembers, async ({ query: { presentation_id: deckId }, me }) => {
    const access = await authorise(services.db, me.userId, 'read', deckId)
    return {
      members: await listMembers(services, deckId),
      invitations: can(access, 'share') ? await listInvitations(services, deckId) : [],
      link: await shareLinkOf(services, deckId),
    }
  })

  route(calls.shareWith, async ({ body: { presentation_id: deckId, email, role }, me: { userId } }) => {
    await authorise(services.db, userId, 'share', deckId)
    const [offer, mayMail] = [{ deckId, email, role }, () => letters.take(String(userId))]
    const member = await shareWith(services, userId, offer, mayMail)
    return member ? { member } : invite(services, userId, offer, mayMail)
  })

  route(calls.removeMember, async ({ query, me }) => {
    await authorise(services.db, me.userId, 'share', query.presentation_id)
    await removeMember(services, [query.presentation_id], query.user_id)
    return DONE
  })

  route(leavePresentations, async ({ body, me }) => {
    await authoriseAll(services.db, me.userId, 'read', body.id)
    await removeMember(services, body.id, me.userId)
    return DONE
  })

  route(calls.withdrawInvitation, async ({ query, me }) => {
    await authorise(services.db, me.userId, 'share', query.presentation_id)
    await withdrawInvitation(services, query.presentation_id, query.invitation_id)
    return DONE
  })

  route(calls.createShareLink, async ({ query, me }) => {
    await authorise(services.db, me.userId, 'share', query.presentation_id)
    return createShareLink(services, query.presentation_id)
  })

  route(calls.deactivateShareLink, async ({ query, me }) => {
    await authorise(services.db, me.userId, 'share', query.presentation_id)
    await deactivateShareLink(services, query.presentation_id)
    return DONE
  })

  route(calls.getSharedDeck, ({ query }) => sharedDeck(services, query.code))

  route(calls.acceptInvitation, async ({ body, me }) => ({
    presentationId: await acceptInvitation(services, me.userId, body.token),
  }))
}
