// Of PDF, ODP and PPT files.
import { LIMITS } from '../plans/limits.ts'

export const DOCUMENT_SKIPS = {
  page_link: 'A link was left out: it leads to another file, or to a page that is not in this import',
  page_links_cut: `Only the page's first ${LIMITS.pdfLinksPerPage} links were kept`,
  page_text_long: `Search and screen readers get only the page's first ${LIMITS.textLength} characters`,
  plain_drawing: 'Shapes and lines were left out. Their text was kept',
  plain_object: 'A chart, formula, video or other object was left out. A label stands in its place',
  plain_overfull: 'The slide has more text or pictures than a slide can hold, and the rest was left out',
} as const

export const DOCUMENT_CHANGES = {
  slide_hidden:
    'The slide is hidden in the file, so sessions skip it. To show it, turn off “Skip in sessions”',
  pdf_fonts: 'The PDF does not hold some of its fonts, so similar ones were used',
  office_converted: 'The file was converted by LibreOffice, so details may look different',
  office_missing:
    "The slides' text and pictures were put into our layouts, without the original design: this server has no LibreOffice. To keep the design, save the file as PPTX and import that",
  office_failed:
    "The slides' text and pictures were put into our layouts, without the original design: LibreOffice could not convert the file. To keep the design, save the file as PPTX and import that",
} as const
