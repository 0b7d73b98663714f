import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { packagePath } from '#api-server/platform/package-root.ts'
import { getImport, startImport } from '#schema/api/imports.ts'
import { createAccount } from '../harness/api.ts'
import { contentOf, odpOf, page, title } from '../harness/odp-files.ts'
import { pdfOf, written } from '../harness/pdf-files.ts'
import { hasOffice } from '../harness/readers.ts'
import { scratchServer } from './scratch-server.ts'

/** An id with no account, as a container's often is. Whoever is not root runs the server as themselves. */
const USER = process.getuid?.() === 0 ? { uid: 54_321, gid: 54_321 } : undefined
const mayRun = spawnSync(process.execPath, ['--check', packagePath('scripts/start.js')], USER).status === 0

// Node itself may be under root's home, where no other user can run it.
test.runIf(mayRun)(
  'a user who is not root and has no home imports, with or without a temporary folder',
  async () => {
    const server = await scratchServer({ HOME: '/nonexistent', PATH: process.env.PATH })
    if (USER) spawnSync('chown', ['-R', `${USER.uid}:${USER.gid}`, server.DATA_DIR])
    server.user = USER
    await server.start()
    const owner = await createAccount(server.origin)
    async function imported(name, content) {
      const { generationUuid } = await owner.call(startImport, { query: {}, file: new File([content], name) })
      const status = () => owner.call(getImport, { query: { generation_uuid: generationUuid } })
      await expect.poll(async () => (await status()).status, { timeout: 90_000 }).not.toBe('pending')
      const { imported, error, simplified } = await status()
      expect([error, imported]).toEqual([null, 1])
      return simplified[0]?.code
    }
    const odp = odpOf(contentOf(page(title('Планеты'))))
    expect(await imported('slides.odp', odp)).toBe(hasOffice ? 'office_converted' : 'office_missing')

    await server.stop()
    await server.start({ TMPDIR: '/nonexistent' })
    expect(await imported('slides.odp', odp)).toBe(hasOffice ? 'office_failed' : 'office_missing')
    await imported('slides.pdf', pdfOf([{ content: written('Planets') }]))
  },
)
