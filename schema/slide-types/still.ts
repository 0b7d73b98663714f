// Pieces of a slide's still picture.
import { withAlpha } from '../design/color.ts'
import type { Palette } from '../design/look.ts'
import type { PropsOf, SlideElement } from '../elements/element.ts'
import { type Box, inset, upright } from '../elements/frame.ts'
import { newElement } from '../elements/registry.ts'
import { fromPlainText } from '../elements/text/rich-text.ts'
import type { AskingSettings } from './asking.ts'
import type { SlideContent } from './slide-type.ts'

const GAP = 20
const BOTTOM = 672

export function stillText(text: string, box: Box, style: Partial<PropsOf<'text'>>) {
  const common = { bold: true, valign: 'middle', fit: 'shrink', padding: 0, lineHeight: 1.2 } as const
  return newElement('text', { ...common, ...style, frame: upright(box), body: fromPlainText(text) })
}

export const stillTitle = (text: string, box: Box) =>
  stillText(text, box, { font: 'heading', size: 72, align: 'center' })

export const stillTile = (box: Box, fill: string, style: Partial<PropsOf<'shape'>> = {}) =>
  newElement('shape', { frame: upright(box), fill, radius: [20, 20, 20, 20], ...style })

export const stillPicture = (file: string, box: Box, alt = '') =>
  newElement('image', { frame: upright(box), file, alt, scaling: 'contain' })

/** In the colour of the answer at `index`, or neutral. It has an edge, for white on white. */
export function answerTile(box: Box, index: number | undefined, { answers, colors }: Palette): SlideElement {
  const border = { color: withAlpha(colors.text, 0.16), width: 2, style: 'solid' } as const
  return stillTile(box, answers[index ?? -1]?.fill ?? 'surface', { border })
}

export function stillLabel(text: string, box: Box, palette: Palette, index?: number): SlideElement[] {
  const color = palette.answers[index ?? -1]?.ink ?? 'text'
  return [
    answerTile(box, index, palette),
    stillText(text, inset(box, 6), { color, size: 40, align: 'center' }),
  ]
}

/** A question with its picture, and the room that is left under it for a short list or a long one. */
export function stillPrompt(
  { title, settings }: SlideContent<AskingSettings>,
  list: 'short' | 'long' = 'short',
) {
  const height = list === 'short' ? 264 : 150
  const side = settings.picture ? height * 1.5 : 0
  const prompt: SlideElement[] = [stillTitle(title, { x: 80, y: 48, width: 1120 - side, height })]
  if (settings.picture)
    prompt.push(
      stillPicture(settings.picture, { x: 1224 - side, y: 48, width: side, height }, settings.pictureAlt),
    )
  const y = height + 80
  return { prompt, rest: { x: 56, y, width: 1168, height: BOTTOM - y } }
}

/** Shares a box out, row by row. An item that is alone in the last row takes all of it. */
export function cellsOf<Item>(
  whole: Box,
  items: readonly Item[],
  columns: number,
): { item: Item; box: Box }[] {
  const rows = Math.ceil(items.length / columns)
  const gap = rows > 4 ? GAP / 2 : GAP
  const [width, height] = [(whole.width + gap) / columns - gap, (whole.height + gap) / rows - gap]
  return items.map((item, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)]
    const isAlone = column === 0 && index === items.length - 1
    const corner = { x: whole.x + column * (width + gap), y: whole.y + row * (height + gap) }
    return { item, box: { ...corner, width: isAlone ? whole.width : width, height } }
  })
}

const TICK = 52

/** Marks a right answer, on the top right corner of its box. */
export function stillTick({ x, y, width }: Box): SlideElement {
  return stillTile({ x: x + width - TICK * 0.8, y: y - TICK * 0.2, width: TICK, height: TICK }, '#15803d', {
    ...{ shape: 'circle', border: { color: '#ffffff', width: 4, style: 'solid' } },
    ...{ body: fromPlainText('✓'), color: '#ffffff', size: 28, bold: true, padding: 0, lineHeight: 1 },
  })
}
