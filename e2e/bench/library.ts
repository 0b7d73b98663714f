// npm run bench:library -- [--decks N] [--json]. `docs/performance.md` has the method and the figures.

import { parseArgs } from 'node:util'
import { listPublic } from '#schema/api/explore.ts'
import { importMemberFile, listGroupMembers } from '#schema/api/group-members.ts'
import { createFolder, listFolderPresentations, listLibrary, listRecent } from '#schema/api/library.ts'
import { createPresentation } from '#schema/api/presentations.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { createAccount, question } from '../harness/api.ts'
import { countOf, percentile, round, runBenchmark } from './benchmark.ts'

const { values } = parseArgs({
  options: { decks: { type: 'string', default: '10000' }, json: { type: 'boolean' } },
})

/** The group gets as many members. */
const DECKS = countOf('decks', values.decks, LIMITS.membersPerGroup)
const FOLDERS = 20
const CALLS = 15
const TOPICS = ['Дроби', 'Ёлки и сосны', 'Планеты', 'Реки России', 'Irregular verbs', 'Клетка', 'Пушкин']

async function timed(call: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await call()
  return round(performance.now() - start)
}

/** An empty list would be quick for the wrong reason. */
async function medianOf(list: () => Promise<{ totalCount: number }>): Promise<number> {
  if ((await list()).totalCount === 0) throw new Error(`Nothing is listed by ${list}`)
  const times: number[] = []
  while (times.length < CALLS) times.push(await timed(list))
  return percentile(times, 50)
}

await runBenchmark(async ({ origin }) => {
  const me = await createAccount(origin)
  const folders: number[] = []
  while (folders.length < FOLDERS)
    folders.push((await me.call(createFolder, { body: { name: `Папка ${folders.length}` } })).id)
  for (let at = 0; at < DECKS; at++) {
    const name = `${TOPICS[at % TOPICS.length]}, урок ${at}`
    const slides = [1, 2, 3].map((number) =>
      question(`${name}: какой ответ верен в задании ${number}?`, [
        '=Первый',
        'Второй',
        'Третий',
        'Четвёртый',
      ]),
    )
    const id_folder = at % 5 === 0 ? folders[(at / 5) % FOLDERS] : undefined
    await me.call(createPresentation, {
      body: { name, slides, id_category: 7, visible: at % 2 === 0, id_folder },
    })
  }
  const group = { id: await me.createGroup() }
  const sheet = [
    'ФИО;Почта',
    ...Array.from({ length: DECKS }, (_, at) => `Белова Анна;pupil${at}@school.example`),
  ].join('\n')
  const library = (query: object) => medianOf(() => me.call(listLibrary, { query }))
  return {
    decks: DECKS,
    newestMs: await library({}),
    byNameMs: await library({ sort: 'name' }),
    lastPageByNameMs: await library({ sort: 'name', page: Math.ceil((DECKS * 0.8) / 10) }),
    searchMs: await library({ search: 'о планетах' }),
    folderMs: await medianOf(() =>
      me.call(listFolderPresentations, { params: { id: folders[0] ?? 0 }, query: {} }),
    ),
    recentMs: await medianOf(() => me.call(listRecent, { query: {} })),
    firstExploreMs: await timed(() => me.call(listPublic, { query: {} })),
    exploreMs: await medianOf(() => me.call(listPublic, { query: { limit: 24 } })),
    exploreSearchMs: await medianOf(() =>
      me.call(listPublic, { query: { limit: 24, search: 'о планетах' } }),
    ),
    memberImportMs: await timed(() =>
      me.call(importMemberFile, { params: group, query: {}, file: new File([sheet], 'class.csv') }),
    ),
    membersMs: await medianOf(() => me.call(listGroupMembers, { params: group, query: {} })),
  }
}, values.json)
