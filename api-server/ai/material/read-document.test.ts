import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { docxOf, odtOf, wordParagraph as p, wordRun as r, zipOf } from '#e2e/harness/docx-files.ts'
import { pdfOf, written } from '#e2e/harness/pdf-files.ts'
import { pptxFile } from '#e2e/harness/pptx-files.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { readDocument } from './read-document.ts'

const ENOUGH = 'Water boils at a hundred degrees. '.repeat(4).trim()
const read = (file, fromPage = 1, pagesMs = 20_000) => readDocument(Buffer.from(file), { fromPage, pagesMs })
const linesOf = async (file, fromPage = 1) => (await read(file, fromPage)).text.split('\n')

describe('a DOCX', () => {
  const linesIn = async (body, options = {}) =>
    (await linesOf(docxOf(body + p(r(ENOUGH)), options))).slice(0, -1)
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`
  const field = (code) => `${mark('begin')}<w:r><w:instrText>${code}</w:instrText></w:r>${mark('separate')}`

  it.each([{}, { strict: true }, { name: 'document2' }])(
    'gives a line for each paragraph and row: %o',
    async (options) => {
      const cell = (text) => `<w:tc>${p(r(text))}</w:tc>`
      const table = `<w:tbl><w:tr>${cell('Mars')}${cell('')}<w:sdt>${cell('red')}</w:sdt></w:tr><w:tr>${cell('')}${cell('')}</w:tr></w:tbl>`
      const body = p(`${r('Pla\u00adnets')}<w:r><w:br/></w:r>${r('&amp; moons')}`) + p('') + table
      expect(await linesIn(body, options)).toEqual(['Planets & moons', 'Mars | | red'])
    },
  )

  it('is read with its changes accepted', async () => {
    const gone = `<w:del><w:r><w:delText>1913</w:delText></w:r></w:del><w:moveFrom>${r('moved')}</w:moveFrom>`
    expect(await linesIn(p(`${r('In ')}${gone}<w:ins>${r('1914')}</w:ins>`))).toEqual(['In 1914'])
  })

  it('gives a text box once, after its paragraph', async () => {
    const box = `<w:txbxContent>${p(r('Note'))}</w:txbxContent>`
    const both = `<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent>`
    expect(await linesIn(p(`${r('One ')}<w:r>${both}</w:r>${r('two')}`))).toEqual(['One two', 'Note'])
  })

  it("keeps a field's result, but not its code or a table of contents", async () => {
    const contents =
      p(field('TOC \\o') + r('Mars') + field('PAGEREF a') + r('2') + mark('end')) +
      p(r('Venus') + mark('end'))
    const link = p(field('HYPERLINK "https://example.org"') + r('a link') + mark('end'))
    const styles = '<w:style w:styleId="11"><w:name w:val="toc 1"/></w:style>'
    expect(await linesIn(contents + p(r('Earth 3'), '11') + link, { styles })).toEqual(['a link'])
  })

  it('leaves out text that is hidden, by itself or by a style', async () => {
    const styles = `<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
      <w:style w:styleId="Key"><w:basedOn w:val="Secret"/></w:style>`
    const body =
      p(r('a', '<w:vanish/>') + r('b', '<w:rStyle w:val="Key"/>')) +
      p(r('c') + r('d', '<w:vanish w:val="0"/>'), 'Key')
    expect(await linesIn(body, { styles })).toEqual(['d'])
  })

  it('keeps the meaning of powers, symbols and fractions', async () => {
    const up = (text) => r(text, '<w:vertAlign w:val="superscript"/>')
    const part = (name, text) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`
    const body =
      p(r('10') + up('-3') + r(', 2') + up('n+1') + r(', 1') + up('st')) +
      p(
        `<w:r><w:sym w:font="Symbol" w:char="F070"/></w:r><m:oMath><m:f>${part('num', '1')}${part('den', 'x+2')}</m:f></m:oMath>`,
      )
    expect(await linesIn(body)).toEqual(['10⁻³, 2^(n+1), 1st', 'π1/(x+2)'])
  })
})

it('reads an ODT without its comments, deletions, hidden text and contents', async () => {
  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`
  const no = '<text:p>no</text:p>'
  const body = `<text:tracked-changes>${no}</text:tracked-changes><text:table-of-content>${no}</text:table-of-content>
    <text:h>Two<text:s/>moons<office:annotation>${no}</office:annotation><text:span text:style-name="T1">no</text:span></text:h>
    <table:table><table:table-row>${cell('Mars')}${cell('2')}</table:table-row></table:table><text:p>${ENOUGH}</text:p>`
  const styles = '<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>'
  expect(await linesOf(odtOf(body, styles))).toEqual(['Two moons', 'Mars | 2', ENOUGH])
})

describe('a PDF', () => {
  const FULL = 'The sun warms the sea and the water rises as a vapour in the'
  const column = (lines, top = 700) =>
    lines.map((text, at) => written(text, 10, [50, top - at * 12])).join('')
  const page = (content) => ({ content, size: [595, 842] })
  const headed = (lines, number) =>
    page(written('Geography, year 6', 9, [50, 800]) + column(lines) + written(String(number), 9, [290, 40]))

  it('has its lines joined into paragraphs, which headings, short lines, gaps and items end', async () => {
    const content =
      written('Rain', 16, [50, 730]) +
      column([FULL, 'Arctic air.', FULL, `${FULL}.`]) +
      column([FULL, `1. ${FULL}`], 640)
    expect(await linesOf(pdfOf([page(content)]))).toEqual([
      'Rain',
      `${FULL} Arctic air.`,
      `${FULL} ${FULL}.`,
      FULL,
      `1. ${FULL}`,
    ])
  })

  it('has broken words mended, and keeps the hyphens that belong to words', async () => {
    const lines = [`${FULL} atmo-`, `sphere ${FULL} well-`, `known ${FULL} anti-`, 'Stokes, a well-known']
    const { text } = await read(
      pdfOf([page(column(lines) + column(['круговорот воды и испа-', 'рение'], 600))]),
    )
    expect(text).toMatch(/atmosphere .* well-known .* anti-Stokes.*\n.* испарение$/)
  })

  it('loses its running heads and page numbers, even from its last page, and a sentence goes on overleaf', async () => {
    const file = pdfOf([headed([FULL, FULL], 1), headed(['morning.'], 2), headed([FULL, FULL, 'end.'], 3)])
    expect(await linesOf(file)).toEqual([`${FULL} ${FULL} morning.`, `${FULL} ${FULL} end.`])
    expect(await linesOf(file, 3)).toEqual([`${FULL} ${FULL} end.`])
  })

  it('loses a head that touches the text', async () => {
    const pages = [1, 2].map((n) => page(column([`Geography ${n}`, FULL, 'air.'], 780)))
    expect(await linesOf(pdfOf(pages))).toEqual([`${FULL} air.`, `${FULL} air.`])
  })

  it('keeps a heading that comes again, and a power', async () => {
    const power =
      written('10', 10, [50, 600]) + written('3', 6, [61.2, 604]) + written(' metres', 10, [64.6, 600])
    const pages = [1, 2].map((n) => page(written(`Task ${n}`, 16, [50, 790]) + column([FULL, FULL]) + power))
    const lines = await linesOf(pdfOf(pages))
    expect(lines).toEqual(expect.arrayContaining(['Task 1', 'Task 2', '10³ metres']))
  })

  it("stops at a page's end when it is too long or too slow, and says where to go on", async () => {
    const limit = vi.spyOn(LIMITS, 'materialLength', 'get').mockReturnValue(300)
    onTestFinished(() => limit.mockRestore())
    const file = pdfOf(['sky.', 'air.', 'wind.'].map((end) => page(column([FULL, FULL, end]))))
    const text = `${FULL} ${FULL} sky.\n${FULL} ${FULL} air.`
    expect(await read(file)).toEqual({ text, isCut: true, nextPage: 3 })
    expect(await read(file, 1, 0)).toMatchObject({ isCut: true, nextPage: 2 })
    expect(await read(file, 3, 0)).toMatchObject({ isCut: false, nextPage: null })
    await expect(read(file, 4)).rejects.toMatchObject({ code: 'from_past_end' })
  })
})

describe('a text', () => {
  it('is read in any encoding, without unseen characters', async () => {
    const text = `Во\u00adда\u0007\r\n\r\n${ENOUGH}`
    const windows = Buffer.concat([Buffer.from('c2eeade4e00d', 'hex'), Buffer.from(ENOUGH)])
    for (const file of [text, Buffer.from(`\ufeff${text}`, 'utf16le'), windows])
      expect(await linesOf(file)).toEqual(['Вода', ENOUGH])
  })

  it('has its wrapped lines joined, but not its lists', async () => {
    const line = 'The sun warms the sea and the water rises as a vapour in the'
    expect(await linesOf(`${line}\nair.\n${line}\na) rain\nsnow`)).toEqual([
      `${line} air.`,
      line,
      'a) rain',
      'snow',
    ])
  })

  it.each(['\n', ' '])("is cut at a paragraph's end, or else at a sentence's: %j", async (between) => {
    const { text, ...rest } = await read(`Title\n${(ENOUGH + between).repeat(3000)}`)
    expect(rest).toEqual({ isCut: true, nextPage: null })
    expect(LIMITS.materialLength - text.length).toSatisfy((room) => room >= 0 && room <= ENOUGH.length)
    expect(text.endsWith(between === '\n' ? `\n${ENOUGH}` : 'degrees.')).toBe(true)
  })
})

const compound = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(`${stream}\0`, 'utf16le')])
const stamped = { content: written('Scanned with a phone', 9, [50, 10]) }

it.each([
  ['an empty file', '', 'file_empty'],
  ['a few words', 'Water boils.', 'material_short'],
  ['a picture', Buffer.from('89504e470d0a1a0a', 'hex'), 'material_type'],
  ['a PPTX', pptxFile(['']), 'material_type'],
  ['a ZIP of other files', zipOf({ 'notes.txt': ENOUGH }), 'material_type'],
  ['a web page', `<!doctype html><table><td>${ENOUGH}`, 'material_type'],
  ['XML', `<?xml version="1.0"?><text>${ENOUGH}</text>`, 'material_type'],
  ['an XLS', compound('Workbook'), 'material_type'],
  ['a DOC', compound('WordDocument'), 'material_old_word'],
  ['an RTF', `{\\rtf1 ${ENOUGH}}`, 'material_old_word'],
  ['a locked DOCX', compound('EncryptedPackage'), 'archive_locked'],
  ['a locked ODT', odtOf('', '', { 'META-INF/manifest.xml': '<encryption-data/>' }), 'archive_locked'],
  ['a locked PDF', pdfOf([stamped], 'secret'), 'archive_locked'],
  ['half a DOCX', docxOf(p(r(ENOUGH))).slice(0, 400), 'archive_damaged'],
  ['a DOCX of broken XML', docxOf('<w:p>'), 'archive_damaged'],
  ['half a PDF', pdfOf([stamped]).subarray(0, 400), 'archive_damaged'],
  ['a scan of one page', pdfOf([{ ...stamped, more: '/Thumb << /Subtype /Image >>' }]), 'material_scanned'],
  ['a scan with a stamp on each page', pdfOf([stamped, stamped]), 'material_scanned'],
])('refuses %s, and says why', async (_, file, code) => {
  await expect(read(file)).rejects.toMatchObject({ code })
})
