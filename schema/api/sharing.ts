import { z } from 'zod'
import type { Scene } from '../elements/scene.ts'
import { MEMBER_ROLES } from '../plans/can.ts'
import { byPresentation, type Contract, done, email, id } from './contract.ts'
import { role } from './presentations.ts'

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
    link: z.string().nullable().describe('The link for viewing, if there is one'),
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

export const createShareLink = {
  method: 'PATCH',
  path: '/presentation/create-share-link',
  summary: 'Get a link with which anyone can look through the slides',
  query: byPresentation,
  reply: z.object({ code: z.string(), link: z.string() }),
} as const satisfies Contract

export const deactivateShareLink = {
  method: 'PATCH',
  path: '/presentation/deactivate-share-link',
  summary: 'Make that link stop working, for good',
  query: byPresentation,
  reply: done,
} as const satisfies Contract

export const getSharedDeck = {
  method: 'GET',
  path: '/presentation/shared',
  summary: "A shared presentation's slides as still pictures, without keys and notes",
  guest: true,
  query: z.object({ code: z.string().max(1000) }),
  reply: z.object({
    name: z.string(),
    description: z.string(),
    slides: z.array(z.object({ id: z.string(), title: z.string(), scene: z.custom<Scene>() })),
  }),
} as const satisfies Contract
