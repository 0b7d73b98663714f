import { z } from 'zod'
import { LIMITS } from '../plans/limits.ts'
import { cleanLine } from '../text.ts'
import { type Contract, done, download, email, fails, id, idList, line, paging, search } from './contract.ts'
import { ofGroup } from './groups.ts'

const namePart = z
  .string(fails('member_name_short'))
  .overwrite((text) => cleanLine(text))
  .max(LIMITS.nameLength, fails('name_long'))
  .default('')

/** A Cyrillic «о» in a Latin address looks right, and then its owner can never type it. */
const MIXED_ALPHABETS = /[a-z]\p{Script=Cyrillic}|\p{Script=Cyrillic}[a-z]/u

/** The letters of both names count, so that "Ян Ли" passes. */
export const memberForm = z
  .object({
    name: namePart,
    surname: namePart,
    email: z
      .string(fails('email_invalid'))
      .trim()
      .toLowerCase()
      .refine((text) => text === '' || email.safeParse(text).success, {
        ...fails('email_invalid'),
        abort: true,
      })
      .refine((text) => !MIXED_ALPHABETS.test(text), fails('email_mixed'))
      .default('')
      .describe('A member who has none joins by name'),
  })
  .refine(({ name, surname }) => /(\p{L}\P{L}*){4}/u.test(name + surname), {
    ...fails('member_name_short'),
    path: ['name'],
  })

export type MemberForm = z.output<typeof memberForm>

const person = z.object({
  name: z.string(),
  surname: z.string(),
  email: z.string().describe('Empty if there is none'),
})

const member = person.extend({
  id: z.int(),
  link: z.string().describe('Personal: whoever opens it joins as this member'),
  date_creation: z.iso.datetime(),
})

export type GroupMember = z.output<typeof member>

export const MEMBER_SORTS = [
  'name',
  'name-reverse',
  'email',
  'email-reverse',
  'date_creation',
  'date_creation-reverse',
] as const

export const listGroupMembers = {
  method: 'GET',
  path: '/group/:id/member',
  summary: "A group's members. By name, they sort by surname first",
  params: ofGroup,
  query: z.object({ ...paging, search, sort: z.enum(MEMBER_SORTS).catch('name').default('name') }),
  reply: z.object({ members: z.array(member), totalCount: z.int() }),
} as const satisfies Contract

export const addGroupMember = {
  method: 'POST',
  path: '/group/:id/member/add',
  summary: 'Add a member',
  params: ofGroup,
  body: memberForm,
  reply: z.object({ id: z.int() }),
} as const satisfies Contract

export const editGroupMember = {
  method: 'PATCH',
  path: '/group/:id/member/edit',
  summary: 'Change a member',
  params: ofGroup,
  body: memberForm.safeExtend({
    id,
    renew_link: z.boolean().default(false).describe('The old personal link stops working'),
  }),
  reply: done,
} as const satisfies Contract

export const deleteGroupMembers = {
  method: 'DELETE',
  path: '/group/:id/member/delete',
  summary: 'Delete members. Their past results stay',
  params: ofGroup,
  body: idList,
  reply: done,
} as const satisfies Contract

export const downloadMembers = {
  method: 'GET',
  path: '/group/:id/members/export',
  summary: 'The members and their personal links, as XLSX',
  params: ofGroup,
  ...download,
} as const satisfies Contract

export const downloadMemberTemplate = {
  method: 'GET',
  path: '/groups/template',
  summary: 'An empty list of members to fill in, as XLSX',
  ...download,
} as const satisfies Contract

/** Why an import left a person out, with the English `reason`. The interface translates by code. */
export const MEMBER_SKIPS = {
  not_name: 'This does not look like a name, and there is no e-mail',
  several_people: 'Several people share this row. Give each a row of their own',
  email_invalid: 'Invalid email format',
  email_mixed: 'The e-mail mixes Russian and Latin letters in one word',
  member_name_short: 'The name is missing, or has fewer than 4 letters',
  name_long: `The name is longer than ${LIMITS.nameLength} characters`,
  repeated: 'This e-mail is already higher up in the list',
  member_exists: 'A member with this e-mail already exists',
  name_repeated: 'This name is already higher up in the list. A namesake needs a middle name or an e-mail',
  name_exists: 'The group already has a member with this name',
  not_student: 'This is no student of the course',
  group_full: `A group can have at most ${LIMITS.membersPerGroup} members`,
} as const

export type MemberSkip = keyof typeof MEMBER_SKIPS

const memberImport = z.object({
  added: z.int().describe('In a preview, how many would be'),
  members: z.array(person).describe('Who they are'),
  completed: z.array(person).describe('Members who had no e-mail, with the one that the list gives them'),
  skipped: z.array(
    z.object({
      where: z.string(),
      reason: z.string(),
      code: z.enum(Object.keys(MEMBER_SKIPS) as MemberSkip[]),
      line: z.int().describe("The row of the sheet, or the place in the course's list"),
      sheet: z.string().optional(),
      excerpt: z.string(),
    }),
  ),
})

export type MemberImport = z.output<typeof memberImport>

const importQuery = z.object({ preview: z.stringbool().default(false).describe('Add nobody') })

export const importMemberFile = {
  method: 'POST',
  path: '/group/:id/members/import-file',
  summary: 'Add the people in an xlsx, xls or csv file',
  upload: true,
  params: ofGroup,
  query: importQuery.extend({
    swap: z.stringbool().default(false).describe('Read as the name what was taken for the surname'),
  }),
  reply: memberImport,
} as const satisfies Contract

const moodleAccess = z.object({
  site: line(LIMITS.urlLength, 'address_invalid', 'address_invalid').describe("Moodle's address"),
  token: line(LIMITS.labelLength, 'moodle_token_required', 'moodle_token').describe(
    'Of a web service. It is not stored',
  ),
})

export type MoodleAccess = z.output<typeof moodleAccess>

export const listMoodleCourses = {
  method: 'POST',
  path: '/moodle/courses',
  summary: "The courses of a Moodle token's owner",
  slow: true,
  body: moodleAccess,
  reply: z.object({ courses: z.array(z.object({ id: z.int(), name: z.string() })) }),
} as const satisfies Contract

export const importMoodleMembers = {
  method: 'POST',
  path: '/group/:id/members/import',
  summary: 'Add the students of a Moodle course',
  slow: true,
  params: ofGroup,
  query: importQuery,
  body: moodleAccess.extend({ course_id: id }),
  reply: memberImport,
} as const satisfies Contract
