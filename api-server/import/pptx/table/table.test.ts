import { describe, expect, it } from 'vitest'
import { solid } from '#e2e/harness/pptx-files.ts'
import {
  A,
  cell,
  imported,
  MIXED_TABLE,
  plainRows,
  related,
  tableFile,
  tableXml,
} from '#e2e/harness/pptx-grids.ts'

describe('a table', () => {
  it('has the look of a built-in style that the file does not define, as settings of the whole table', async () => {
    const style = '{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}'
    const { first, codes } = await imported(
      tableFile(tableXml(plainRows(4, 3), 'firstRow="1" bandRow="1"', style)),
    )
    expect(codes).toEqual([])
    expect(first).toMatchObject({
      ...{ frame: { x: 10, y: 20, width: 600, height: 200 }, font: 'carlito', size: 24, valign: 'top' },
      ...{ header: true, headerFill: '#4f81bd', headerColor: '#ffffff', rule: { color: '#ffffff' } },
      ...{ striped: true, stripes: ['#d0d8e8', '#ffffff00'], fill: '#e9edf4' },
    })
    expect(first.styles.map(([own]) => Object.keys(own))).toEqual([['bottom'], ['top']])
  })

  it("takes each cell's look from the strongest part of the file's own style", async () => {
    const fills = {
      wholeTbl: '000001',
      band2V: '000002',
      firstCol: '000003',
      lastRow: '000004',
      swCell: '000005',
    }
    const parts = Object.entries(fills).map(
      ([name, hex]) => `<a:${name}><a:tcStyle><a:fill>${solid(hex)}</a:fill></a:tcStyle></a:${name}>`,
    )
    const { first } = await imported(
      tableFile(tableXml(plainRows(3, 4), 'firstCol="1" lastRow="1" bandCol="1"', '{OWN}'), {
        'styles.xml': `<a:tblStyleLst ${A}><a:tblStyle styleId="{own}">${parts.join('')}</a:tblStyle></a:tblStyleLst>`,
        '_rels/presentation.xml.rels': related(
          'tableStyles',
          'styles.xml',
          '<Relationship Id="slide1.xml" Target="slides/slide1.xml"/>',
        ),
      }),
    )
    const shown = first.cells.map((row, at) =>
      row
        .map((_, column) =>
          (first.styles[at]?.[column]?.fill ?? (at % 2 ? first.fill : (first.stripes?.[0] ?? first.fill))).at(
            -1,
          ),
        )
        .join(''),
    )
    expect(shown).toEqual(['3121', '3121', '5444'])
  })

  it('keeps merges, lists and single cells’ looks, grows with its text, and says what it simplified', async () => {
    const { first, codes } = await imported(tableFile(MIXED_TABLE))
    expect(first.cells).toEqual([
      ['Both', '', '10³'],
      ['', '', 'plain, and bold'],
      ['1) one\n2) two\n3) three', 'low', 'up'],
    ])
    expect(first.merges).toEqual([{ row: 0, column: 0, rows: 2, columns: 2 }])
    const rule = { color: '#ff0000', width: 4 }
    expect(first.styles[2]).toMatchObject([
      {},
      { fill: '#00ff00', valign: 'bottom', padding: [4.8, 9.6, 4.8, 0], right: rule },
      { left: rule },
    ])
    expect(first.heights.map(Math.round)).toEqual([50, 50, 96])
    expect(codes).toEqual(['table_text', 'table_look'])
  })

  it('starts on the right if it says so', async () => {
    const rows = [[cell('wide', 'gridSpan="2"'), cell('', 'hMerge="1"'), cell('last')]]
    const { first } = await imported(tableFile(tableXml(rows, 'rtl="1"')))
    expect(first).toMatchObject({ cells: [['last', 'wide', '']], merges: [{ column: 1, columns: 2 }] })
  })

  it('is cut to our limits, and has a plain grid for an unknown style, with a reason for each', async () => {
    const { first, codes } = await imported(tableFile(tableXml(plainRows(2, 23), '', '{00000000-0000}')))
    expect([first.cells[0].length, first.rule.color, codes]).toEqual([
      20,
      '#101010',
      ['table_cut', 'table_style'],
    ])
  })
})
