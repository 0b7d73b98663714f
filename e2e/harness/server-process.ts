import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { packagePath } from '#api-server/platform/package-root.ts'

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await new Promise((resolve) => probe.close(resolve))
  return port
}

export const MOVABLE_CLOCK = ['--import', new URL('./movable-clock.js', import.meta.url).href]

/** The built `rostra` command, as a process of its own on loopback. */
export class ServerProcess {
  readonly origin: string
  /** All that it has printed, over all its starts. */
  output = ''
  child: ChildProcess | undefined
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
    const child = spawn(
      process.execPath,
      [...this.#nodeArguments, packagePath('dist/server/rostra.js'), 'serve'],
      {
        cwd: this.#settings.DATA_DIR,
        env: { SystemRoot: process.env.SystemRoot, HOST: '127.0.0.1', ...this.#settings, ...changes },
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      },
    )
    this.child = child
    return new Promise((resolve, reject) => {
      const collect = (chunk: Buffer) => {
        this.output += chunk
        if (chunk.includes('Rostra is running')) resolve()
      }
      child.stdout?.on('data', collect)
      child.stderr?.on('data', collect)
      child.once('close', (code) => reject(new Error(`The server exited with ${code}:\n${this.output}`)))
    })
  }

  /** Sets its clock ahead of the real one, also for later starts. It needs `MOVABLE_CLOCK`. */
  async setAhead(ms: number): Promise<void> {
    await writeFile(join(this.#settings.DATA_DIR, 'time-ahead'), String(Math.round(ms)))
    if (this.child?.send('move')) await once(this.child, 'message')
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const { child } = this
    if (!child || child.exitCode !== null || child.signalCode !== null) return
    child.kill(signal)
    await once(child, 'exit')
  }
}
