import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'
import { Caller } from '../harness/api.ts'
import { freePort, ServerProcess } from '../harness/server-process.ts'
import { startNginx, startPostgres, startRedis } from './programs.ts'

export const PROGRAMS = ['initdb', 'postgres', 'redis-server', 'nginx']

/** The same account, calling one node directly. */
export const at = ({ origin }, account) =>
  Object.assign(new Caller(origin, account.accessToken), { user: account.user })

/**
 * Two built nodes behind nginx, on a PostgreSQL and a Redis of their own. They share no folder. `open` is for
 * `beforeAll`; everything ends with the suite.
 */
export function testCluster(nodeArguments: string[] = []) {
  const closers = []
  afterAll(async () => {
    for (const close of closers.reverse()) await close()
  })
  function kept(program) {
    closers.push(program.close)
    return program
  }

  const cluster = {
    ...{ origin: '', settings: {}, nodes: [], postgres: undefined, redis: undefined, nginx: undefined },
    kept,
    /** One more node, not started, and not behind the proxy. */
    async newNode(changes = {}) {
      const DATA_DIR = await mkdtemp(join(tmpdir(), 'rostra-node-'))
      const [PORT, METRICS_PORT] = [String(await freePort()), String(await freePort())]
      const node = new ServerProcess(
        { ...cluster.settings, PORT, METRICS_PORT, DATA_DIR, ...changes },
        nodeArguments,
      )
      closers.push(async () => {
        await node.stop('SIGKILL')
        await rm(DATA_DIR, { recursive: true, force: true })
      })
      const metrics = async () => (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text()
      return Object.assign(node, {
        ...{ PORT, DATA_DIR, metrics },
        gauge: async (name: string) =>
          Number(new RegExp(`^rostra_${name} (\\S+)`, 'm').exec(await metrics())[1]),
      })
    },
    async open(settings = {}) {
      const port = await freePort()
      cluster.origin = `http://127.0.0.1:${port}`
      cluster.postgres = kept(await startPostgres())
      cluster.redis = kept(await startRedis())
      cluster.settings = {
        ...{ DATABASE_URL: cluster.postgres.url, REDIS_URL: cluster.redis.url, PUBLIC_URL: cluster.origin },
        ...{ TRUSTED_PROXIES: '127.0.0.1', BANNER: 'off', LOG_LEVEL: 'debug', ...settings },
      }
      cluster.nodes = [await cluster.newNode(), await cluster.newNode()]
      // At once, on an empty database.
      await Promise.all(cluster.nodes.map((node) => node.start()))
      cluster.nginx = kept(
        await startNginx(
          port,
          cluster.nodes.map(({ PORT }) => PORT),
        ),
      )
    },
  }
  return cluster
}
