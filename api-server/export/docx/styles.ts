// The paper's look. It is all in styles, so that a teacher can change it in one place. Lengths are in twips,
// and type is in half-points.
import { BorderStyle, type IParagraphStyleOptions, type IStylesOptions } from 'docx'
import type { Writing } from './writing.ts'

/** A4, with margins of 2.5 cm. */
export const PAGE = { width: 11_906, height: 16_838, margin: 1418 }
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin
export const COLORS = { ink: '1F2328', accent: '1F3864', quiet: '59636E', rule: 'C5CCD6', band: 'E9EEF6' }

/** Calibri has few complex scripts. For East Asian ones, Word picks a font by the language. */
const FONT = { ascii: 'Calibri', hAnsi: 'Calibri', cs: 'Arial' }

export function stylesOf({ proofing, isRightToLeft }: Writing): IStylesOptions {
  const style = (id: string, name: string, look: Pick<IParagraphStyleOptions, 'run' | 'paragraph'>) => ({
    ...{ id, name, basedOn: 'Normal', quickFormat: true },
    ...look,
  })
  const quiet = { color: COLORS.quiet }
  const heading = { size: 30, bold: true, color: COLORS.accent }
  // Without the rule, LibreOffice may take a line's height as exact, and cut the pictures.
  const close = { before: 0, after: 0, line: 240, lineRule: 'auto' as const }
  const rule = { style: BorderStyle.SINGLE, size: 8, color: COLORS.accent, space: 12 }
  const direction = { bidirectional: isRightToLeft || undefined }
  return {
    default: {
      document: { run: { font: FONT, size: 24, color: COLORS.ink, language: proofing } },
      title: { run: { ...heading, size: 52 }, paragraph: { spacing: { ...close, after: 160 } } },
      heading1: {
        next: 'BodyText',
        run: heading,
        paragraph: {
          spacing: { ...close, before: 400, after: 140 },
          keepNext: true,
          keepLines: true,
          outlineLevel: 0,
        },
      },
      caption: {
        run: { ...quiet, size: 18, italics: false, bold: false },
        paragraph: { alignment: 'center', spacing: { ...close, after: 240 } },
      },
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      style('BodyText', 'Body Text', { paragraph: { spacing: { ...close, after: 160, line: 276 } } }),
      style('Subtitle', 'Subtitle', {
        run: quiet,
        paragraph: { spacing: { ...close, after: 360 }, border: { bottom: rule } },
      }),
      style('TOCHeading', 'TOC Heading', {
        run: heading,
        paragraph: { spacing: { ...close, after: 140 }, keepNext: true },
      }),
      style('TOC1', 'toc 1', {
        run: { rightToLeft: direction.bidirectional },
        paragraph: { ...direction, spacing: { ...close, after: 80 } },
      }),
      style('Picture', 'Picture', {
        paragraph: { alignment: 'center', spacing: { ...close, before: 160, after: 100 } },
      }),
      style('TableText', 'Table Text', { run: { size: 21 }, paragraph: { spacing: close } }),
      style('TableHeading', 'Table Heading', {
        run: { ...heading, size: 21 },
        paragraph: { spacing: close },
      }),
      style('TableGap', 'Table Gap', { paragraph: { spacing: { ...close, lineRule: 'exact' } } }),
      style('Footer', 'footer', { run: { ...quiet, size: 17 }, paragraph: { spacing: close } }),
    ],
  }
}
