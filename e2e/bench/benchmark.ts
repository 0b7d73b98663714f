import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { freePort, ServerProcess } from '../harness/server-process.ts'

export const round = (value: number, digits = 1) => Number(value.toFixed(digits))

export const percentile = (values: number[], rank: number) =>
  round(values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1] ?? Number.NaN)

/** The value of an option that counts something. Any other ends the program. */
export function countOf(option: string, value: string, most: number): number {
  const count = Number(value)
  if (Number.isInteger(count) && count >= 1 && count <= most) return count
  console.error(`--${option} must be a whole number from 1 to ${most}`)
  process.exit(2)
}

export const PROBE = ['--import', new URL('./usage-probe.js', import.meta.url).href]

setFlagsFromString('--expose-gc')
/** Called between measurements, or the driver's own pause to collect would count as the server's. */
export const collectGarbage: () => void = runInNewContext('gc')

export async function usageOf({ child }: { child?: ChildProcess }) {
  if (!child) throw new Error('The server is not running')
  child.send('usage')
  const [usage] = (await once(child, 'message')) as [
    NodeJS.ResourceUsage & { longestStallMs: number; rssBytes: number; recentPeakBytes: number },
  ]
  return {
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    peakRssMb: usage.maxRSS / 1024,
    rssMb: usage.rssBytes / 2 ** 20,
    /** These two are since the last call. */
    recentPeakRssMb: usage.recentPeakBytes / 2 ** 20,
    longestStallMs: usage.longestStallMs,
  }
}

/** Starts the built server on loopback with a folder of its own, measures it, and prints the figures. */
export async function runBenchmark<Figures extends object>(
  measure: (server: ServerProcess) => Promise<Figures>,
  asJson = false,
) {
  const { DATABASE_URL } = process.env
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'rostra-bench-'))
  const server = new ServerProcess({ PORT: String(await freePort()), DATA_DIR, DATABASE_URL }, PROBE)
  try {
    // Twice, because creating a PGlite database takes far more memory than using one.
    await server.start()
    await server.stop()
    await server.start()
    const figures = { ...(await measure(server)), database: DATABASE_URL ? 'PostgreSQL' : 'PGlite' }
    if (asJson) console.log(JSON.stringify(figures))
    else console.table(figures)
    return figures
  } finally {
    await server.stop()
    await rm(DATA_DIR, { recursive: true, force: true })
  }
}
