import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdir, readFile, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gunzipSync, gzipSync } from 'node:zlib'
import { extract, pack } from 'tar-stream'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { createFileStore } from '#api-server/platform/files.ts'
import { claimOperator } from '#schema/api/auth.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { lacks, startPostgres, startRedis, startS3 } from '../cluster/programs.ts'
import { createAccount } from '../harness/api.ts'
import { exportEnd } from '../harness/exports.ts'
import { furnish, observe, resume, signedIn } from './furnished.ts'
import { scratchServer } from './scratch-server.ts'

const source = await scratchServer({}, afterAll)
const file = join(source.DATA_DIR, 'копия 1.tar.gz')
let [keys, seen] = []

const said = async (running) => {
  const { status, stderr } = await running
  return `${status} ${stderr.trim()}`
}

function kept(program) {
  onTestFinished(program.close)
  return program
}

async function entriesIn(backup: Buffer) {
  const [archive, entries] = [extract(), []]
  archive.end(gunzipSync(backup))
  for await (const entry of archive) entries.push([entry.header.name, await buffer(entry)])
  return entries
}

/** Every row of every table. */
async function rowsIn(backup: Buffer) {
  const pages = (await entriesIn(backup)).filter(([name]) => name.startsWith('tables/'))
  return pages
    .flatMap(([name, page]) => JSON.parse(page).map((row) => `${name.split('/')[1]} ${JSON.stringify(row)}`))
    .sort()
}

async function rewritten(change) {
  const archive = pack()
  for (const [name, content] of (await entriesIn(await readFile(file))).flatMap(change))
    archive.entry({ name }, content)
  archive.finalize()
  return gzipSync(await buffer(archive))
}

test('a running PGlite server is backed up into one private file, and goes on running', async () => {
  await source.start()
  keys = await furnish(source.origin)
  seen = await observe(source.origin, keys)
  await createFileStore({ dataDir: source.DATA_DIR }).put('my notes.txt', Buffer.from('not ours'))
  expect(await said(source.run(['backup', file]))).toMatch(
    /^0 Warning: "my notes.txt".*\nBacked up \d+ rows and \d+ file/,
  )
  expect((await stat(file)).mode & 0o077).toBe(0)
  expect(await readdir(join(source.DATA_DIR, 'copies'))).toEqual([])
  expect(await said(source.run(['backup', file]))).toMatch(/^1 .* exists already/)
  expect(await said(source.run(['restore', file, '--replace']))).toMatch(/^1 Another Rostra is using/)
  expect(await observe(source.origin, keys)).toEqual(seen)
})

test("`operator-link` prints the terminal's link, until it has been used", async () => {
  const link = (await source.run(['operator-link'])).stdout.toString().trim()
  expect(source.output).toContain(`  ${link}\n`)
  await (await createAccount(source.origin)).call(claimOperator, {
    body: { token: link.replace(/.*\//, '') },
  })
  await source.stop()
  expect(await said(source.run(['operator-link']))).toBe('1 This server has an operator already.')
})

test.skipIf(lacks('initdb', 'redis-server', 'weed'))(
  'it moves to PostgreSQL and S3 and back, with every row as it was',
  async () => {
    const [postgres, redis, s3] = [
      kept(await startPostgres()),
      kept(await startRedis()),
      kept(await startS3()),
    ]
    const target = await scratchServer({ DATABASE_URL: postgres.url, ...s3.settings })
    await postgres.query('create table sessions as select 1 as kept')
    expect(await said(target.run(['restore', file, '--replace']))).toMatch(
      /^1 .*another program's table sessions/,
    )
    await postgres.query('alter table sessions rename to not_ours')
    expect(await said(target.run(['restore', file]))).toMatch(/^0 Restored/)
    expect(await said(target.run(['backup', '-'], { S3_PREFIX: 'typo' }))).toMatch(
      /^1 None of the database's \d+ pictures/,
    )

    await postgres.query("create database latin encoding 'LATIN1' template template0")
    const refusal = await said(
      target.run(['restore', file], { DATABASE_URL: new URL('/latin', postgres.url).href }),
    )
    expect(refusal).toMatch(/^1 .*LATIN1/)
    expect(refusal).not.toMatch(/argon2|@example/)
    expect(await rowsIn((await target.run(['backup', '-'])).stdout)).toEqual(
      await rowsIn(await readFile(file)),
    )

    // With no node to take jobs, an export is still waiting when the backup is made.
    await target.start({ ROLES: 'api,collab', REDIS_URL: redis.url })
    expect(await observe(target.origin, keys)).toEqual(seen)
    const owner = await signedIn(target.origin, keys)
    const presentation_id = await owner.createDeck()
    expect(presentation_id).toBeGreaterThan(keys.deckId + 100_000)
    const { generationUuid } = await owner.call(exportDeck, { body: { presentation_id, type: 'PPTX' } })
    expect(await said(target.run(['restore', file, '--replace']))).toMatch(/^1 A server is running/)
    const { stdout: second } = await target.run(['backup', '-'])
    await target.stop()
    expect(await said(target.run(['restore', file, '--replace']))).toMatch(/^0 Restored/)
    expect([...(await postgres.query('select * from not_ours'))]).toEqual([{ kept: 1 }])
    const [{ next }] = await postgres.query("select nextval('decks_id_seq')::int as next")
    expect(next).toBeGreaterThan(presentation_id)

    const laptop = await scratchServer()
    expect(await said(laptop.run(['restore', '-'], {}, second))).toMatch(/^0 Restored/)
    await laptop.start()
    expect(await observe(laptop.origin, keys)).toEqual(seen)
    expect((await exportEnd(await signedIn(laptop.origin, keys), generationUuid)).status).toBe('ok')
    expect(await resume(laptop.origin, keys)).toEqual(['Аня 1', 'Борис 0'])
  },
)

test('a restore that cannot be done says why, and changes nothing', async () => {
  const whole = await readFile(file)
  const fromTheFuture = ([name, content]) => [
    [
      name,
      name === 'manifest.json'
        ? String(content).replace(/("migrations":\[[^\]]*)/, '$1,9999999999999')
        : content,
    ],
  ]
  const restore = (input) => said(source.run(['restore', '-', '--replace'], {}, input))
  expect(await said(source.run(['restore', file]))).toMatch(/^1 This database has accounts.*--replace/)
  expect(await said(source.run(['restore', 'nowhere.tar.gz']))).toMatch(/^1 nowhere.tar.gz cannot be read/)
  expect(await said(source.run(['restore']))).toMatch(/^1 Usage/)
  expect(await restore(Buffer.from('some notes'))).toMatch(/^1 This file is not a backup/)
  expect(await restore(whole.subarray(0, whole.length - 3000))).toMatch(
    /^1 The backup is damaged or cut short/,
  )
  expect(
    await restore(await rewritten((entry) => (entry[0] === 'tables/seats/1.json' ? [] : [entry]))),
  ).toMatch(/^1 .*lacks some of its rows/)
  expect(await restore(await rewritten(fromTheFuture))).toMatch(/^1 This backup was made by a newer version/)
  await source.start()
  expect(await observe(source.origin, keys)).toEqual(seen)
})

test('a backup of nothing, or to nowhere, is refused and leaves no file', async () => {
  const empty = await scratchServer()
  expect(await said(empty.run(['backup', 'out'], { DATA_DIR: join(empty.DATA_DIR, 'typo') }))).toMatch(
    /^1 There is no database in/,
  )
  expect(await said(source.run(['backup', join(empty.DATA_DIR, 'no/such/folder')]))).toMatch(
    /^1 .*cannot be made: ENOENT/,
  )
  expect((await readdir(empty.DATA_DIR)).filter((name) => name !== 'db')).toEqual([])
})

test('an interrupted backup leaves neither a part of its file nor its copy of the database', async () => {
  const { DATA_DIR } = source
  const command = spawn(process.execPath, [source.command, 'backup', 'cut'], {
    cwd: DATA_DIR,
    env: { DATA_DIR },
  })
  const leftovers = async () =>
    (await readdir(DATA_DIR, { recursive: true })).filter((name) => /^(cut|copies.[^/]+.db$)/.test(name))
  await expect.poll(leftovers).toHaveLength(2)
  command.kill()
  await once(command, 'exit')
  expect(await leftovers()).toEqual([])
})

test('a damaged PGlite folder is named, with the way out', async () => {
  const server = await scratchServer()
  await writeFile(join(server.DATA_DIR, 'db/global/pg_control'), Buffer.alloc(8192))
  await expect(server.start()).rejects.toThrow(
    /does not open.*move that folder away and run `rostra restore`/,
  )
})
