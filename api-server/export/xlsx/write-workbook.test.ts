import { randomBytes } from 'node:crypto'
import { read, utils } from '@e965/xlsx'
import { strFromU8, unzipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { LIMITS } from '#schema/plans/limits.ts'
import { writeWorkbook } from './write-workbook.ts'

const written = (rows, title = 'Title') =>
  writeWorkbook({
    title,
    language: 'en',
    sheets: [{ name: 'Rows', columns: [{ title: 'Text', width: 20 }], rows }],
  })
const textsIn = (file: Uint8Array, sheet = 'Rows') =>
  utils.sheet_to_json(read(file, { dense: true }).Sheets[sheet]).map(({ Text }) => Text)
const partsOf = (file: Uint8Array) =>
  Object.fromEntries(Object.entries(unzipSync(file)).map(([path, xml]) => [path, strFromU8(xml)]))

function lower(limit: keyof typeof LIMITS, value: number) {
  const before = LIMITS[limit]
  Object.assign(LIMITS, { [limit]: value })
  onTestFinished(() => void Object.assign(LIMITS, { [limit]: before }))
}

test('characters that XML cannot hold are read back, and none is in the file', () => {
  const texts = ['a\0b\x1b', 'half \ud83d', '\ufffe\uffff', ' ]]></t>&amp; ', '_x000A_', 'two\nlines 🦊']
  const file = written(
    texts.map((text) => [text]),
    texts.join(''),
  )
  expect(textsIn(file)).toEqual(texts)
  for (const xml of Object.values(partsOf(file)))
    expect(xml).not.toMatch(/[^\P{Cc}\t\n]|[\ufffd-\uffff]|\]\]>/u)
})

test("a text is cut at the most that Excel's cell holds", () => {
  expect(textsIn(written([['я'.repeat(40_000)]]))).toEqual(['я'.repeat(32_767)])
})

test('texts past the end of the shared table are written in their cells', () => {
  const texts = Array.from({ length: 140 }, (_, at) => `${at} <`.padEnd(30_000, '.'))
  const file = written(texts.map((text) => [text]))
  expect(partsOf(file)['xl/worksheets/sheet1.xml']).toContain('t="inlineStr"')
  expect(textsIn(file)).toEqual(texts)
})

test("a row is as tall as its text needs, up to Excel's limit", () => {
  const file = written([['Short'], ['word '.repeat(8)], ['宇'.repeat(20)], ['word '.repeat(999)]])
  const heights = read(file, { cellStyles: true }).Sheets.Rows['!rows'].map((row) => row.hpt)
  expect([...heights].slice(1)).toEqual([undefined, 45, 45, 405])
})

test('rows that do not fit a sheet go on under the same header on the next', () => {
  lower('sheetRows', 3)
  const file = written([[1], [2], [3], [4]])
  expect(read(file).SheetNames).toEqual(['Rows', 'Rows (2)'])
  expect([textsIn(file), textsIn(file, 'Rows (2)')]).toEqual([
    [1, 2],
    [3, 4],
  ])
})

test('writing stops as soon as the file is too large', () => {
  lower('workbookBytes', 100_000)
  function* endless() {
    for (;;) yield [randomBytes(6).readUIntBE(0, 6)]
  }
  expect(() => written(endless())).toThrow(expect.objectContaining({ code: 'report_too_large' }))
})
