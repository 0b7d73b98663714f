// How like LibreOffice's rendering of a PPTX our import of it looks. `docs/performance.md` has the method.
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import sharp from 'sharp'
import { createBitmap } from '#api-server/export/canvas/bitmap.ts'
import { createHost } from '#api-server/export/canvas/host.ts'
import { decodePicture } from '#api-server/export/canvas/picture.ts'
import type { StoredPicture } from '#api-server/export/sources.ts'
import { paintSlide } from '#render/paint-slide.ts'
import type { Picture } from '#render/painter.ts'
import { DEFAULT_LOOK } from '#schema/design/look.ts'
import { fitted, type Size, SLIDE_SIZE } from '#schema/elements/frame.ts'
import { parseElement } from '#schema/elements/registry.ts'
import { corpus, readImport } from '../harness/importing.ts'
import { convert, pdfPictures } from '../harness/readers.ts'

const WITH_HIDDEN = 'pdf:impress_pdf_Export:{"ExportHiddenSlides":{"type":"boolean","value":"true"}}'
/** Both pictures are scaled to this width, at which a letter is a few pixels and smoothing does not count. */
const WIDTH = 320
const WINDOW = 8
/** A window that varies less than this in both pictures is bare background. */
const BARE = 25

/** Structural similarity, over the windows in which either picture shows something. 1 is the same picture. */
async function likeness(one: Uint8Array, other: Uint8Array, page: Size): Promise<number> {
  const height = Math.round((WIDTH * page.height) / page.width)
  const pixelsOf = (png: Uint8Array) =>
    sharp(png).removeAlpha().resize(WIDTH, height, { fit: 'fill' }).raw().toBuffer()
  const [ours, theirs] = [await pixelsOf(one), await pixelsOf(other)]
  const scores: number[] = []
  for (let top = 0; top + WINDOW <= height; top += WINDOW / 2)
    for (let left = 0; left + WINDOW <= WIDTH; left += WINDOW / 2)
      for (const channel of [0, 1, 2]) {
        const offsets = Array.from(
          { length: WINDOW ** 2 },
          (_, at) => ((top + (at >> 3)) * WIDTH + left + (at & 7)) * 3 + channel,
        )
        const mean = (of: (a: number, b: number) => number) =>
          offsets.reduce((sum, at) => sum + of(ours[at] ?? 0, theirs[at] ?? 0), 0) / offsets.length
        const [meanA, meanB] = [mean((a) => a), mean((_, b) => b)]
        const variance = mean((a, b) => (a - meanA) ** 2 + (b - meanB) ** 2)
        const covariance = mean((a, b) => (a - meanA) * (b - meanB))
        if (variance < BARE && Math.abs(meanA - meanB) < 8) continue
        const light = (2 * meanA * meanB + 6.5) / (meanA ** 2 + meanB ** 2 + 6.5)
        scores.push((light * (2 * covariance + 58.5)) / (variance + 58.5))
      }
  return scores.length > 0 ? average(scores) : 1
}

const average = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length

async function paintAll(file: Uint8Array): Promise<Uint8Array[]> {
  const { slides, pictures: stored, deck } = await readImport(file, { language: 'en' })
  const pictures = new Map<string, Picture>()
  for (const [id, content] of stored) {
    const picture = await decodePicture({ content } as StoredPicture)
    if (picture) pictures.set(id, picture)
  }
  const host = createHost('en', pictures)
  return Promise.all(
    slides.map(({ background = null, elements = [] }) => {
      const { context, png } = createBitmap(SLIDE_SIZE)
      const look = { ...DEFAULT_LOOK, theme: deck.theme ?? DEFAULT_LOOK.theme, background }
      paintSlide(
        context,
        host,
        { look, elements: elements.map((each) => parseElement(each)) },
        SLIDE_SIZE.width,
      )
      return png()
    }),
  )
}

async function compare(name: string, file: Uint8Array, out: string | undefined): Promise<number[]> {
  const [pdf = Buffer.alloc(0)] = await convert(file, 'pptx', WITH_HIDDEN)
  const [pages, slides] = [await pdfPictures(pdf), await paintAll(file)]
  if (pages.length !== slides.length)
    throw new Error(`${name}: ${slides.length} slides, but ${pages.length} pages`)
  const scores: number[] = []
  for (const [at, page] of pages.entries()) {
    const size = fitted(await sharp(page).metadata(), SLIDE_SIZE)
    const [width, height] = [Math.round(size.width), Math.round(size.height)]
    const area = {
      left: (SLIDE_SIZE.width - width) >> 1,
      top: (SLIDE_SIZE.height - height) >> 1,
      width,
      height,
    }
    const score = await likeness(await sharp(slides[at]).extract(area).toBuffer(), page, size)
    scores.push(score)
    if (!out) continue
    const theirs = await sharp(page).resize(width, height, { fit: 'fill' }).toBuffer()
    const pair = sharp({
      create: { ...SLIDE_SIZE, width: width + 16 + SLIDE_SIZE.width, channels: 3, background: 'grey' },
    })
    const both = pair.composite([
      { input: theirs, left: 0, top: area.top },
      { input: Buffer.from(slides[at] ?? []), left: width + 16, top: 0 },
    ])
    await writeFile(
      join(out, `${basename(name, '.pptx')}-${String(at + 1).padStart(2, '0')}.png`),
      await both.png().toBuffer(),
    )
  }
  return scores
}

/** LibreOffice gets our fonts beside the system's, so that Arial, Calibri and Times have their true widths there too. */
async function shareFonts(folder: string): Promise<void> {
  const fonts = join(import.meta.dirname, '../../node_modules/@expo-google-fonts')
  const settings = `<include>/etc/fonts/fonts.conf</include><dir>${fonts}</dir><cachedir>${folder}</cachedir>`
  process.env.FONTCONFIG_FILE = join(folder, 'fonts.conf')
  await writeFile(process.env.FONTCONFIG_FILE, `<fontconfig>${settings}</fontconfig>`)
}

const { values, positionals } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true })
const files =
  positionals.length > 0 ? positionals.map((file) => ({ file, read: () => readFile(file) })) : corpus('pptx')
if (files.length === 0) throw new Error('Name some PPTX files, or set CORPUS_DIR')
if (values.out) await mkdir(values.out, { recursive: true })

const scratch = await mkdtemp(join(tmpdir(), 'rostra-fonts-'))
await shareFonts(scratch)
const all: number[] = []
for (const { file, read } of files) {
  const scores = await compare(file, await read(), values.out)
  all.push(...scores)
  console.log(
    `${average(scores).toFixed(3)}  ${basename(file)}: ${scores.map((score) => score.toFixed(2)).join(' ')}`,
  )
}
await rm(scratch, { recursive: true })
console.log(
  `Similarity: ${average(all).toFixed(3)} over ${all.length} slides; the least is ${Math.min(...all).toFixed(3)}`,
)
