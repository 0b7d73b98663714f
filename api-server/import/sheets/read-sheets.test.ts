import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CFB, utils, write } from '@e965/xlsx'
import * as codePages from '@e965/xlsx/dist/cpexcel'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { readSheets } from './read-sheets.ts'

/** Each row as "number: cell|cell", or the fault. */
function read(content) {
  const result = readSheets(Buffer.from(content))
  return (
    result.fault ??
    result.sheets.flatMap(({ rows }) => rows.map(({ line, cells }) => `${line}: ${cells.join('|')}`))
  )
}

function workbook(bookType, ...sheets) {
  const book = utils.book_new()
  for (const rows of sheets) utils.book_append_sheet(book, utils.aoa_to_sheet(rows))
  return write(book, { type: 'buffer', bookType })
}

function edited(file, name, edit) {
  const parts = unzipSync(file)
  return zipSync({ ...parts, [name]: strToU8(edit(strFromU8(parts[name]))) }, { level: 1 })
}

function container(name, content) {
  const file = CFB.utils.cfb_new()
  CFB.utils.cfb_add(file, name, Buffer.from(content))
  return CFB.write(file, { type: 'buffer' })
}

const record = (type, body) => [type & 255, type >> 8, body.length, 0, ...body]
const cp1251 = (text) => Buffer.from(codePages.utils.encode(1251, text))
const SHEET = 'xl/worksheets/sheet1.xml'
const ROWS = [['Список'], [], ['', 'Пётр & Co', '007', 12], ['Müller']]
const READ = ['1: Список', '3: |Пётр & Co|007|12', '4: Müller']

describe('workbooks', () => {
  test.each(['xlsx', 'xlsb', 'biff8', 'ods', 'fods', 'xlml', 'html'])(
    '%s keeps texts and row numbers',
    (type) => {
      expect(read(workbook(type, ROWS))).toEqual(READ)
    },
  )

  test('an old xls that names no code page is read as windows-1251', () => {
    const label = record(0x204, [1, 0, 0, 0, 0, 0, 4, 0, ...cp1251('Пётр')])
    expect(read([...record(0x409, [0, 0, 16, 0, 0, 0]), ...label, ...record(10, [])])).toEqual(['2: Пётр'])
  })

  test('SpreadsheetML in windows-1251 is read', () => {
    expect(read(cp1251(workbook('xlml', [['Пётр Иванов']]).toString()))).toEqual(['1: Пётр Иванов'])
  })

  test.each(['xlsx', 'biff8', 'xlml'])('a hidden sheet of %s is left out', (bookType) => {
    const book = utils.book_new(utils.aoa_to_sheet([['old']]), 'Old')
    utils.book_append_sheet(book, utils.aoa_to_sheet([['new']]), 'Новый')
    book.Workbook = { Sheets: [{ Hidden: 1 }, { Hidden: 0 }] }
    expect(readSheets(write(book, { type: 'buffer', bookType }))).toEqual({
      sheets: [{ name: 'Новый', rows: [{ line: 1, cells: ['new'] }] }],
    })
  })

  test('a hidden sheet of ods is left out', () => {
    const style =
      '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>'
    const file = edited(workbook('ods', [['old']], [['new']]), 'content.xml', (xml) =>
      xml
        .replace('</office:automatic-styles>', `${style}$&`)
        .replace('table:style-name="ta1"', 'table:style-name="off"'),
    )
    expect(read(file)).toEqual(['1: new'])
  })

  test('a million formatted empty rows and a link over a whole column are read quickly', () => {
    const empty = Array.from({ length: 1e6 }, (_, at) => `<row r="${at + 5}"><c r="A${at + 5}" s="0"/></row>`)
    const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>'
    const file = edited(workbook('xlsx', ROWS), SHEET, (xml) =>
      xml.replace('A1:D4', 'A1:XFD1048576').replace('</sheetData>', `${empty.join('')}</sheetData>${link}`),
    )
    const start = performance.now()
    expect(read(file)).toEqual(READ)
    expect(performance.now() - start).toBeLessThan(10_000)
  })

  test('cells outside a wrong declared range are read', () => {
    expect(read(edited(workbook('xlsx', ROWS), SHEET, (xml) => xml.replace('A1:D4', 'A1')))).toEqual(READ)
  })

  test('an HTML table keeps spans, entities, links and unclosed cells', () => {
    const html = `<html><style>td {}</style><TABLE><tr><td rowspan=2>a<td colspan="2">&#1071;&nbsp;<b>b</b> c<td>d
      <tr><!-- <td>x --><td><a href='mailto:a@b.ru'>e<br>f</a></TABLE>`
    expect(readSheets(Buffer.from(html)).sheets[0].rows).toEqual([
      { line: 1, cells: ['a', 'Я b c', '', 'd'] },
      { line: 2, cells: ['', 'e\nf'], links: { 1: 'mailto:a@b.ru' } },
    ])
  })
})

describe('delimited text', () => {
  test.each([',', ';', '\t', '|'])('%j is found under titles that have other separators', (separator) => {
    const text = `Школа 5, Тверь; 7А, осень\nСписок, общий\n\n${['a', 'b'].join(separator)}\n${['007', 'd'].join(separator)}`
    expect(read(text).slice(-2)).toEqual(['4: a|b', '5: 007|d'])
  })

  test.each([
    [
      'commas inside names do not beat semicolons',
      'Ли, Ян;4,5\nКим, Лев;3,5',
      ['1: Ли, Ян|4,5', '2: Ким, Лев|3,5'],
    ],
    ['semicolons inside quotes do not beat commas', 'a,"b;c"\nd,"e;f"', ['1: a|b;c', '2: d|e;f']],
    ['a sep= line is obeyed and not counted', 'sep=:\r\na,b:c', ['1: a,b|c']],
    ['one column stays whole', 'Ян Ли\n\nЛев Ким', ['1: Ян Ли', '3: Лев Ким']],
    ['a line break in a cell starts no row', 'a;"b\nc"\nd;e', ['1: a|b\nc', '2: d|e']],
    ['a stray quote swallows no rows', 'a;"b\nc;"d"\ne;f', ['1: a|"b', '2: c|d', '3: e|f']],
  ])('%s', (_, text, rows) => expect(read(text)).toEqual(rows))

  test('columns past 200 are ignored', () => {
    expect(readSheets(Buffer.from('a;'.repeat(300))).sheets[0].rows[0].cells).toHaveLength(200)
  })
})

describe('refusals', () => {
  const lockedOds = {
    mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet'),
    'META-INF/manifest.xml': strToU8('<manifest:encryption-data/>'),
  }
  const lockedXls = [
    ...record(0x809, [0, 6, 5, 0, ...Array(12).fill(0)]),
    ...record(0x2f, [0, 0, 1, 2, 3, 4]),
    ...record(10, []),
  ]

  test.each([
    ['no bytes', 'file_empty', ''],
    ['separators alone', 'file_empty', ' ;;\n;;\n'],
    ['an empty workbook', 'file_empty', workbook('xlsx', [])],
    ['a picture', 'sheet_type', [0x89, 0x50, 0x4e, 0x47, 13, 10]],
    ['a drawing', 'sheet_type', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
    ['a PDF', 'sheet_type', '%PDF-1.7'],
    ['a docx', 'sheet_type', zipSync({ 'word/document.xml': strToU8('<a/>') })],
    ['a doc', 'sheet_type', container('WordDocument', 'text')],
    ['an xlsx with a password', 'sheet_locked', container('EncryptedPackage', 'secret')],
    ['an xls with a password', 'sheet_locked', container('Workbook', lockedXls)],
    ['an ods with a password', 'sheet_locked', zipSync(lockedOds)],
    ['half an xlsx', 'sheet_damaged', workbook('xlsx', ROWS).subarray(0, 3000)],
    ['half an xls', 'sheet_damaged', workbook('biff8', ROWS).subarray(0, 1000)],
    [
      'half a sheet',
      'sheet_damaged',
      edited(workbook('xlsx', ROWS), SHEET, (xml) => xml.split('<row r="4"')[0]),
    ],
    ['20,001 rows', 'sheet_too_large', 'a\n'.repeat(20_001)],
  ])('%s is refused as %s', (_, fault, file) => expect(read(file)).toBe(fault))

  test('the limit of 20,000 rows counts all sheets and no empty rows', () => {
    expect(read('a\n\n'.repeat(20_000))).toHaveLength(20_000)
    const rows = Array(10_001).fill(['a'])
    expect(read(workbook('xlsx', rows, rows))).toBe('sheet_too_large')
  })

  test('an archive that declares over 100 MB is refused unopened', () => {
    const file = workbook('xlsx', ROWS)
    file.writeUInt32LE(101 * 2 ** 20, file.indexOf('PK\x01\x02') + 24)
    expect(read(file)).toBe('sheet_too_large')
  })
})

describe.skipIf(!process.env.CORPUS_DIR)('public files (skipped unless CORPUS_DIR is set)', () => {
  const corpus = (name) => readFileSync(join(process.env.CORPUS_DIR, name))
  const listed = (pattern) => JSON.parse(corpus('manifest.json')).filter(({ file }) => pattern.test(file))
  const squeeze = (text) => text.replace(/\s/g, '')

  test('the strings of every sheet survive', () => {
    const files = listed(/^(csv|xlsx?)\//)
    expect(files.length).toBeGreaterThan(0)
    for (const { file, mustContain } of files) {
      const text = squeeze(String(read(corpus(file))))
      for (const string of mustContain) expect(text, file).toContain(squeeze(string))
    }
  })

  test('slide decks are not taken for tables', () => {
    for (const { file } of listed(/^(pptx?|odp|pdf)\//))
      expect(read(corpus(file)), file).toMatch(/^sheet_(type|locked)$/)
  })
})
