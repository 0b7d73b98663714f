// The real servers that Rostra runs beside, each a child process on loopback with a folder of its own.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { chmod, chown, copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AwsClient } from 'aws4fetch'
import postgres from 'postgres'
import { packagePath } from '#api-server/platform/package-root.ts'
import { freePort } from '../harness/server-process.ts'

const DEBIAN_POSTGRES = '/usr/lib/postgresql'
const FOLDERS = [
  ...(process.env.PATH ?? '').split(delimiter),
  '/usr/sbin',
  ...(existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []).map((version) =>
    join(DEBIAN_POSTGRES, version, 'bin'),
  ),
]
/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {}

export const find = (name: string) =>
  FOLDERS.map((folder) => join(folder, name)).find((path) => existsSync(path))

/** For `skipIf`. In CI a missing program is a failure. */
export function lacks(...names: string[]): boolean {
  const missing = names.filter((name) => !find(name))
  if (missing.length > 0 && process.env.REQUIRE_PROGRAMS)
    throw new Error(`Not installed: ${missing.join(', ')}`)
  return missing.length > 0
}

const listens = (port: number) =>
  new Promise((resolve, reject) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy())).on('error', reject)
  })

async function newFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'rostra-program-'))
  if (NOBODY.uid) await chown(folder, NOBODY.uid, NOBODY.gid)
  return folder
}

/** `isUp` rejects until the program serves. */
async function run(
  folder: string,
  name: string,
  args: string[],
  isUp: () => Promise<unknown>,
  { user = {}, endBy = 'SIGTERM' } = {},
) {
  let child: ChildProcess
  const isRunning = () => child.exitCode === null && child.signalCode === null
  const program = {
    output: '',
    async start() {
      child = spawn(find(name), args, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'], ...user })
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (chunk) => (program.output += chunk))
      const isDown = () =>
        isUp().then(
          () => false,
          () => true,
        )
      for (const end = Date.now() + 60_000; await isDown(); await sleep(50))
        if (!isRunning() || Date.now() > end) throw new Error(`${name} did not start:\n${program.output}`)
    },
    signal: (signal: NodeJS.Signals) => child.kill(signal),
    async stop(signal = endBy) {
      if (!isRunning()) return
      child.kill('SIGCONT')
      child.kill(signal)
      await once(child, 'exit')
    },
    async close() {
      await program.stop()
      await rm(folder, { recursive: true, force: true })
    },
  }
  await program.start().catch((error) => program.close().then(() => Promise.reject(error)))
  return program
}

/** `stop('SIGINT')` shuts it down in order, and a plain `stop()` as a crash would. */
export async function startPostgres() {
  const [folder, port] = [await newFolder(), await freePort()]
  const setUp = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync']
  execFileSync(find('initdb'), setUp, { cwd: folder, stdio: 'pipe', ...NOBODY })
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`
  /** On a connection of its own, so that a restart leaves none behind. */
  async function query(text: string, parameters = []) {
    const sql = postgres(url, { max: 1, onnotice: () => {}, connect_timeout: 1 })
    return sql.unsafe(text, parameters).finally(() => sql.end({ timeout: 0 }))
  }
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '']
  const program = await run(folder, 'postgres', args, () => query('select 1'), {
    user: NOBODY,
    endBy: 'SIGQUIT',
  })
  /** For many small reads. */
  const read = postgres(url, { max: 1, onnotice: () => {}, backoff: () => 0.1 })
  const { close } = program
  return Object.assign(program, { url, query, read, close: () => read.end({ timeout: 0 }).then(close) })
}

export async function startRedis() {
  const [port, password] = [await freePort(), randomBytes(12).toString('hex')]
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', password]
  const program = await run(await newFolder(), 'redis-server', args, () => listens(port))
  return Object.assign(program, { url: `redis://:${password}@127.0.0.1:${port}`, password })
}

/** With the configuration that `docker-compose.yml` mounts. Only the addresses differ. */
export async function startNginx(port: number, nodePorts: string[]) {
  const folder = await newFolder()
  await chmod(folder, 0o755)
  const file = join(folder, 'nginx.conf')
  await copyFile(packagePath('deploy/nginx/nginx.conf'), file)
  await writeFile(join(folder, 'listen.conf'), `listen 127.0.0.1:${port} backlog=4096;`)
  await writeFile(
    join(folder, 'nodes.conf'),
    nodePorts.map((each) => `server 127.0.0.1:${each} max_fails=0;`).join('\n'),
  )
  return run(folder, 'nginx', ['-p', folder, '-e', 'stderr', '-c', file], () => listens(port), {
    user: NOBODY,
  })
}

/** SeaweedFS with one bucket, which takes only signed requests. */
export async function startS3() {
  const folder = await newFolder()
  const keys = { accessKeyId: 'rostra', secretAccessKey: randomBytes(16).toString('hex') }
  const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }]
  const identities = [{ name: 'rostra', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }]
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }))
  const [PARTS, ports] = [['master', 'volume', 'filer', 's3'], {}]
  for (const part of PARTS)
    for (const flag of [`${part}.port`, `${part}.port.grpc`]) ports[flag] = await freePort()
  const args = [
    ...[
      'server',
      '-s3',
      '-s3.config=s3.json',
      `-dir=${folder}`,
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      '-s3.ip.bind=127.0.0.1',
    ],
    ...[
      '-master.telemetry=false',
      '-master.volumeSizeLimitMB=64',
      '-master.electionTimeout=200ms',
      '-master.heartbeatInterval=50ms',
    ],
    ...['-s3.port.iceberg=0', `-filer.localSocket=${folder}/filer.sock`, `-s3.localSocket=${folder}/s3.sock`],
    ...Object.entries(ports).map(([flag, port]) => `-${flag}=${port}`),
  ]
  const endpoint = `http://127.0.0.1:${ports['s3.port']}`
  const client = new AwsClient({ ...keys, service: 's3', region: 'us-east-1', retries: 0 })
  async function isUp() {
    await client.fetch(`${endpoint}/files`, { method: 'PUT' })
    if (!(await client.fetch(`${endpoint}/files/ready`, { method: 'PUT', body: 'yes' })).ok)
      throw new Error('Not yet')
  }
  const program = await run(folder, 'weed', args, isUp, { endBy: 'SIGKILL' })
  const settings = {
    ...{ S3_ENDPOINT: endpoint, S3_BUCKET: 'files', S3_PREFIX: 'rostra' },
    ...{ S3_ACCESS_KEY_ID: keys.accessKeyId, S3_SECRET_ACCESS_KEY: keys.secretAccessKey },
  }
  // Wherever its folder is, it puts a socket for each of its parts here.
  const sockets = PARTS.map((part) => `/tmp/seaweedfs-${part}-grpc-${ports[`${part}.port.grpc`]}.sock`)
  const close = () =>
    program.close().then(() => Promise.all(sockets.map((path) => rm(path, { force: true }))))
  return { settings, close }
}
