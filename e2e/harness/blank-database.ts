// Creating a PGlite database takes seconds, and so does migrating it. So a test run makes one without tables and one
// with empty tables, and each server copies either.
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { MIGRATIONS } from '#api-server/platform/database.ts'
import { openPglite } from '#api-server/platform/pglite.ts'

export default async function setUp(): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'rostra-blank-'))
  await mkdir(join(folder, 'bare'))
  await (await PGlite.create(join(folder, 'bare/db'))).close()
  await cp(join(folder, 'bare'), join(folder, 'migrated'), { recursive: true })
  const database = await openPglite(join(folder, 'migrated'))
  await database.migrate(MIGRATIONS).finally(database.close)
  process.env.BLANK_DATA_DIRS = folder
  return () => rm(folder, { recursive: true, force: true })
}

export async function newDataDir(kind: 'bare' | 'migrated' = 'migrated'): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'rostra-test-'))
  const { BLANK_DATA_DIRS } = process.env
  if (BLANK_DATA_DIRS) await cp(join(BLANK_DATA_DIRS, kind), folder, { recursive: true })
  return folder
}
