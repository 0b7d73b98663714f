import { unzipSync } from 'fflate'
import sharp from 'sharp'
import { expect, it } from 'vitest'
import { docxPart, docxText } from '#e2e/harness/docx-files.ts'
import { nodesIn, textsIn, valuesIn } from '#e2e/harness/xml-tree.ts'
import { reportDocx } from './report-docx.ts'

const section = (more = {}) => ({ heading: 'Rain', paragraphs: ['It falls.'], tables: [], ...more })
const REPORT = { title: 'Water', author: 'Anna', lang: 'en', language: 'en', now: Date.UTC(2025, 2, 4) }
const write = (more, readPicture = async () => undefined) =>
  reportDocx({ ...REPORT, sections: [section()], ...more }, readPicture)
const many = (length) =>
  Array.from({ length }, (_, at) =>
    section({ heading: `Part ${at}`, paragraphs: ['It rains. '.repeat(150)] }),
  )

it("has a title block, headings, and a footer in the interface's language", async () => {
  const file = await write({ language: 'ru' })
  expect(docxText(file)).toMatch(/^Water\nAnna4 марта 2025.г\.\nRain\nIt falls\.$/)
  expect(valuesIn(docxPart(file), 'w:pStyle', 'w:val')).toEqual(['Title', 'Subtitle', 'Heading1', 'BodyText'])
  expect(docxText(file, 'word/footer1.xml')).toContain('написал ИИ')
  expect(textsIn(docxPart(file, 'word/footer1.xml'), 'w:instrText')).toEqual(['PAGE'])
  const core = docxPart(file, 'docProps/core.xml')
  expect(
    ['dc:title', 'dc:creator', 'dc:language', 'dcterms:created'].flatMap((name) => textsIn(core, name)),
  ).toEqual(['Water', 'Anna', 'en', '2025-03-04T00:00:00Z'])
})

it("keeps users' text as text, in every part", async () => {
  const odd = '<w:p>&amp;\u0000\u000b\uffff\ud800"'
  const sections = Array(6).fill(section({ heading: odd, paragraphs: [odd], tables: [[[odd]]] }))
  const file = await write({ title: odd, author: odd, lang: odd, sections })
  for (const path of Object.keys(unzipSync(file)).filter((each) => each.endsWith('.xml')))
    docxPart(file, path)
  expect(docxText(file).split('\n').slice(-3)).toEqual(Array(3).fill('<w:p>&amp; "'))
})

it('has a filled table of contents past five sections, which Word does not ask to update', async () => {
  expect(docxText(await write({ sections: many(5) }))).not.toContain('Contents')
  const file = await write({ sections: many(6) })
  const [contents] = nodesIn(docxPart(file), 'w:sdt')
  expect(textsIn(contents, 'w:t').join(' ')).toMatch(/^Part 0 1 .* Part 5 [34]$/)
  expect(valuesIn(contents, 'w:hyperlink', 'w:anchor')).toEqual(
    valuesIn(docxPart(file), 'w:bookmarkStart', 'w:name'),
  )
  expect(valuesIn(contents, 'w:fldChar', 'w:dirty')).not.toContain('true')
  expect(nodesIn(docxPart(file, 'word/settings.xml'), 'w:updateFields')).toEqual([])
})

it('gives no page numbers in the contents of a script whose pages it cannot foresee', async () => {
  const [contents] = nodesIn(docxPart(await write({ lang: 'hi', sections: many(6) })), 'w:sdt')
  expect(textsIn(contents, 'w:t').join(' ')).toMatch(/^Part 0 Part 1 .* Part 5$/)
})

it('evens out the rows of a table under a header row, and leaves out an empty table', async () => {
  const body = docxPart(await write({ sections: [section({ tables: [[['a'], ['b', 'c']], [], [['']]] })] }))
  expect(
    nodesIn(body, 'w:tr').map((row) => [nodesIn(row, 'w:tc').length, nodesIn(row, 'w:tblHeader').length]),
  ).toEqual([
    [2, 1],
    [2, 0],
  ])
})

it('scales a picture to the page, with its description and credit, and skips a missing or damaged one', async () => {
  const size = { width: 2400, height: 600 }
  const content = await sharp({ create: { ...size, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer()
  const stored = {
    good: { format: 'jpeg', ...size, content },
    bad: { format: 'png', ...size, content: Buffer.from('no') },
  }
  const sections = ['gone', 'bad', 'good'].map((file) =>
    section({ picture: { file, alt: 'Sea & "sky"', credit: `By ${file}` } }),
  )
  const file = await write({ sections }, async (id) => stored[id])
  expect(valuesIn(docxPart(file), 'wp:docPr', 'descr')).toEqual(['Sea & "sky"'])
  expect(nodesIn(docxPart(file), 'wp:extent')[0].attributes).toEqual({
    cx: String(604 * 9525),
    cy: String(151 * 9525),
  })
  expect(docxText(file).match(/By \w+/g)).toEqual(['By good'])
})

it('sets a right-to-left language from the right, but not the Latin words in it', async () => {
  const file = await write({
    lang: 'ar',
    sections: [section({ paragraphs: ['ماء (Blue Nile) نهر.'], tables: [[['ماء']]] })],
  })
  const body = docxPart(file)
  const paragraph = nodesIn(body, 'w:p')[3]
  expect(nodesIn(paragraph, 'w:bidi')).toHaveLength(1)
  expect(
    nodesIn(paragraph, 'w:r').map((run) => [textsIn(run, 'w:t')[0], nodesIn(run, 'w:rtl').length]),
  ).toEqual([
    ['ماء (', 1],
    ['Blue Nile', 0],
    [') نهر.', 1],
  ])
  expect(nodesIn(body, 'w:bidiVisual')).toHaveLength(1)
  expect(valuesIn(docxPart(file, 'word/styles.xml'), 'w:lang', 'w:bidi')).toEqual(['ar-EG'])
})
