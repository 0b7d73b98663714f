// Makes a clone ready to run. It has only Node to rely on, and does nothing when nothing has changed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..')
const SOURCES = ['schema', 'render', 'collab-server', 'api-server', 'web']

const read = (path) => (existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : '')
const digest = (text) => createHash('sha256').update(text).digest('hex')

/** Runs a command in the project's root, and ends this process if it fails. */
function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options })
  if (error) console.error(error.message)
  if (status !== 0) process.exit(status ?? 1)
}

/** Runs a package's own script with this Node. */
export function runPackage(script, args, options) {
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], options)
}

function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major > 20 || (major === 20 && minor >= 19)) return
  console.error(`Rostra needs Node 20.19 or newer, and this is ${process.versions.node}.`)
  process.exit(1)
}

/** Whether npm's own record of what it installed has every package of the lockfile. */
function isInstalled() {
  const installed = JSON.parse(read('node_modules/.package-lock.json') || '{}').packages ?? {}
  return Object.entries(JSON.parse(read('package-lock.json')).packages).every(
    ([path, wanted]) =>
      path === '' || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  )
}

export function install() {
  checkNode()
  if (isInstalled()) return
  console.error('Installing packages...')
  // To standard error: a benchmark's standard output is read by programs.
  const options = { shell: process.platform === 'win32', stdio: ['ignore', 2, 2] }
  // `prepare` comes here too, also inside `npm install --global` from a git URL. No package needs its own scripts.
  run(
    'npm',
    [
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--global=false',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ],
    options,
  )
}

function sourceStamp() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  )
  const stamps = [...files, 'vite.config.ts', 'package.json', 'package-lock.json']
    .filter((path) => !path.endsWith('.test.ts') && statSync(join(ROOT, path)).isFile())
    .sort()
    .map((path) => `${path} ${digest(read(path))}`)
  return digest(stamps.join('\n'))
}

export function build() {
  checkNode()
  const stamp = sourceStamp()
  const isBuilt = read('dist/stamp') === stamp
  // After `npm ci --omit=dev`, the tools for building are wanted only if there is something to build.
  if (!(isBuilt && process.env.npm_lifecycle_event === 'prepare')) install()
  if (isBuilt) return
  console.error('Building...')
  const options = { env: { ...process.env, NODE_ENV: 'production' }, stdio: ['ignore', 2, 2] }
  for (const mode of ['production', 'server']) {
    runPackage('vite/bin/vite.js', ['build', '--mode', mode, '--logLevel', 'warn'], options)
  }
  chmodSync(join(ROOT, 'dist/server/rostra.js'), 0o755)
  writeFileSync(join(ROOT, 'dist/stamp'), stamp)
}
