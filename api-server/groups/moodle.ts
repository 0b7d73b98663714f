// Moodle's REST web service. Its errors arrive with status 200, so every reply is looked into.

import { z } from 'zod'
import { ApiError, type ErrorCode, hasCode } from '#schema/api/errors.ts'
import type { MoodleAccess } from '#schema/api/group-members.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import type { GuardedFetch } from '../platform/guarded-fetch.ts'
import { jsonIn } from '../platform/json.ts'
import type { MemberRow } from './member-sheet/read-members.ts'

const PAGE_SIZE = 200
const ROSTER_MS = 90_000

/** People paste the address of whichever page they have open. */
const PAGE_PATH = /\/(webservice|login|my|course|user|admin|mod|grade|enrol)(\/.*)?$|\/index\.php$|\/+$/

const FAULTS: [errorcode: RegExp, ErrorCode][] = [
  [/^invalid(timed)?token$/, 'moodle_token'],
  [/^(enablewsdescription|servicenotavailable)$/, 'moodle_off'],
  [/^(accessexception|nopermissions|requireloginerror|errorcoursecontextnotvalid)$/, 'moodle_forbidden'],
]

const text = z
  .string()
  .nullish()
  .transform((value) => cleanLine(value ?? '', 1000))
/** The length is checked first: a site that is no Moodle can send a million items, each of them a fault to describe. */
const listOf = <Item extends z.ZodType>(item: Item, max: number) =>
  z.custom<z.input<Item>[]>((value) => Array.isArray(value) && value.length <= max).pipe(z.array(item))
const failure = z.object({ errorcode: z.string() })
const enrolled = z.object({
  ...{ id: z.int(), fullname: text, firstname: text, lastname: text, email: text },
  roles: listOf(z.object({ shortname: text }), 30).default([]),
})

function endpointOf(site: string): string {
  const address = /^[a-z]+:\/\//i.test(site) ? site : `https://${site}`
  if (!URL.canParse(address)) throw new ApiError('address_invalid')
  const { origin, pathname } = new URL(address)
  return `${origin}${pathname.replace(PAGE_PATH, '')}/webservice/rest/server.php`
}

export function moodleAt(fetch: GuardedFetch, { site, token }: MoodleAccess) {
  async function call<Shape extends z.ZodType>(
    wsfunction: string,
    fields: Record<string, string>,
    shape: Shape,
  ): Promise<z.output<Shape>> {
    const form = { wstoken: token, wsfunction, moodlewsrestformat: 'json', ...fields }
    const { status, body } = await fetch(endpointOf(site), { form, maxBytes: 4 * 1024 * 1024 })
    if (status === 403 && body.length === 0) throw new ApiError('moodle_off')
    if (status >= 500) throw new ApiError('moodle_failed')
    const json = jsonIn(body)
    const errorcode = failure.safeParse(json).data?.errorcode
    if (errorcode)
      throw new ApiError(FAULTS.find(([pattern]) => pattern.test(errorcode))?.[1] ?? 'moodle_failed')
    const reply = shape.safeParse(json)
    if (!reply.success) throw new ApiError('not_moodle')
    return reply.data
  }

  async function roster(courseId: number, filter: Record<string, number>) {
    const people = new Map<number, z.output<typeof enrolled>>()
    const deadline = Date.now() + ROSTER_MS
    for (let from = 0; ; from += PAGE_SIZE) {
      const options = {
        ...filter,
        limitfrom: from,
        limitnumber: PAGE_SIZE,
        userfields: 'id,fullname,firstname,lastname,email,roles',
      }
      const fields = Object.entries(options).flatMap(([name, value], at) => [
        [`options[${at}][name]`, name],
        [`options[${at}][value]`, String(value)],
      ])
      const page = await call(
        'core_enrol_get_enrolled_users',
        { courseid: String(courseId), ...Object.fromEntries(fields) },
        listOf(enrolled, PAGE_SIZE),
      )
      const known = people.size
      for (const person of page) people.set(person.id, person)
      // Moodle drops people whom the token may not see after it has cut the page, so a short page proves nothing.
      if (people.size === known) return [...people.values()]
      if (people.size > LIMITS.membersPerGroup) throw new ApiError('group_full')
      if (Date.now() > deadline) throw new ApiError('site_too_slow')
    }
  }

  return {
    async courses() {
      const { userid } = await call('core_webservice_get_site_info', {}, z.object({ userid: z.int() }))
      const course = z.object({ id: z.int(), fullname: text, shortname: text })
      const courses = await call(
        'core_enrol_get_users_courses',
        { userid: String(userid) },
        listOf(course, 5000),
      )
      return courses.map(({ id, fullname, shortname }) => ({ id, name: fullname || shortname }))
    },

    async people(courseId: number): Promise<MemberRow[]> {
      // Leaving out suspended people takes a right that not every teacher has.
      const people = await roster(courseId, { onlyactive: 1 }).catch((error: unknown) =>
        hasCode(error, 'moodle_forbidden') ? roster(courseId, {}) : Promise.reject(error),
      )
      return people.map(({ fullname, firstname, lastname, email, roles }, at) => ({
        ...{ line: at + 1, email, name: firstname || (lastname ? '' : fullname), surname: lastname },
        ...(!roles.some(({ shortname }) => shortname === 'student') && { skip: 'not_student' as const }),
      }))
    },
  }
}
