import { z } from 'zod'
import { MEMBER_ROLES } from '../plans/can.ts'
import { type Contract, done, email, id } from './contract.ts'
import { byPresentation, role } from './presentations.ts'

const member = z.object({
  userId: z.int(),
  name: z.string(),
  email: z.string(),
  emailVerified: z.boolean(),
  role,
})

export type Member = z.output<typeof member>

const invitation = z.object({
  id: z.int(),
  email: z.string(),
  role: z.enum(MEMBER_ROLES),
  link: z.string().describe('Whoever opens it first gets the role'),
  date_end: z.iso.datetime(),
})

export type Invitation = z.output<typeof invitation>

export const listMembers = {
  method: 'GET',
  path: '/presentation/members',
  summary: 'Who has access to a presentation, the owner first',
  query: byPresentation,
  reply: z.object({
    members: z.array(member),
    invitations: z.array(invitation).describe('For the owner only'),
  }),
} as const satisfies Contract

export const shareWith = {
  method: 'POST',
  path: '/presentation/members',
  summary: 'Give an account a role or change it; an address with no account gets an invitation',
  body: z.object({ presentation_id: id, email, role: z.enum(MEMBER_ROLES) }),
  reply: z.union([z.object({ member }), z.object({ invitation, mailed: z.boolean() })]),
} as const satisfies Contract

export const removeMember = {
  method: 'DELETE',
  path: '/presentation/members',
  summary: "Take a member's access away",
  query: byPresentation.extend({ user_id: id }),
  reply: done,
} as const satisfies Contract

export const withdrawInvitation = {
  method: 'DELETE',
  path: '/presentation/invitations',
  summary: 'Make an invitation link stop working',
  query: byPresentation.extend({ invitation_id: id }),
  reply: done,
} as const satisfies Contract

export const acceptInvitation = {
  method: 'POST',
  path: '/presentation/invitations/accept',
  summary: 'Take the role that an invitation link offers',
  body: z.object({ token: z.string().max(200) }),
  reply: z.object({ presentationId: z.int() }),
} as const satisfies Contract
