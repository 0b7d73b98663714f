// Content slides and pictures for tests and benchmarks.
import sharp from 'sharp'
import type { SlideDraft } from '#schema/deck/deck.ts'
import type { PropsOf, SlideElement } from '#schema/elements/element.ts'
import { newElement } from '#schema/elements/registry.ts'
import { fromPlainText } from '#schema/elements/text/rich-text.ts'

export const frame = (x: number, y: number, width: number, height: number, rotation = 0) => ({
  x,
  y,
  width,
  height,
  rotation,
})

export const content = (...elements: SlideElement[]): SlideDraft => ({
  type: 'content',
  title: '',
  options: [],
  elements,
})

export const box = (x: number, y: number, props: Partial<PropsOf<'shape'>> = {}) =>
  newElement('shape', { frame: frame(x, y, 100, 100), fill: '#ff0000', ...props })

export const words = (text: string, props: Partial<PropsOf<'text'>> = {}) =>
  newElement('text', { frame: frame(100, 100, 800, 80), body: fromPlainText(text), ...props })

/** Red on the left and blue on the right. */
export function twoColorPicture(width = 400, height = 200): ReturnType<typeof sharp> {
  const blue = { create: { width: width / 2, height, channels: 3 as const, background: '#0000ff' } }
  return sharp({ create: { width, height, channels: 3, background: '#ff0000' } })
    .composite([{ input: blue, left: width / 2, top: 0 }])
    .png()
}
