// Moodle's REST web service, installed under /moodle. Its errors come with status 200.
import { serve } from './loopback.ts'

const person = (id, firstname, lastname, email, shortname = 'student') => ({
  ...{ id, firstname, lastname, email, fullname: `${firstname} ${lastname}` },
  roles: [{ shortname }],
})

const COURSES = [
  {
    ...{ id: 7, shortname: 'phys', fullname: 'Физика, 1 курс' },
    people: [
      person(2, 'Мария', 'Орлова', 'orlova@univ.example', 'editingteacher'),
      person(3, 'Пётр', 'Соколов', 'Sokolov@univ.example'),
      person(4, 'Ирина', 'Волкова', 'volkova@univ.example'),
      person(5, 'Олег', 'Скрытный', undefined),
      { ...person(6, 'Глеб', 'Отчисленный', 'gone@univ.example'), suspended: true },
    ],
  },
  {
    ...{ id: 8, shortname: 'big', fullname: 'Поток' },
    people: Array.from({ length: 450 }, (_, at) =>
      person(100 + at, 'Студент', `Номер${at}`, `s${at}@univ.example`),
    ),
  },
]

/** `teacher` may do everything, `assistant` may not leave out suspended people, and `pupil` may list nobody. */
export async function startMoodleFake() {
  const pages: number[] = []
  const server = await serve(({ url, form, response, json }) => {
    if (url.pathname === '/off/webservice/rest/server.php') return response.writeHead(403).end()
    if (url.pathname !== '/moodle/webservice/rest/server.php')
      return response.writeHead(404).end('<h1>Not found</h1>')
    if (form.moodlewsrestformat !== 'json') return response.end('<RESPONSE/>')
    const fail = (errorcode) => json({ exception: 'moodle_exception', errorcode, message: 'Refused' })
    if (!['teacher', 'assistant', 'pupil'].includes(form.wstoken)) return fail('invalidtoken')
    if (form.wsfunction === 'core_webservice_get_site_info')
      return json({ userid: 2, sitename: 'Университет' })
    if (form.wsfunction === 'core_enrol_get_users_courses')
      return json(form.userid === '2' ? COURSES.map(({ people: _, ...course }) => course) : [])
    if (form.wsfunction !== 'core_enrol_get_enrolled_users' || form.wstoken === 'pupil')
      return fail('accessexception')

    const names = Object.keys(form).filter((key) => key.endsWith('[name]'))
    const options = Object.fromEntries(
      names.map((key) => [form[key], form[key.replace('[name]', '[value]')]]),
    )
    const course = COURSES.find(({ id }) => id === Number(form.courseid))
    if (!course) return fail('invalidrecord')
    if (options.onlyactive && form.wstoken === 'assistant') return fail('nopermissions')
    const people = course.people.filter(({ suspended }) => !(suspended && options.onlyactive))
    const page = people
      .slice(Number(options.limitfrom ?? 0))
      .slice(0, Number(options.limitnumber ?? people.length))
    pages.push(page.length)
    return json(page)
  })
  return { ...server, pages, site: `${server.url}/moodle` }
}
