// Each folder of `e2e/fixtures/stored` is what one release stored, and what its users then saw. Never change one.
// `NEW_FIXTURE=name npx vitest run stored-formats` adds one of today's formats.
import { readdirSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { PGlite } from '@electric-sql/pglite'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lacks, startPostgres } from '../cluster/programs.ts'
import { furnish, observe, resume } from './furnished.ts'
import { scratchServer } from './scratch-server.ts'

const FIXTURES = join(import.meta.dirname, '../fixtures/stored')
const { NEW_FIXTURE } = process.env

/** PGlite opens only folders that the same major version of PostgreSQL made. */
async function pgliteMajor(): Promise<number> {
  const db = await PGlite.create()
  const { rows } = await db.query("select current_setting('server_version_num')::int / 10000 as major")
  await db.close()
  return rows[0].major
}

if (NEW_FIXTURE) {
  test('a new fixture is made', async () => {
    const [server, folder] = [await scratchServer(), join(FIXTURES, NEW_FIXTURE)]
    await mkdir(folder)
    await server.start()
    const keys = await furnish(server.origin)
    const record = { keys, pglite: await pgliteMajor(), seen: await observe(server.origin, keys) }
    await writeFile(join(folder, 'seen.json.gz'), gzipSync(JSON.stringify(record)))
    await server.stop()
    expect(await server.run(['backup', join(folder, 'backup.tar.gz')])).toMatchObject({ status: 0 })
  })
}

describe.each(readdirSync(FIXTURES))('what was stored in format %s', (name) => {
  const record = async () => JSON.parse(gunzipSync(await readFile(join(FIXTURES, name, 'seen.json.gz'))))

  async function opensWhole(settings = {}) {
    const [{ keys, seen }, server] = [await record(), await scratchServer(settings)]
    expect(await server.run(['restore', join(FIXTURES, name, 'backup.tar.gz')])).toMatchObject({ status: 0 })
    await server.start()
    // A later release may show more, and never less.
    expect(await observe(server.origin, keys)).toMatchObject(seen)
    expect(await resume(server.origin, keys)).toEqual(['Аня 1', 'Борис 0'])
  }

  test('opens whole on PGlite', () => opensWhole())

  test.skipIf(lacks('initdb'))('opens whole on PostgreSQL', async () => {
    const postgres = await startPostgres()
    onTestFinished(postgres.close)
    await opensWhole({ DATABASE_URL: postgres.url })
  })

  test("is in a folder that today's PGlite can open", async () => {
    expect(await pgliteMajor()).toBe((await record()).pglite)
  })
})
