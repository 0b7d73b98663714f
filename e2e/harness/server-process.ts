import { type ChildProcess, spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { packagePath } from '#api-server/platform/package-root.ts'

/** Below the ports that the system hands out, and a block for each worker: a server that is down keeps its port. */
const PORTS = { from: 20_000, block: 1000 }
const WORKER = Number(process.env.VITEST_POOL_ID ?? process.env.TEST_PARALLEL_INDEX ?? 0) % 12
let portsTried = randomInt(PORTS.block)

export async function freePort(): Promise<number> {
  for (let tries = 0; tries < PORTS.block; tries++) {
    const port = PORTS.from + WORKER * PORTS.block + (portsTried++ % PORTS.block)
    const probe = createServer().listen(port, '127.0.0.1')
    if (!(await once(probe, 'listening').catch(() => null))) continue
    await new Promise((resolve) => probe.close(resolve))
    return port
  }
  throw new Error('No port is free')
}

export const MOVABLE_CLOCK = ['--import', new URL('./movable-clock.js', import.meta.url).href]

/** The built `rostra` command, as a process of its own on loopback. */
export class ServerProcess {
  readonly origin: string
  /** All that it has printed, over all its starts. */
  output = ''
  child: ChildProcess | undefined
  command = packagePath('dist/server/rostra.js')
  /** Who it runs as, if not as the tests do. */
  user: { uid: number; gid: number } | undefined
  readonly #settings: { DATA_DIR: string } & Record<string, string | undefined>
  readonly #nodeArguments: string[]

  constructor(
    settings: { PORT: string; DATA_DIR: string } & Record<string, string | undefined>,
    nodeArguments: string[] = [],
  ) {
    this.origin = `http://127.0.0.1:${settings.PORT}`
    this.#settings = settings
    this.#nodeArguments = nodeArguments
  }

  /** `changes` to its settings hold for this start only. */
  start(changes: Record<string, string> = {}): Promise<void> {
    // In its data folder and with only these settings, so that a developer's own never reach it.
    const child = spawn(process.execPath, [...this.#nodeArguments, this.command, 'serve'], {
      cwd: this.#settings.DATA_DIR,
      env: { SystemRoot: process.env.SystemRoot, HOST: '127.0.0.1', ...this.#settings, ...changes },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      ...this.user,
    })
    this.child = child
    const before = this.output.length
    return new Promise((resolve, reject) => {
      const collect = (chunk: Buffer) => {
        this.output += chunk
        if (chunk.includes('Rostra is running')) resolve()
      }
      child.stdout?.on('data', collect)
      child.stderr?.on('data', collect)
      child.once('close', (code) =>
        reject(new Error(`The server exited with ${code}:\n${this.output.slice(before)}`)),
      )
    })
  }

  /** Sets its clock ahead of the real one, also for later starts. It needs `MOVABLE_CLOCK`. */
  async setAhead(ms: number): Promise<void> {
    await writeFile(join(this.#settings.DATA_DIR, 'time-ahead'), String(Math.round(ms)))
    if (this.child?.send('move')) await once(this.child, 'message')
  }

  /** Runs another of its commands, with the same settings but for `changes`. */
  async run(args: string[], changes: Record<string, string | undefined> = {}, input?: Buffer) {
    const child = spawn(process.execPath, [this.command, ...args], {
      cwd: this.#settings.DATA_DIR,
      env: { SystemRoot: process.env.SystemRoot, HOST: '127.0.0.1', ...this.#settings, ...changes },
    })
    child.stdin.on('error', () => {}).end(input)
    const [stdout, stderr, [status]] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ])
    return { status, stdout, stderr }
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const { child } = this
    if (!child || child.exitCode !== null || child.signalCode !== null) return
    child.kill(signal)
    await once(child, 'exit')
  }
}
