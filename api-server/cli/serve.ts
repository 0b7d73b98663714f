import { operatorLink } from '../auth/operator.ts'
import { readConfig } from '../platform/config.ts'
import { startServer } from '../server.ts'

/** A stop that hangs, as on a database that has gone silent, ends the process anyway. Nothing acknowledged is lost. */
const STOP_MS = 30_000

export async function serve(): Promise<void> {
  const config = readConfig(process.env)
  for (const warning of config.banner ? config.warnings : []) console.warn(`Warning: ${warning}`)
  const { services, close } = await startServer(config, console.log)

  // A library's forgotten promise must not end every room.
  process.on('unhandledRejection', (err) => services.log.error({ err }, 'A promise failed unattended'))
  let closing = false
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      // Under npm, one Ctrl+C arrives twice.
      if (closing) return
      closing = true
      services.log.info({ signal }, 'Rostra is stopping')
      setTimeout(() => process.exit(1), config.drainMs + STOP_MS)
      close().then(
        () => process.exit(),
        (err: unknown) => {
          services.log.error({ err }, 'The stop failed')
          process.exit(1)
        },
      )
    })
  }

  if (!config.banner) {
    for (const warning of config.warnings) services.log.warn({}, warning)
    services.log.info({ roles: [...config.roles], port: config.port }, 'Rostra is running')
    return
  }
  const { local, lan } = services.addresses()
  const link = await operatorLink(services)
  const lines = [
    '',
    'Rostra is running.',
    '',
    `  Local:    ${local}`,
    ...lan.map((address) => `  Network:  ${address}`),
  ]
  if (config.publicUrl) lines.push(`  Public:   ${config.publicUrl}`)
  else if (lan.length === 0) lines.push('  Network:  none, so phones cannot join. Check the Wi-Fi and HOST.')
  if (link) lines.push('', 'This server has no operator yet. Open this link once to become it:', `  ${link}`)
  console.log([...lines, ''].join('\n'))
}
