import { parseElement } from '#schema/elements/registry.ts'
import { readImport } from './importing.ts'
import { emu, graphicFrame, para, pptxFile, run, solid } from './pptx-files.ts'

const SCHEMAS = 'http://schemas.openxmlformats.org'
const RELATED = `${SCHEMAS}/officeDocument/2006/relationships`
export const A = `xmlns:a="${SCHEMAS}/drawingml/2006/main"`
export const related = (type: string, target: string, more = '') =>
  `<Relationships><Relationship Id="${type}" Type="${RELATED}/${type}" Target="${target}"/>${more}</Relationships>`

export async function imported(file: Uint8Array) {
  const { slides, skipped } = await readImport(file)
  const elements = slides.flatMap((slide) => slide.elements ?? []).map((each) => parseElement(each))
  return { elements, first: elements[0], codes: skipped.map(({ code }) => code) }
}

export const cell = (text: string, attributes = '', look = '<a:tcPr/>') =>
  `<a:tc ${attributes}><a:txBody>${text.startsWith('<') ? text : para(run(text))}</a:txBody>${look}</a:tc>`
export const plainRows = (rows: number, columns: number) =>
  Array.from({ length: rows }, () => Array.from({ length: columns }, () => cell('x')))

export const tableXml = (rows: string[][], flags = '', style = '') => `<a:tbl>
  <a:tblPr ${flags}>${style && `<a:tableStyleId>${style}</a:tableStyleId>`}</a:tblPr>
  <a:tblGrid>${rows[0].map(() => `<a:gridCol w="${emu(200)}"/>`).join('')}</a:tblGrid>
  ${rows.map((row) => `<a:tr h="${emu(50)}">${row.join('')}</a:tr>`).join('')}</a:tbl>`

export const tableFile = (table: string, parts = {}) =>
  pptxFile([graphicFrame([10, 20, 315, 315], table)], { parts })

export const MIXED_TABLE = tableXml(
  [
    [
      cell('Both', 'rowSpan="2" gridSpan="2"'),
      cell('gone', 'hMerge="1"'),
      cell(para(run('10') + run('3', 'baseline="30000"'))),
    ],
    [
      cell('', 'vMerge="1"'),
      cell('', 'hMerge="1" vMerge="1"'),
      cell(para(run('plain, and ') + run('bold', 'b="1"'))),
    ],
    [
      cell(
        ['one', 'two', 'three']
          .map((text) => para(run(text), '', '<a:buAutoNum type="arabicParenR"/>'))
          .join(''),
      ),
      cell(
        'low',
        '',
        `<a:tcPr anchor="b" marL="0"><a:lnR w="${emu(4)}">${solid('FF0000')}</a:lnR>${solid('00FF00')}</a:tcPr>`,
      ),
      cell('up', '', '<a:tcPr vert="vert270"/>'),
    ],
  ],
  'firstRow="1" bandRow="1"',
  '{5940675A-B579-460E-94D1-54222C63F5DA}',
)

export const points = (values: unknown[]) =>
  values.map((value, at) => (value === null ? '' : `<pt idx="${at}"><v>${value}</v></pt>`)).join('')
export const numbers = (tag: string, values: unknown[], code = 'General') =>
  `<${tag}><numRef><numCache><formatCode>${code}</formatCode><ptCount val="${values.length}"/>${points(values)}</numCache></numRef></${tag}>`
const words = (tag: string, values: unknown[]) =>
  `<${tag}><strRef><strCache>${points(values)}</strCache></strRef></${tag}>`
export const series = (at: number, data: string) =>
  `<ser><idx val="${at}"/><order val="${at}"/>${words('tx', [`S${at}`])}${data}</ser>`
export const AB = words('cat', ['a', 'b'])
export const chartXml = (plots: string, after = '') =>
  `<chartSpace ${A} xmlns:r="${RELATED}"><chart><plotArea>${plots}</plotArea></chart>${after}</chartSpace>`

export const chartFile = (chart: string, parts = {}) =>
  pptxFile(
    [
      {
        shapes: graphicFrame([100, 100, 600, 400], '<chart r:id="c"/>'),
        related: { c: ['chart', '../c.xml'] },
      },
    ],
    {
      parts: { 'c.xml': chart, ...parts },
    },
  )

export const CLIMATE = chartXml(`
  <lineChart>${series(1, `<marker><symbol val="none"/></marker>${numbers('val', [-5, null])}<smooth/>`)}<axId val="3"/><axId val="4"/></lineChart>
  <bar3DChart>${series(0, `<spPr>${solid('112233')}</spPr><dLbls><showVal val="1"/></dLbls><trendline/>${numbers('cat', [45292, 45323], 'mmm\\ yy')}${numbers('val', [0.07, 0.256], '0.0%')}`)}
    <axId val="1"/><axId val="2"/></bar3DChart>
  <dateAx><axId val="1"/></dateAx><valAx><axId val="2"/><scaling><max val="0.3"/></scaling><delete val="1"/></valAx>
  <valAx><axId val="4"/><title><tx><rich>${para(run('°C'))}</rich></tx></title></valAx>`)
