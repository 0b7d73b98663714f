// Other people's programs, which read our files back: poppler and LibreOffice. CI has both.
import { execFile, spawnSync } from 'node:child_process'
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'

const isInstalled = (program: string) => spawnSync('which', [program]).status === 0

export const hasPoppler = isInstalled('pdftotext')
export const hasOffice = isInstalled('soffice')

/** Runs a program beside a file of this name. Gives what it printed, and the files that it wrote to `out`. */
async function runOn(name: string, file: Uint8Array, command: (folder: string) => string[]) {
  const cwd = await mkdtemp(join(tmpdir(), 'rostra-reader-'))
  try {
    await writeFile(join(cwd, name), file)
    const [program = '', ...args] = command(cwd)
    const { stdout } = await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 28 })
    const written = (await readdir(cwd, { recursive: true })).filter((each) => /^out.*\.\w+$/.test(each))
    const files = await Promise.all(written.sort().map((each) => readFile(join(cwd, each))))
    return { stdout, files }
  } finally {
    await rm(cwd, { recursive: true, force: true })
  }
}

/** What a poppler tool such as `pdffonts` prints about a PDF. */
export async function poppler(pdf: Uint8Array, tool: string, ...options: string[]): Promise<string> {
  const rest = tool === 'pdftotext' ? ['in.pdf', '-'] : ['in.pdf']
  return (await runOn('in.pdf', pdf, () => [tool, ...options, ...rest])).stdout
}

/** Each page's text. */
export async function pdfTexts(pdf: Uint8Array, ...options: string[]): Promise<string[]> {
  return (await poppler(pdf, 'pdftotext', ...options)).split('\f').slice(0, -1)
}

/** Each page as a PNG. */
export async function pdfPictures(pdf: Uint8Array, width = 1280): Promise<Buffer[]> {
  const size = ['-scale-to-x', String(width), '-scale-to-y', '-1']
  return (await runOn('in.pdf', pdf, () => ['pdftoppm', '-png', ...size, 'in.pdf', 'out'])).files
}

/** Has LibreOffice open a file and save it in another format. `target` is its `--convert-to`. */
export async function convert(file: Uint8Array, extension: string, target: string): Promise<Buffer[]> {
  const name = `in.${extension}`
  const { files, stdout } = await runOn(name, file, (folder) => [
    ...['soffice', `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`, '--headless'],
    ...['--convert-to', target, '--outdir', 'out', name],
  ])
  if (files.length === 0) throw new Error(`LibreOffice could not open the file: ${stdout}`)
  return files
}
