import { execFile } from 'node:child_process'
import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { packagePath } from '#api-server/platform/package-root.ts'
import { exportDeck } from '#schema/api/exports.ts'
import manifest from '../../package.json' with { type: 'json' }
import { createAccount } from '../harness/api.ts'
import { createEveryElement } from '../harness/every-element.ts'
import { exportFile } from '../harness/exports.ts'
import { held, SUMS } from '../harness/lesson.ts'
import { scratchServer } from '../operations/scratch-server.ts'

const ROOT = packagePath('')
/** As in a user's own shell, and not inside a script of this package. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|VITEST)/.test(name),
  ),
)
const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout.trim()

async function packed(folder) {
  await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)
  return join(folder, (await readdir(folder))[0])
}
const lastCommit = async () => `git+${pathToFileURL(ROOT)}#${await run(ROOT, 'git', 'rev-parse', 'HEAD')}`

test.concurrent.for([
  ['the file that `npm pack` makes', packed, ['--global'], 'bin/rostra'],
  ['a git URL', lastCommit, [], 'node_modules/.bin/rostra'],
])(
  '%s installs elsewhere, and runs as `rostra`',
  async ([_name, sourceIn, flags, bin], { onTestFinished }) => {
    const folder = await mkdtemp(join(tmpdir(), 'rostra-install-'))
    onTestFinished(() => rm(folder, { recursive: true, force: true }))
    await run(
      folder,
      'npm',
      'install',
      ...flags,
      '--prefix',
      folder,
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
      await sourceIn(folder),
    )
    expect(await run(folder, join(folder, bin), 'version')).toBe(manifest.version)
    expect(await realpath(join(folder, bin))).toContain(await realpath(folder))

    const server = Object.assign(await scratchServer({}, onTestFinished), { command: join(folder, bin) })
    await server.start()
    const [, script] = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(server.origin)).text())
    expect(await (await fetch(server.origin + script)).text()).toContain('import')
    const owner = await createAccount(server.origin)
    await held(owner, await owner.createDeck(SUMS), ['Аня'], ['4'])
    // A worker thread, the native modules and the fonts.
    const body = { presentation_id: await createEveryElement(owner), type: 'PDF' }
    expect((await exportFile(owner, exportDeck, { body })).content.subarray(0, 5).toString()).toBe('%PDF-')
    expect(await server.run(['backup', 'backup.tar.gz'])).toMatchObject({ status: 0 })
  },
)
