import { operatorLink } from '../auth/operator.ts'
import { readConfig } from '../platform/config.ts'
import { startServer } from '../server.ts'

export async function serve(): Promise<void> {
  const config = readConfig(process.env)
  for (const warning of config.warnings) console.warn(`Warning: ${warning}`)
  const { services, close } = await startServer(config, console.log)

  // A library's forgotten promise must not end every room.
  process.on('unhandledRejection', (err) => services.log.error({ err }, 'A promise failed unattended'))
  let closing = false
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      // Under npm, one Ctrl+C arrives twice.
      if (!closing) void close().finally(() => process.exit())
      closing = true
    })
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
