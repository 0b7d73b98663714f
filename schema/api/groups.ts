import { z } from 'zod'
import { MODES } from '../live/plan.ts'
import { LIMITS } from '../plans/limits.ts'
import { gradebook } from '../reports/gradebook.ts'
import { type Contract, done, id, idList, line, paging, search } from './contract.ts'
import { libraryQuery } from './library.ts'
import { presentationPage } from './presentations.ts'
import { pending } from './reports.ts'
import { sessionPage, sessionSort } from './sessions.ts'

const groupName = line(LIMITS.labelLength, 'group_name_required', 'group_name_long')
export const ofGroup = z.object({ id })

const group = z.object({
  id: z.int(),
  name: z.string(),
  code: z.string().describe('The access code'),
  link: z.string().describe('Opens what typing the code does'),
  memberCount: z.int(),
  presentationCount: z.int(),
  sessionCount: z.int(),
  date_creation: z.iso.datetime(),
})

export type Group = z.output<typeof group>

export const GROUP_SORTS = ['date_creation', 'date_creation-reverse', 'name', 'name-reverse'] as const

export const listGroups = {
  method: 'GET',
  path: '/groups',
  summary: 'My groups',
  query: z.object({
    ...paging,
    search,
    sort: z.enum(GROUP_SORTS).catch('date_creation').default('date_creation'),
  }),
  reply: z.object({ groups: z.array(group), totalCount: z.int() }),
} as const satisfies Contract

export const getGroup = {
  method: 'GET',
  path: '/groups/:id',
  summary: 'One group',
  params: ofGroup,
  reply: group,
} as const satisfies Contract

export const createGroup = {
  method: 'POST',
  path: '/groups/add',
  summary: 'Create a group',
  body: z.object({ name: groupName }),
  reply: z.object({ id: z.int() }),
} as const satisfies Contract

export const renameGroup = {
  method: 'PATCH',
  path: '/groups/:id/rename',
  summary: 'Rename a group',
  params: ofGroup,
  query: z.object({ name: groupName }),
  reply: done,
} as const satisfies Contract

export const renewGroupCode = {
  method: 'PATCH',
  path: '/groups/:id/code',
  summary: 'Give a group a new access code. The old one stops working',
  params: ofGroup,
  reply: done,
} as const satisfies Contract

export const deleteGroups = {
  method: 'DELETE',
  path: '/groups/delete',
  summary:
    'Delete groups and their lists of members. Their sessions keep their results, and admit nobody new',
  body: idList,
  reply: done,
} as const satisfies Contract

export const listGroupPresentations = {
  method: 'GET',
  path: '/group/:id/presentation',
  summary: "A group's presentations",
  params: ofGroup,
  query: libraryQuery,
  reply: presentationPage.extend({ groupName: z.string() }),
} as const satisfies Contract

export const listOutsideGroup = {
  method: 'GET',
  path: '/group/:id/presentation/list',
  summary: 'The presentations that can be added to a group',
  params: ofGroup,
  query: libraryQuery,
  reply: presentationPage,
} as const satisfies Contract

export const addGroupPresentations = {
  method: 'POST',
  path: '/group/:id/presentation/add',
  summary: 'Add presentations to a group',
  params: ofGroup,
  body: z.object({ id_presentation: idList.shape.id }),
  reply: done,
} as const satisfies Contract

export const removeGroupPresentations = {
  method: 'DELETE',
  path: '/group/:id/presentation/delete',
  summary: 'Take presentations out of a group. They stay in the library',
  params: ofGroup,
  body: idList,
  reply: done,
} as const satisfies Contract

export const listGroupSessions = {
  method: 'GET',
  path: '/group/:id/sessions',
  summary: "A group's sessions",
  params: ofGroup,
  query: z.object({ ...paging, sort: sessionSort }),
  reply: sessionPage,
} as const satisfies Contract

export const deleteGroupSessions = {
  method: 'DELETE',
  path: '/group/:id/sessions/delete',
  summary: "Erase a group's sessions for good, with their results",
  params: ofGroup,
  body: idList,
  reply: done,
} as const satisfies Contract

const { sessions: columns, members: rows } = gradebook.shape

export const getGroupStat = {
  method: 'GET',
  path: '/group/stat/:id',
  summary: "A group's gradebook: a page of its members, by its sessions",
  params: ofGroup,
  query: z.object(paging),
  reply: gradebook.extend({
    sessions: z
      .array(
        columns.element
          .omit({ deckId: true, startsAt: true })
          .extend({ id_presentation: z.int(), date_start: z.iso.datetime() }),
      )
      .describe('The latest of them, the oldest first'),
    members: z
      .array(
        rows.element.omit({ lastAttendedAt: true }).extend({
          date_start: z.iso.datetime().nullable().describe('Of the latest session that they took part in'),
        }),
      )
      .describe('As a register lists them'),
    pending,
  }),
} as const satisfies Contract

export type GroupStat = z.output<typeof getGroupStat.reply>

export const getGroupDoor = {
  method: 'GET',
  path: '/group/open-sessions',
  summary: "The sessions that a group's access code, or a member's personal link, leads to",
  guest: true,
  query: z.object({ code: z.string().max(64) }),
  reply: z.object({
    groupName: z.string(),
    memberName: z.string().nullable().describe('Whose personal link it is'),
    sessions: z.array(
      z.object({
        code: z.string(),
        name: z.string(),
        mode: z.enum(MODES),
        date_start: z.iso.datetime().nullable().describe('If it has not opened yet'),
        date_end: z.iso.datetime().nullable(),
      }),
    ),
  }),
} as const satisfies Contract
