// No Docker engine is needed: `docker-compose config` only reads the file.
import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { readConfig } from '#api-server/platform/config.ts'
import { packagePath } from '#api-server/platform/package-root.ts'
import { find, lacks } from '../cluster/programs.ts'

const REQUIRED = {
  PUBLIC_URL: 'https://quiz.example.org',
  POSTGRES_PASSWORD: 'a'.repeat(48),
  REDIS_PASSWORD: 'b'.repeat(48),
}

function compose(settings) {
  const cwd = mkdtempSync(join(tmpdir(), 'rostra-compose-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  copyFileSync(packagePath('docker-compose.yml'), join(cwd, 'docker-compose.yml'))
  writeFileSync(
    join(cwd, '.env'),
    Object.entries(settings)
      .map((entry) => entry.join('='))
      .join('\n'),
  )
  return spawnSync(find('docker-compose'), ['config', '--format', 'json'], {
    cwd,
    env: { HOME: cwd },
    encoding: 'utf8',
  })
}

describe.skipIf(lacks('docker-compose'))('docker-compose.yml', () => {
  test.each(Object.keys(REQUIRED))('has no default for %s', (name) => {
    const { status, stderr } = compose({ ...REQUIRED, [name]: '' })
    expect([status === 0, stderr]).toEqual([false, expect.stringContaining(name)])
  })

  test('gives both nodes settings that they take, checks the health of all, and publishes only the proxy', () => {
    const { services } = JSON.parse(compose({ ...REQUIRED, SIGNUP: 'closed' }).stdout)
    const having = (field) =>
      Object.keys(services)
        .filter((name) => services[name][field])
        .sort()
    expect(having('healthcheck')).toEqual(['app1', 'app2', 'postgres', 'proxy', 'redis'])
    expect(having('ports')).toEqual(['proxy'])
    for (const name of ['app1', 'app2']) {
      const config = readConfig(services[name].environment)
      expect(config).toMatchObject({
        signUpOpen: false,
        banner: false,
        warnings: [],
        redisUrl: expect.any(String),
      })
      expect(services[name].volumes).toMatchObject([{ source: 'files', target: config.dataDir }])
      expect(readFileSync(packagePath('deploy/nginx/nodes.conf'), 'utf8')).toContain(
        `server ${name}:${config.port} `,
      )
    }
    expect(readFileSync(packagePath('deploy/nginx/listen.conf'), 'utf8')).toContain(
      `listen ${services.proxy.ports[0].target} `,
    )
  })
})
