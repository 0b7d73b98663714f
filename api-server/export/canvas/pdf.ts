import { PDFDocument, type SKRSContext2D } from '@napi-rs/canvas'
import type { Context } from '#render/painter.ts'
import type { Size } from '#schema/elements/frame.ts'
import { withFadedGradients } from './faded-gradients.ts'
import { withBundledFonts } from './lettering.ts'
import { withSelectableText } from './selectable-text.ts'

export type Page = Context &
  Pick<SKRSContext2D, `annotate${'LinkUrl' | 'NamedDestination' | 'LinkToDestination'}`>

export interface Pdf {
  /** Ends the page before, and starts one of this size in points. */
  addPage(size: Size): Page
  close(): Uint8Array
}

export function createPdf(title: string): Pdf {
  const document = new PDFDocument({ title, creator: 'Rostra', encodingQuality: 85 })
  let started = false
  return {
    addPage({ width, height }) {
      if (started) document.endPage()
      started = true
      return withFadedGradients(
        withSelectableText(withBundledFonts(document.beginPage(width, height))),
      ) as Page
    },
    close() {
      if (started) document.endPage()
      return document.close()
    },
  }
}
