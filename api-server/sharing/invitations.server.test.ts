import { expect, onTestFinished, test } from 'vitest'
import { newEmail } from '#e2e/harness/api.ts'
import { startSmtp } from '#e2e/harness/smtp.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import {
  acceptInvitation,
  listMembers,
  removeMember,
  shareWith,
  withdrawInvitation,
} from '#schema/api/sharing.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { acceptInvitation as acceptAs } from './invitations.ts'

const server = await testServer()
const INVALID = { code: 'link_invalid' }

async function invited(owner) {
  const query = { presentation_id: await owner.createDeck(undefined, 'Visit example.org') }
  const email = newEmail()
  const invite = (role) => owner.call(shareWith, { body: { ...query, email, role } })
  const { invitation, mailed } = await invite('reader')
  const token = invitation.link.split('/library/share/')[1]
  const accept = (account, given = token) => account.call(acceptInvitation, { body: { token: given } })
  return {
    query,
    email,
    invite,
    invitation,
    mailed,
    token,
    accept,
    list: (account = owner) => account.call(listMembers, { query }),
  }
}

test('a link gives its latest role to the one person who opens it first, whatever their address', async () => {
  const [owner, first, second] = [await server.account(), await server.account(), await server.account()]
  const { query, invite, invitation, mailed, accept, list } = await invited(owner)
  expect([mailed, (await invite('editor')).invitation.link]).toEqual([false, invitation.link])
  expect(await accept(owner)).toEqual({ presentationId: query.presentation_id })

  const results = await Promise.allSettled([accept(first), accept(second)])
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  const winner = results[0].status === 'fulfilled' ? first : second
  expect(await list()).toMatchObject({
    members: [{ role: 'owner' }, { userId: winner.user.id, role: 'editor' }],
    invitations: [],
  })
  expect(await accept(winner)).toEqual({ presentationId: query.presentation_id })
  await owner.call(removeMember, { query: { ...query, user_id: winner.user.id } })
  await expect(accept(winner)).rejects.toMatchObject(INVALID)
})

test('only the owner sees a link', async () => {
  const [owner, editor] = [await server.account(), await server.account()]
  const { query, list } = await invited(owner)
  await owner.call(shareWith, { body: { ...query, email: editor.user.email, role: 'editor' } })
  expect([(await list()).invitations.length, (await list(editor)).invitations]).toEqual([1, []])
})

test('a link that is altered, withdrawn or too old gives nothing', async () => {
  const [owner, guest] = [await server.account(), await server.account()]
  const [one, other] = [await invited(owner), await invited(owner)]
  for (const token of ['', `${one.token}x`, one.token.replace(/^\d+/, other.invitation.id), '99999999999-x'])
    await expect(one.accept(guest, token)).rejects.toMatchObject(INVALID)
  await owner.call(withdrawInvitation, { query: { ...one.query, invitation_id: other.invitation.id } })
  await owner.call(withdrawInvitation, { query: { ...one.query, invitation_id: one.invitation.id } })
  await expect(one.accept(guest)).rejects.toMatchObject(INVALID)
  expect((await other.list()).invitations).toHaveLength(1)
  server.travel((LIMITS.invitationDays + 1) * 86_400_000)
  await expect(acceptAs(server.services, guest.user.id, other.token)).rejects.toMatchObject(INVALID)
})

test("with SMTP the link is mailed once, without the sender's own words, and a failure leaves it to be copied", async () => {
  const [owner, smtp] = [await server.account('Call me'), await startSmtp()]
  await server.restart({ SMTP_URL: smtp.url })
  onTestFinished(() => server.restart())
  const { email, invite, invitation, mailed } = await invited(owner)
  await invite('editor')
  expect([mailed, smtp.letters]).toMatchObject([
    true,
    [{ to: { text: email }, text: expect.stringContaining(invitation.link) }],
  ])
  expect(smtp.letters[0].text).not.toMatch(/Call me|Visit/)
  await smtp.close()
  expect(await invited(owner)).toMatchObject({ mailed: false, token: expect.any(String) })
})
