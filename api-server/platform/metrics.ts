// Prometheus metrics, on a port of their own, so that no rule in a proxy is needed to keep them private.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { sql } from 'drizzle-orm'
import type { FastifyInstance } from 'fastify'
import type { Meter } from '#collab-server/services.ts'
import { rowsOf } from '#schema/db/database.ts'
import type { Services } from '../services.ts'
import { type Config, StartError } from './config.ts'

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10]

interface Metrics {
  meter: Meter
  /** The result stops it. */
  serve(services: Services): Promise<() => unknown>
}

export async function createMetrics({ metrics: address }: Config, app: FastifyInstance): Promise<Metrics> {
  if (!address) return { meter: { commit: (_of, committing) => committing }, serve: async () => () => {} }
  const { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } = await import('prom-client')
  const register = new Registry()
  collectDefaultMetrics({ register })
  const named = (name: string, help: string, ...labelNames: string[]) => ({
    ...{ name: `rostra_${name}`, help, labelNames },
    registers: [register],
  })
  const calls = new Histogram({
    ...named('call_seconds', 'HTTP calls', 'method', 'route', 'status'),
    buckets: SECONDS,
  })
  const commits = new Histogram({
    ...named('commit_seconds', 'Commits of live batches and deck updates', 'of'),
    buckets: SECONDS,
  })
  const failures = new Counter(named('commit_failures_total', 'Commits that failed', 'of'))
  const gauges = {
    rooms: new Gauge(named('rooms', 'Live rooms loaded on this node')),
    phones: new Gauge(named('phones', "Participants' sockets on this node")),
    editors: new Gauge(named('editors', "Editors' sockets on this node")),
    bus: new Gauge(named('bus_up', '0 while Redis is out of reach')),
    database: new Gauge(named('database_up', '0 while the database is out of reach')),
    jobs: new Gauge(
      named('jobs', 'Jobs of all nodes that wait, run or have lately failed', 'queue', 'state'),
    ),
  }
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    calls.observe({ method, route: routeOptions.url ?? 'page', status: statusCode }, elapsedTime / 1000)
  })

  async function read({ db, bus, sockets }: Services): Promise<string> {
    const counts = sockets()
    for (const name of ['rooms', 'phones', 'editors'] as const) gauges[name].set(counts[name])
    gauges.bus.set(Number(bus.reach() !== 'cut'))
    const jobs = await rowsOf<{ queue: string; state: string; count: number }>(
      db,
      sql`select name as queue, state::text, count(*)::int from pgboss.job where state <> 'completed' group by 1, 2`,
    ).catch(() => undefined)
    gauges.database.set(Number(jobs !== undefined))
    gauges.jobs.reset()
    for (const { count, ...labels } of jobs ?? []) gauges.jobs.set(labels, count)
    return register.metrics()
  }

  return {
    meter: {
      async commit(of, committing) {
        const stop = commits.startTimer({ of })
        const result = await committing.catch((error: unknown) => {
          failures.inc({ of })
          throw error
        })
        stop()
        return result
      },
    },
    async serve(services) {
      const server = createServer((request, response) => {
        if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end()
        read(services).then(
          (text) => response.writeHead(200, { 'content-type': register.contentType }).end(text),
          () => response.writeHead(500).end(),
        )
      })
      await once(server.listen(address), 'listening').catch((error: Error) => {
        throw new StartError(`Cannot listen with METRICS_HOST and METRICS_PORT: ${error.message}`)
      })
      return () => server.close().closeAllConnections()
    },
  }
}
