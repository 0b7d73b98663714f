import { PDFDocument } from '@napi-rs/canvas'
import type { Context } from '#render/painter.ts'
import type { Size } from '#schema/elements/frame.ts'
import { withBundledFonts } from './lettering.ts'
import { withSelectableText } from './selectable-text.ts'

export interface Pdf {
  /** Ends the page before, and starts one of this size in points. */
  addPage(size: Size): Context
  close(): Uint8Array
}

export function createPdf(title: string): Pdf {
  const document = new PDFDocument({ title, creator: 'Rostra', encodingQuality: 85 })
  let started = false
  return {
    addPage({ width, height }) {
      if (started) document.endPage()
      started = true
      return withSelectableText(withBundledFonts(document.beginPage(width, height)))
    },
    close() {
      if (started) document.endPage()
      return document.close()
    },
  }
}
