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

export const listMembers = {
  method: 'GET',
  path: '/presentation/members',
  summary: 'Who has access to a presentation, the owner first',
  query: byPresentation,
  reply: z.object({ members: z.array(member) }),
} as const satisfies Contract

export const shareWith = {
  method: 'POST',
  path: '/presentation/members',
  summary: "Give an existing account a role, or change a member's role",
  body: z.object({ presentation_id: id, email, role: z.enum(MEMBER_ROLES) }),
  reply: member,
} as const satisfies Contract

export const removeMember = {
  method: 'DELETE',
  path: '/presentation/members',
  summary: "Take a member's access away",
  query: byPresentation.extend({ user_id: id }),
  reply: done,
} as const satisfies Contract
