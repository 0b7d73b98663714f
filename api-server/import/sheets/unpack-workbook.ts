// Workbooks do not go through `openArchive`. That reads an entry at a time and asynchronously, while SheetJS needs
// all parts at once, packed anew. It also refuses a wrong checksum or size, which a workbook is read in spite of.
import { type Unzipped, unzipSync, zipSync } from 'fflate'
import { Refusal } from './sheet.ts'

const MAX_UNPACKED_BYTES = 100 * 1024 * 1024
const MAX_PARTS = 10_000

// Latin-1 carries any bytes there and back, and the markup that is looked for is ASCII.
const textOf = (part?: Uint8Array) => (part ? Buffer.from(part).toString('latin1') : '')

function checkSize(file: Uint8Array): void {
  let bytes = 0
  let parts = 0
  unzipSync(file, {
    filter({ size, originalSize }) {
      bytes += Math.max(size, originalSize)
      if (bytes > MAX_UNPACKED_BYTES || ++parts > MAX_PARTS) throw new Refusal('sheet_too_large')
      return false
    },
  })
}

/** Drops what formatting whole columns leaves behind: SheetJS would visit each of those cells. */
function trimWorksheet(part: Uint8Array): Uint8Array<ArrayBuffer> {
  const xml = textOf(part)
  if (!/<\/(\w+:)?worksheet>/.test(xml.slice(-1000))) throw new Refusal('sheet_damaged')
  const linked = xml.replace(/(<hyperlink [^<>:]{0,20}(?:r:id="\w{1,20}" )?ref="\w{1,10}):\w{1,10}"/g, '$1"')
  // A row or a cell without an address is placed by counting those before it, the empty ones too.
  const trimmed = /<(c|row)(?! r=")[ />]/.test(linked)
    ? linked
    : linked.replace(/<c [^<>]*\/>/g, '').replace(/<row [^<>]*(\/>|><\/row>)/g, '')
  return Buffer.from(trimmed, 'latin1')
}

/** SheetJS does not report which sheets of an OpenDocument file are hidden. */
function hiddenOdsSheets(content: string): number[] {
  const hiddenStyles = new Set(
    content
      .split('<style:style ')
      .filter((style) => /<style:table-properties [^<>]*table:display="false"/.test(style))
      .map((style) => /style:name="([^"]*)"/.exec(style)?.[1]),
  )
  return [...content.matchAll(/<table:table [^<>]*>/g)].flatMap(([table], at) =>
    hiddenStyles.has(/table:style-name="([^"]*)"/.exec(table)?.[1]) ? [at] : [],
  )
}

function checkKind(parts: Unzipped): void {
  const isOds = textOf(parts.mimetype).includes('opendocument.spreadsheet')
  if (!isOds && !Object.keys(parts).some((name) => /^\/?xl[/\\]/i.test(name))) throw new Refusal('sheet_type')
  if (textOf(parts['META-INF/manifest.xml']).includes('encryption-data')) throw new Refusal('sheet_locked')
}

/**
 * An xlsx or ods file as an uncompressed archive that is safe to hand to SheetJS. fflate keeps no more of a
 * part than the size declared for it, so an archive that lies about its sizes gains nothing.
 */
export function unpackWorkbook(file: Uint8Array): { archive: Uint8Array; hidden: number[] } {
  checkSize(file)
  const parts = unzipSync(file, { filter: ({ name }) => /(\.xml|\.rels|\.bin|^mimetype)$/i.test(name) })
  checkKind(parts)
  for (const [name, part] of Object.entries(parts)) {
    if (/^xl\/worksheets\/sheet\d*\.xml$/.test(name)) parts[name] = trimWorksheet(part)
  }
  return { archive: zipSync(parts, { level: 0 }), hidden: hiddenOdsSheets(textOf(parts['content.xml'])) }
}
