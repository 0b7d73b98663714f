import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { sql } from 'drizzle-orm'
import postgres from 'postgres'
import { afterAll, afterEach, beforeAll, onTestFinished, vi } from 'vitest'
import { readConfig } from '#api-server/platform/config.ts'
import { openDatabase } from '#api-server/platform/database.ts'
import { type Server, startServer } from '#api-server/server.ts'
import { Caller, createAccount } from './api.ts'
import { newDataDir } from './blank-database.ts'
import { freePort, ServerProcess } from './server-process.ts'

type Settings = Record<string, string>

async function administer(statement: string): Promise<void> {
  const admin = postgres(process.env.TEST_DATABASE_URL ?? '', { onnotice: () => {} })
  await admin.unsafe(statement)
  await admin.end()
}

/** Settings for a server with a port, a folder and a database of its own, which go when the file's tests end. */
async function newPlace(stopServer: () => Promise<void>) {
  const name = `rostra_${randomUUID().replaceAll('-', '')}`
  const { TEST_DATABASE_URL } = process.env
  const DATA_DIR = await newDataDir()
  if (TEST_DATABASE_URL) await administer(`create database ${name}`)
  afterAll(async () => {
    await stopServer()
    await rm(DATA_DIR, { recursive: true, force: true })
    if (TEST_DATABASE_URL) await administer(`drop database ${name} with (force)`)
  })
  const DATABASE_URL = TEST_DATABASE_URL && new URL(`/${name}`, TEST_DATABASE_URL).href
  return { HOST: '127.0.0.1', PORT: String(await freePort()), LOG_LEVEL: 'silent', DATA_DIR, DATABASE_URL }
}

/** A migrated database with no server on it, for the tests of one file. */
export async function testDatabase() {
  const database = await openDatabase(readConfig(await newPlace(() => database.close())))
  return database
}

/** The built server as a process, for the tests of one file. */
export async function testProcess(more: Settings = {}) {
  const settings = { ...(await newPlace(() => server.stop())), ...more }
  const server = new ServerProcess(settings)
  beforeAll(() => server.start())
  return { server, settings }
}

/** A real server in this process, for the tests of one file. */
export async function testServer(settings: Settings = {}) {
  let running: Server
  const place = await newPlace(() => running?.close())
  const start = async (changes: Settings = {}) => {
    running = await startServer(readConfig({ ...place, ...settings, ...changes }), () => {})
  }
  beforeAll(() => start())
  afterEach(() => vi.restoreAllMocks())

  const origin = `http://127.0.0.1:${place.PORT}`
  return {
    origin,
    get services() {
      return running.services
    },
    guest: new Caller(origin),
    account: (name?: string) => createAccount(origin, name),
    /** A second node on the same PostgreSQL database. Nothing that either publishes reaches the other. */
    async secondNode() {
      const node = await startServer(readConfig({ ...place, PORT: '0' }), () => {})
      onTestFinished(node.close)
      return node.services.addresses().local
    },
    start,
    stop: () => running.close(),
    async restart(changes?: Settings) {
      await running.close()
      await start(changes)
    },
    /** Moves the server's clock on, until the test ends. */
    travel(ms: number) {
      const { clock } = running.services
      const offset = clock.now() - Date.now() + ms
      vi.spyOn(clock, 'now').mockImplementation(() => Date.now() + offset)
    },
    /** Makes every statement on a table fail while `during` runs. */
    async withBrokenTable(table: string, during: () => Promise<unknown>) {
      const { db } = running.services
      await db.execute(sql.raw(`alter table ${table} rename to broken`))
      try {
        await during()
      } finally {
        await db.execute(sql.raw(`alter table broken rename to ${table}`))
      }
    },
  }
}
