#!/usr/bin/env node
import { existsSync } from 'node:fs'
import manifest from '../../package.json' with { type: 'json' }
import { readConfig, StartError } from '../platform/config.ts'
import { withoutParameters } from '../platform/logging.ts'
import { checkAi } from './ai-check.ts'
import { backUp, restore } from './backup.ts'
import { printOperatorLink } from './operator-link.ts'
import { serve } from './serve.ts'

const COMMANDS: Record<string, { takes?: string; summary: string; run(args: string[]): unknown }> = {
  serve: { summary: 'Migrate the database and serve everything on one port (the default)', run: serve },
  backup: {
    takes: 'FILE',
    summary: 'Save the database and the files in one file, while serving or not',
    run: backUp,
  },
  restore: {
    takes: 'FILE [--replace]',
    summary: 'Load a backup into the database that is set up',
    run: restore,
  },
  'operator-link': { summary: 'Print the link that makes someone the operator', run: printOperatorLink },
  'ai-check': {
    summary: 'Try the AI and picture services that are set up, and say what works',
    async run() {
      if (!(await checkAi(readConfig(process.env), console.log))) process.exitCode = 1
    },
  },
  version: { summary: 'Print the version', run: () => console.log(manifest.version) },
  help: { summary: 'Print this list', run: () => console.log(usage()) },
}

function usage(): string {
  const rows = Object.entries(COMMANDS).map(
    ([name, { takes = '', summary }]) => `  ${`${name} ${takes}`.padEnd(26)}${summary}`,
  )
  return [
    'Usage: rostra [command]',
    '',
    ...rows,
    '',
    'Settings come from the environment and from ./.env.',
  ].join('\n')
}

const name = (process.argv[2] ?? 'serve').replace(/^--/, '')
try {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (!command) throw new StartError(`Unknown command: ${name}\n\n${usage()}`)
  if (existsSync('.env')) process.loadEnvFile('.env')
  await command.run(process.argv.slice(3))
} catch (error) {
  // The stack alone: a driver's error also carries its statement's values.
  const stack = error instanceof Error ? withoutParameters(error).stack : error
  console.error(error instanceof StartError ? error.message : stack)
  process.exit(1)
}
