// A written paper, as a Word document.
import {
  Document,
  type FileChild,
  Footer,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TableOfContents,
  TextRun,
} from 'docx'
import type { Language } from '#schema/language.ts'
import { xml } from '../pptx/xml.ts'
import type { DeckSource } from '../sources.ts'
import { picturePlacer } from './pictures.ts'
import { PAGE, stylesOf, TEXT_WIDTH } from './styles.ts'
import { tableOf } from './table.ts'
import { TEXTS } from './texts.ts'
import { printable, runsOf, type Writing, writingOf } from './writing.ts'

interface Picture {
  file: string
  alt: string
  credit: string
}

export interface WrittenReport {
  title: string
  author: string
  /** BCP 47 tag of the text, which may be in any language. */
  lang: string
  /** The interface's language, for the date and the footer's line. */
  language: Language
  now: number
  sections: {
    heading: string
    paragraphs: string[]
    /** Rows of cells. The first row is the header. */
    tables: string[][][]
    picture?: Picture
  }[]
}

/** A paper of no more sections has no table of contents. */
const FEW_SECTIONS = 5

/** Nothing, for an empty text. */
function paragraphOf(style: string, text: string, writing: Writing): Paragraph[] {
  const children = runsOf(text, writing)
  const bidirectional = writing.isRightToLeft || undefined
  return children.length > 0 ? [new Paragraph({ style, bidirectional, widowControl: true, children })] : []
}

function titleBlock({ title, author, language, now }: WrittenReport, writing: Writing): Paragraph[] {
  const date = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(now)
  // The date is left-to-right in any paper: a run of its own would not keep its day in front.
  const dated = new TextRun({
    text: writing.isRightToLeft ? `\u200e${date}\u200e` : date,
    language: writingOf(language).proofing,
    break: printable(author) ? 1 : undefined,
  })
  const children = [...runsOf(author, writing), dated]
  return [
    ...paragraphOf('Title', title, writing),
    new Paragraph({ style: 'Subtitle', bidirectional: writing.isRightToLeft || undefined, children }),
  ]
}

/** It is written filled in, so Word does not ask to update it. Where pages cannot be foreseen, it has only links. */
function contents(writing: Writing): FileChild[] {
  // A heading in the interface's language would be foreign to the text.
  const heading = Object.entries(TEXTS).find(([language]) => language === writing.language)?.[1].contents
  const table = new TableOfContents(heading, {
    hyperlink: true,
    headingStyleRange: '1-1',
    beginDirty: false,
    ...(!writing.isMeasured && { pageNumbersEntryLevelsRange: '1-1' }),
  })
  return [...paragraphOf('TOCHeading', heading ?? '', writing), table]
}

async function body({ sections }: WrittenReport, writing: Writing, readPicture: DeckSource['readPicture']) {
  const place = picturePlacer(readPicture)
  async function figure({ file, alt, credit }: Picture): Promise<Paragraph[]> {
    const image = await place(file, alt)
    if (!image) return []
    const caption = paragraphOf('Caption', credit, writing)
    return [new Paragraph({ style: 'Picture', keepNext: caption.length > 0, children: [image] }), ...caption]
  }

  const blocks: FileChild[] = []
  for (const { heading, paragraphs, tables, picture } of sections) {
    const texts = paragraphs
      .flatMap((text) => text.split('\n'))
      .flatMap((text) => paragraphOf('BodyText', text, writing))
    // At a section's end, a picture that moves to a new page would seem to belong to the next heading.
    blocks.push(
      ...paragraphOf('Heading1', heading, writing),
      ...texts.toSpliced(1, 0, ...(picture ? await figure(picture) : [])),
      ...tables.flatMap((rows) => tableOf(rows, writing)),
    )
  }
  return blocks
}

function footer(language: Language): Footer {
  const line = new TextRun({
    language: writingOf(language).proofing,
    children: [TEXTS[language].notice, new Tab()],
  })
  const children = [line, new TextRun({ children: [PageNumber.CURRENT] })]
  const tabStops = [{ type: 'right' as const, position: TEXT_WIDTH }]
  return new Footer({ children: [new Paragraph({ style: 'Footer', tabStops, children })] })
}

/** The library's own have no language, and take the time from the system. */
function coreProperties({ title, author, language, now }: WrittenReport, { tag }: Writing) {
  const time = new Date(now).toISOString().replace(/\.\d+/, '')
  const { markup } = xml`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
    <cp:coreProperties xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties"
      xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/"
      xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
      <dc:title>${printable(title)}</dc:title>
      <dc:creator>${printable(author)}</dc:creator>
      <dc:description>${TEXTS[language].notice}</dc:description>
      <dc:language>${tag}</dc:language>
      <dcterms:created xsi:type="dcterms:W3CDTF">${time}</dcterms:created>
      <dcterms:modified xsi:type="dcterms:W3CDTF">${time}</dcterms:modified>
    </cp:coreProperties>`
  return { path: 'docProps/core.xml', data: markup }
}

export async function reportDocx(
  report: WrittenReport,
  readPicture: DeckSource['readPicture'],
): Promise<Uint8Array> {
  const writing = writingOf(report.lang)
  const hasContents = report.sections.length > FEW_SECTIONS
  const layout = hasContents && writing.isMeasured ? await import('docx/layout') : undefined
  const { margin, ...size } = PAGE
  const document = new Document({
    styles: stylesOf(writing),
    pageNumbers: layout?.estimatePageNumbersWith({ guess: true }),
    sections: [
      {
        properties: { page: { size, margin: { top: margin, right: margin, bottom: margin, left: margin } } },
        footers: { default: footer(report.language) },
        children: [
          ...titleBlock(report, writing),
          ...(hasContents ? contents(writing) : []),
          ...(await body(report, writing, readPicture)),
        ],
      },
    ],
  })
  return Packer.toBuffer(document, false, [coreProperties(report, writing)])
}
