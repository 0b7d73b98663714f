// Small DOCX and ODT files, written by hand, and a reader of any DOCX that shares nothing with the server's.
import { strToU8, unzipSync, zipSync } from 'fflate'
import { nodesIn, parseXml, textsIn, type XmlNode } from './xml-tree.ts'

const SCHEMAS = 'http://schemas.openxmlformats.org'
const DIALECTS = {
  usual: [`${SCHEMAS}/wordprocessingml/2006/main`, `${SCHEMAS}/officeDocument/2006/relationships`],
  strict: ['wordprocessingml/main', 'officeDocument/relationships'].map(
    (end) => `http://purl.oclc.org/ooxml/${end}`,
  ),
}

export const zipOf = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])))

/** `text` is markup. */
export const wordRun = (text: string, look = '') =>
  `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`
export const wordParagraph = (runs: string, style = 'Normal') =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs}</w:p>`

export function docxOf(body: string, { styles = '', strict = false, name = 'document' } = {}): Uint8Array {
  const [main, types] = DIALECTS[strict ? 'strict' : 'usual']
  const names = `xmlns:w="${main}" xmlns:mc="${SCHEMAS}/markup-compatibility/2006" xmlns:m="${SCHEMAS}/officeDocument/2006/math"`
  const relation = (type: string, target: string) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${types}/${type}" Target="${target}"/></Relationships>`
  return zipOf({
    '_rels/.rels': relation('officeDocument', `word/${name}.xml`),
    [`word/${name}.xml`]: `<w:document ${names}><w:body>${body}</w:body></w:document>`,
    [`word/_rels/${name}.xml.rels`]: relation('styles', 'styles.xml'),
    'word/styles.xml': `<w:styles ${names}>${styles}</w:styles>`,
  })
}

export function odtOf(body: string, styles = '', parts = {}): Uint8Array {
  const names = ['office', 'text', 'table', 'style', 'draw'].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  )
  return zipOf({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml': `<office:document-content ${names.join(' ')}><office:automatic-styles>${styles}</office:automatic-styles>
      <office:body><office:text>${body}</office:text></office:body></office:document-content>`,
    ...parts,
  })
}

export const docxPart = (file: Uint8Array, path = 'word/document.xml'): XmlNode =>
  parseXml(unzipSync(file)[path])

/** Each paragraph that has text is a line, those of cells and of a table of contents too. */
export const docxText = (file: Uint8Array, path?: string): string =>
  nodesIn(docxPart(file, path), 'w:p')
    .map((paragraph) => textsIn(paragraph, 'w:t').join(''))
    .filter(Boolean)
    .join('\n')
