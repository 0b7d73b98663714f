// The small parts of a workbook, which name the others.

import { cleanLine } from '#schema/text.ts'
import { columnName, escapeXml, MAIN, PROLOG, RELATIONS, SCHEMAS } from '../office-xml.ts'
import type { Sheet } from './sheet.ts'

export interface Written extends Omit<Sheet, 'rows'> {
  rows: number
}

const TYPES = 'application/vnd.openxmlformats'

export const sheetPath = (index: number) => `worksheets/sheet${index + 1}.xml`

function relationships(targets: [type: string, path: string][]): string {
  const each = targets.map(
    ([type, path], at) => `<Relationship Id="rId${at + 1}" Type="${type}" Target="${path}"/>`,
  )
  return `${PROLOG}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`
}

/** The range that its filter covers, and what is repeated on each printed page. */
function namesOf({ name, columns, rows, frozen = 0, unfiltered }: Written, index: number): string {
  const sheet = `'${escapeXml(name.replaceAll("'", "''"))}'!`
  const define = (what: string, range: string, hidden = '') =>
    `<definedName name="_xlnm.${what}" localSheetId="${index}"${hidden}>${range}</definedName>`
  const whole = `${sheet}$A$1:$${columnName(columns.length - 1)}$${rows}`
  const left = frozen > 0 ? `${sheet}$A:$${columnName(frozen - 1)},` : ''
  const filter = unfiltered ? '' : define('_FilterDatabase', whole, ' hidden="1"')
  return filter + define('Print_Titles', `${left}${sheet}$1:$1`)
}

export function packageParts(title: string, sheets: readonly Written[]): Record<string, string> {
  const parts = [
    ...sheets.map((_, at) => ({ kind: 'worksheet', path: sheetPath(at) })),
    ...['styles', 'sharedStrings'].map((kind) => ({ kind, path: `${kind}.xml` })),
  ]
  const overrides = [{ kind: 'sheet.main', path: 'workbook.xml' }, ...parts].map(
    ({ kind, path }) =>
      `<Override PartName="/xl/${path}" ContentType="${TYPES}-officedocument.spreadsheetml.${kind}+xml"/>`,
  )
  const tabs = sheets.map(
    ({ name }, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  )
  return {
    '[Content_Types].xml':
      `${PROLOG}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      `<Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/>` +
      `<Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}` +
      `<Override PartName="/docProps/core.xml" ContentType="${TYPES}-package.core-properties+xml"/></Types>`,
    '_rels/.rels': relationships([
      [`${RELATIONS}/officeDocument`, 'xl/workbook.xml'],
      [`${SCHEMAS}/package/2006/relationships/metadata/core-properties`, 'docProps/core.xml'],
    ]),
    'docProps/core.xml':
      `${PROLOG}<cp:coreProperties xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties"` +
      ' xmlns:dc="http://purl.org/dc/elements/1.1/">' +
      `<dc:title>${escapeXml(cleanLine(title).replace(/[\ufffe\uffff]/g, ''))}</dc:title>` +
      '<dc:creator>Rostra</dc:creator></cp:coreProperties>',
    'xl/workbook.xml':
      `${PROLOG}<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews>` +
      `<sheets>${tabs.join('')}</sheets><definedNames>${sheets.map(namesOf).join('')}</definedNames></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(
      parts.map(({ kind, path }) => [`${RELATIONS}/${kind}`, path]),
    ),
  }
}
