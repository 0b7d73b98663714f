// What holds for tables and charts alike.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createBitmap } from '#api-server/export/canvas/bitmap.ts'
import { createHost } from '#api-server/export/canvas/host.ts'
import { deckPptx } from '#api-server/export/pptx/deck-pptx.ts'
import { deckSource } from '#e2e/harness/every-element.ts'
import { corpus } from '#e2e/harness/importing.ts'
import { CLIMATE, chartFile, imported, MIXED_TABLE, tableFile } from '#e2e/harness/pptx-grids.ts'
import { content, frame } from '#e2e/harness/slides.ts'
import { paintSlide } from '#render/paint-slide.ts'
import { DEFAULT_LOOK } from '#schema/design/look.ts'
import { CHART_TYPES } from '#schema/elements/chart/series.ts'
import { newElement } from '#schema/elements/registry.ts'

describe('our own export', () => {
  async function again(elements: object[]) {
    const source = await deckSource([content(...elements)])
    const settings = { ...source.deck.settings, logo: null }
    return imported(await deckPptx({ ...source, deck: { ...source.deck, settings, theme: 'daylight' } }))
  }
  const place = frame(40, 60, 600, 400)

  it('gives the same chart of every type, with every option', async () => {
    const cells = [
      ['Год', 'Чай & <кофе>', 'Сок', 'Доля'],
      ['1', '1,5 ₽', '4 ₽', '10%'],
      ['2', '-2 ₽', '', '20%'],
    ]
    const plain = cells.map((row) => row.map((text) => text.replace('%', '')))
    const charts = [
      ...CHART_TYPES.map((chart) => ({ chart, cells: plain })),
      {
        lines: 1,
        secondAxis: true,
        secondTitle: '%',
        smooth: true,
        markers: false,
        values: true,
        decimals: 2,
      },
      {
        horizontal: true,
        stacked: true,
        percent: true,
        legendAt: 'top',
        title: 'Итоги',
        titleSize: 40,
        font: 'tinos',
      },
      { cells: cells.map((row) => row.slice(0, 2)), varied: true, legend: false, size: 16, color: '#123456' },
      { chart: 'area', stacked: true, min: -5, max: 50, labelTitle: 'x', valueTitle: 'y', gridlines: false },
      {
        chart: 'line',
        labelAxis: false,
        valueAxis: false,
        colors: ['#ff0000', 'accent5', null],
        fill: 'surface',
      },
      { chart: 'scatter', joined: true },
      { chart: 'pie', cells: cells.map((row) => row.slice(0, 2)), shares: true, names: true, decimals: 1 },
    ].map((props) => newElement('chart', { cells, frame: place, ...props }))
    const { elements, codes } = await again(charts)
    const settled = (chart) => ({ ...chart, id: '', colors: chart.colors.filter(Boolean) })
    expect(elements.map(settled)).toEqual(charts.map(settled))
    expect(codes).toEqual([])
  })

  it('gives the same tables', async () => {
    const cells = [
      ['Имя', 'A & B', ''],
      ['Аня', '5', 'две\nстроки'],
      ['', '4', '3'],
      ['Ян', '3', '2'],
    ]
    const rule = { color: '#333333', width: 2, style: 'dashed' }
    const plain = {
      cells,
      frame: place,
      widths: [0.5, 1, 1.5],
      size: 24,
      header: true,
      striped: true,
      headerFill: 'accent2',
    }
    const styled = {
      ...{
        ...plain,
        rule,
        heights: [60, 140, 100, 100],
        cellPadding: [4, 8, 4, 8],
        valign: 'top',
        headerColor: '#ffff00',
      },
      merges: [
        { row: 0, column: 1, rows: 1, columns: 2 },
        { row: 1, column: 0, rows: 2, columns: 1 },
      ],
      styles: [
        [],
        [],
        [],
        [{}, { fill: '#ff0000', color: '#ffffff', italic: true, size: 32, align: 'right' }],
      ],
      stripes: ['#eeeeee', '#ffffff00'],
    }
    const { elements, codes } = await again([newElement('table', plain), newElement('table', styled)])
    expect(elements).toMatchObject([
      { ...plain, styles: [] },
      { ...styled, styles: styled.styles.with(2, [{ fill: '#eeeeee' }]) },
    ])
    expect(codes).toEqual([])
  })
})

it.each(corpus('pptx').filter(({ features }) => features.tables + features.charts > 0))(
  '$file has all its tables and charts',
  async ({ read, features }) => {
    const kinds = (await imported(read())).elements.map(({ kind }) => kind)
    const count = (kind: string) => kinds.filter((each) => each === kind).length
    expect({ tables: count('table'), charts: count('chart') }).toEqual({
      tables: features.tables,
      charts: features.charts,
    })
  },
)

it('reads and paints a table or a chart whatever its values are, and whichever of its parts are missing', async () => {
  const values = [
    '',
    '0',
    '-1',
    '1.5',
    '99999999999',
    '1e308',
    'NaN',
    'constructor',
    '[h]:mm',
    '0;"',
    'maxMin',
  ]
  const types = ['pie', 'scatter', 'bubble', 'radar', 'stock', 'surface3D', 'area', 'bar']
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.constantFrom(...values), fc.boolean()), {
    maxLength: 8,
  })
  function damaged(source: string, changes: [number, string, boolean][]): string {
    return changes.reduce((text, [place, value, isRemoval]) => {
      const pattern = isRemoval
        ? // In a lookahead, so that nested nodes are found too.
          /(?=(<([\w:]+)(?: [^>]*)?(?<!\/)>(?:(?!<\2[ >]).)*?<\/\2>|<[^>]*\/>))/gs
        : /((?<=(?<!xmlns:\w)=")[^"]*|(?<=<(?:v|formatCode)>)[^<]*)/g
      const found = [...text.slice(10).matchAll(pattern)]
      const match = found[place % found.length]
      if (!match) return text
      const at = 10 + match.index
      return (
        text.slice(0, at) + (isRemoval ? '' : value.replace('"', '&quot;')) + text.slice(at + match[1].length)
      )
    }, source)
  }
  const [host, { context }, kinds] = [
    createHost('ru'),
    createBitmap({ width: 64, height: 36 }),
    [] as string[],
  ]
  const isPainted = fc.asyncProperty(edits, fc.constantFrom(...types), async (changes, type) => {
    const chart = damaged(CLIMATE.replaceAll('bar3D', type), changes)
    for (const file of [tableFile(damaged(MIXED_TABLE, changes)), chartFile(chart)]) {
      const { elements } = await imported(file)
      paintSlide(context, host, { look: DEFAULT_LOOK, elements }, 64)
      kinds.push(...elements.map(({ kind }) => kind))
    }
  })
  await fc.assert(isPainted, { seed: 7, numRuns: 60 })
  for (const kind of ['table', 'chart'])
    expect(kinds.filter((each) => each === kind).length).toBeGreaterThan(30)
})
