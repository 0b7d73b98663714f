import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { JPEG, PNG, SAMPLE_ENTRIES, sampleFile } from '#e2e/harness/deck-files.ts'
import { readImport } from '#e2e/harness/importing.ts'
import { importLimitOf } from '#schema/import/file-head.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { watchKind } from './lanes.ts'
import { takeSlides } from './slides/take-slides.ts'
import { deckNameOf, summaryOf } from './summary.ts'

const hex = (start) => Buffer.concat([Buffer.from(start, 'hex'), Buffer.alloc(600, 7)])
const zip = (entries) =>
  zipSync(Object.fromEntries(Object.entries(entries).map(([path, text]) => [path, Buffer.from(text)])), {
    level: 0,
  })
const compound = (stream) => Buffer.concat([hex('d0cf11e0a1b11ae1'), Buffer.from(`${stream}\0`, 'utf16le')])

test.each([
  ['nothing', '', 'file_empty'],
  ['zeros', new Uint8Array(5000), 'archive_damaged'],
  [
    'DOCX',
    zip({ '[Content_Types].xml': '<Types/>', 'word/document.xml': '<document/>' }),
    'file_is_document',
  ],
  ['DOC', compound('WordDocument'), 'file_is_document'],
  ['ODT', zip({ mimetype: 'application/vnd.oasis.opendocument.text' }), 'file_is_document'],
  ['RTF', '{\\rtf1\\ansi {\\b Question}}', 'file_is_document'],
  ['an encrypted PPTX', compound('EncryptedPackage'), 'archive_locked'],
  ['Keynote', zip({ 'Index/Document.iwa': '' }), 'file_is_iwork'],
  ['PNG', SAMPLE_ENTRIES[PNG], 'file_is_picture'],
  ['JPEG', SAMPLE_ENTRIES[JPEG], 'file_is_picture'],
  ['HEIC', hex('000000186674797068656963'), 'file_is_picture'],
  [
    'SVG',
    '<?xml version="1.0"?>\n<!-- A logo -->\n<svg><style>a {fill: red}</style></svg>',
    'file_is_picture',
  ],
  ['MP4', hex('000000206674797069736f6d'), 'file_is_recording'],
  ['MP3', hex('49443304'), 'file_is_recording'],
  ['RAR', hex('526172211a070100'), 'file_is_packed'],
  ['7z', hex('377abcaf271c'), 'file_is_packed'],
  ['a zipped PPTX', zip({ 'Урок.pptx': 'PK' }), 'file_is_packed'],
  ['a sign-in page', '\n<!DOCTYPE html><html><style>p {margin: 0}</style><p>Sign in', 'file_is_web_page'],
  ['a page with a table', '<html><script>if (a) {b = c}</script><table><tr><td>Sign in', 'file_is_web_page'],
  [
    "Google Drive's shortcut",
    '{"":"Do not edit","doc_id":"1a2b","email":"a@school.example"}',
    'file_is_shortcut',
  ],
])('%s is refused by name', async (_, file, code) => {
  await expect(readImport(file)).rejects.toMatchObject({ code })
})

test.each(['GIFT', 'BMW', 'ID3', 'Rar!', 'BZh'])(
  'a question that begins with %s is no binary file',
  async (word) => {
    expect((await readImport(`${word} is a word. {T}`)).found).toHaveLength(1)
  },
)

test("only a deck file may be larger than other files, and an office file's first bytes give it away", async () => {
  const filler = new Uint8Array(LIMITS.importBytes)
  expect((await readImport(zipSync({ ...SAMPLE_ENTRIES, filler }, { level: 0 }))).found).toHaveLength(13)
  await expect(readImport(zip({ 'deck.json': '{}', filler }))).rejects.toMatchObject({
    code: 'file_too_large',
  })
  expect(importLimitOf(sampleFile()).bytes).toBe(LIMITS.archiveBytes)
  for (const first of ['[Content_Types].xml', 'mimetype', '_rels/.rels'])
    expect(importLimitOf(zip({ [first]: '' })).bytes).toBe(LIMITS.importBytes)
})

test('an archive that declares too much is refused before any of it is unpacked', async () => {
  const file = Buffer.from(zipSync({ 'ppt/presentation.xml': Buffer.from('<presentation/>') }))
  file.writeUInt32LE(LIMITS.importUnpackedBytes + 1, file.indexOf('PK\x01\x02') + 24)
  await expect(readImport(file)).rejects.toMatchObject({ code: 'archive_overfull' })
})

test.each([
  ['questions', zip({ '[Content_Types].xml': '', 'xl/workbook.xml': '' })],
  ['questions', compound('Workbook')],
  ['slides', zip({ '[Content_Types].xml': '', 'ppt/presentation.xml': '' })],
  ['slides', compound('PowerPoint Document')],
  ['deck', zip({ 'deck.json': '' })],
])('a file goes to the lane of %s, however its upload is cut into chunks', async (kind, file) => {
  async function* upload() {
    for (let at = 0; at < file.length; at += 7) yield file.subarray(at, at + 7)
  }
  const [watched, chunks] = [watchKind(upload()), []]
  for await (const chunk of watched.content) chunks.push(chunk)
  expect(Buffer.concat(chunks).equals(file)).toBe(true)
  expect(watched.kind()).toBe(kind)
})

test('when time runs out, the slides not yet begun are left for the next import', async () => {
  let done = 0
  const order = { from: 3, slideLimit: 15, progress() {}, isLate: () => done === 2 }
  const reading = await takeSlides(order, 10, async () => ({ notes: String(++done) }))
  expect(summaryOf(reading, 2)).toMatchObject({ nextFrom: 5, skipped: [{ where: 'slides 5–10' }] })
})

test.each([
  ['Урок 1.2.PPTX', 'Урок 1.2'],
  ['quiz.gift.txt', 'quiz'],
  ['Node.js', 'Node.js'],
  ['.pdf', '.pdf'],
])('a deck made of %s is called %s', (fileName, name) => {
  expect(deckNameOf(fileName)).toBe(name)
})
