// Creating a PGlite database takes seconds, so a test run makes one without tables, and each server copies it.
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'

export default async function setUp(): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'rostra-blank-'))
  await (await PGlite.create(join(folder, 'db'))).close()
  process.env.BLANK_DATA_DIR = folder
  return () => rm(folder, { recursive: true, force: true })
}

export async function newDataDir(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'rostra-test-'))
  if (process.env.BLANK_DATA_DIR) await cp(process.env.BLANK_DATA_DIR, folder, { recursive: true })
  return folder
}
