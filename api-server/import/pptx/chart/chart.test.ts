import { describe, expect, it } from 'vitest'
import { para, run, solid, sp, xfrm } from '#e2e/harness/pptx-files.ts'
import {
  A,
  AB,
  CLIMATE,
  chartFile,
  chartXml,
  imported,
  numbers,
  points,
  related,
  series,
} from '#e2e/harness/pptx-grids.ts'

describe('a chart', () => {
  it('keeps a line over bars on its own scale, with dates and per cents as they are shown', async () => {
    const { first, codes } = await imported(chartFile(CLIMATE))
    expect(first).toMatchObject({
      cells: [
        ['', 'S0', 'S1'],
        [expect.stringMatching(/^янв\. 24/), '7%', '-5'],
        [expect.stringMatching(/^февр\. 24/), '25,6%', ''],
      ],
      ...{ chart: 'bar', lines: 1, secondAxis: true, secondTitle: '°C', markers: false, smooth: true },
      ...{ values: true, decimals: 1, max: 30, valueAxis: false, gridlines: false, legend: false, title: '' },
      colors: ['#112233', '#c0504d'],
    })
    expect(codes).toEqual(['chart_flat', 'chart_extras', 'chart_labels'])
  })

  it.each([
    [
      'lying bars start at the bottom, and a lone series names the chart',
      `<barChart><barDir val="bar"/>${series(0, `<dPt><idx val="1"/><spPr>${solid('FF0000')}</spPr></dPt>${AB}${numbers('val', [1, 2], '#,##0\\ "₽"')}`)}</barChart>`,
      {
        cells: [
          ['', 'S0'],
          ['b', '2 ₽'],
          ['a', '1 ₽'],
        ],
        title: 'S0',
        varied: true,
        colors: ['#ff0000', '#4f81bd'],
      },
      [],
    ],
    [
      'labels of two levels are joined, and a unit that is a word is dropped',
      `<areaChart>${series(0, `<cat><multiLvlStrRef><multiLvlStrCache><lvl>${points(['I', 'II'])}</lvl><lvl>${points([2024])}</lvl></multiLvlStrCache></multiLvlStrRef></cat>${numbers('val', [1, 2], '0" kg"')}`)}</areaChart>`,
      {
        chart: 'area',
        cells: [
          ['', 'S0'],
          ['2024 I', '1'],
          ['II', '2'],
        ],
      },
      ['chart_numbers'],
    ],
    [
      'series with their own x get their own rows',
      `<scatterChart>${[1, 7].map((x, at) => series(at, numbers('xVal', [x]) + numbers('yVal', [x * 2]))).join('')}</scatterChart>`,
      {
        joined: true,
        cells: [
          ['', 'S0', 'S1'],
          ['1', '2', ''],
          ['7', '', '14'],
        ],
      },
      [],
    ],
    [
      'a pie of a pie is a pie',
      `<ofPieChart>${series(0, AB + numbers('val', [1, 2]))}<dLbls><showPercent/><showCatName/></dLbls></ofPieChart>`,
      { chart: 'pie', shares: true, names: true, values: false, colors: ['#4f81bd', '#c0504d'] },
      ['chart_type'],
    ],
    [
      'a long line is thinned to its end',
      `<lineChart>${series(0, numbers('val', [...Array(500).keys()]))}</lineChart>`,
      {
        cells: expect.arrayContaining([
          ['1', '0'],
          ['500', '499'],
        ]),
      },
      ['chart_thinned'],
    ],
    [
      'one with no numbers leaves its place marked',
      `<pieChart>${series(0, '')}</pieChart>`,
      { kind: 'shape' },
      ['chart_missing'],
    ],
    ['so does a damaged one', '<pieChart>', { kind: 'shape', frame: { width: 600 } }, ['chart_missing']],
  ])('%s', async (_, plots, expected, reasons) => {
    const { first, codes } = await imported(chartFile(chartXml(plots)))
    expect(first).toMatchObject(expected)
    expect(codes).toEqual(reasons)
  })

  it('of a newer type becomes the nearest', async () => {
    const level = (values: unknown[]) => `<lvl>${points(values).replace(/<\/?v>/g, '')}</lvl>`
    const { first, codes } = await imported(
      chartFile(`<chartSpace><chartData><data id="0"><strDim>${level(['a', 'b'])}</strDim><numDim>${level([9, 4])}</numDim></data></chartData>
        <chart><plotArea><plotAreaRegion><series layoutId="funnel"><dataId val="0"/></series></plotAreaRegion></plotArea></chart></chartSpace>`),
    )
    expect(first).toMatchObject({
      chart: 'bar',
      horizontal: true,
      cells: [
        ['', ''],
        ['a', '9'],
        ['b', '4'],
      ],
    })
    expect(codes).toEqual(['chart_type'])
  })

  it('keeps the texts that were drawn on it', async () => {
    const note = sp({ look: xfrm([0, 0, 1, 1]), text: para(run('Look')) })
    const { elements } = await imported(
      chartFile(
        chartXml(
          `<pieChart>${series(0, numbers('val', [1]))}</pieChart>`,
          '<userShapes r:id="chartUserShapes"/>',
        ),
        {
          '_rels/c.xml.rels': related('chartUserShapes', 'd.xml'),
          'd.xml': `<userShapes ${A} xmlns:p="p"><relSizeAnchor><from><x>0.5</x><y>0</y></from><to><x>1</x><y>0.25</y></to>${note}</relSizeAnchor></userShapes>`,
        },
      ),
    )
    expect(elements[1]).toMatchObject({
      frame: { x: 400, y: 100, width: 300, height: 100 },
      body: [{ runs: [{ text: 'Look' }] }],
    })
  })
})
