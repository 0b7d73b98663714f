// `-` in place of a file's name is standard output or input, so messages go to standard error.
import { createWriteStream, existsSync, openSync, rmSync } from 'node:fs'
import { open, rename } from 'node:fs/promises'
import type { Writable } from 'node:stream'
import { restoreBackup } from '../backup/restore-backup.ts'
import { writeBackup } from '../backup/write-backup.ts'
import { readConfig, StartError } from '../platform/config.ts'

const amounts = (rows: number, files: number) => `${rows} rows and ${files} ${files === 1 ? 'file' : 'files'}`

function fileIn(args: string[], usage: string): string {
  const [file, ...more] = args
  if (!file || more.length > 0 || file.startsWith('--')) throw new StartError(`Usage: rostra ${usage}`)
  return file
}

const explain = (file: string, verb: string) => (error: Error) => {
  throw 'syscall' in error ? new StartError(`${file} cannot be ${verb}: ${error.message}`) : error
}

/** Opens it synchronously: an open still under way at exit would make the file after its removal. */
async function createDraft(path: string): Promise<Writable> {
  process.on('exit', () => rmSync(path, { force: true }))
  return createWriteStream(path, { fd: openSync(path, 'w', 0o600), flush: true })
}

export async function backUp(args: string[]): Promise<void> {
  const [file, config] = [fileIn(args, 'backup FILE'), readConfig(process.env)]
  if (file !== '-' && existsSync(file)) throw new StartError(`${file} exists already. Name a new file.`)
  // Under another name until it is whole. It holds password hashes and the signing secret.
  const draft = `${file}.${process.pid}.part`
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))
  const destination = file === '-' ? process.stdout : await createDraft(draft).catch(explain(file, 'made'))
  const warn = (message: string) => console.error(`Warning: ${message}`)
  const { rows, files } = await writeBackup(config, destination, warn).catch(explain(file, 'made'))
  if (file !== '-') await rename(draft, file)
  console.error(`Backed up ${amounts(rows, files)}.`)
}

export async function restore(args: string[]): Promise<void> {
  const names = args.filter((each) => each !== '--replace')
  const [file, config] = [fileIn(names, 'restore FILE [--replace]'), readConfig(process.env)]
  const source =
    file === '-' ? process.stdin : (await open(file).catch(explain(file, 'read'))).createReadStream()
  const { rows, files, createdAt } = await restoreBackup(config, source, names.length < args.length)
  console.error(`Restored ${amounts(rows, files)}, as of ${createdAt}.`)
}
