// Pieces of a slide's still picture.
import type { PropsOf } from '../elements/element.ts'
import { type Box, upright } from '../elements/frame.ts'
import { newElement } from '../elements/registry.ts'
import { fromPlainText } from '../elements/text/rich-text.ts'

export function stillText(text: string, box: Box, style: Partial<PropsOf<'text'>>) {
  const common = { bold: true, valign: 'middle', fit: 'shrink', padding: 0, lineHeight: 1.2 } as const
  return newElement('text', { ...common, ...style, frame: upright(box), body: fromPlainText(text) })
}

export const stillTitle = (text: string, box: Box) =>
  stillText(text, box, { font: 'heading', size: 72, align: 'center' })

export const stillTile = (box: Box, fill: string, style: Partial<PropsOf<'shape'>> = {}) =>
  newElement('shape', { frame: upright(box), fill, radius: [20, 20, 20, 20], ...style })
