import { type Canvas, createCanvas } from '@napi-rs/canvas'
import type { Context } from '#render/painter.ts'
import type { Size } from '#schema/elements/frame.ts'
import { withBundledFonts } from './lettering.ts'

export interface Bitmap {
  canvas: Canvas
  context: Context
  png(): Promise<Uint8Array>
}

/** A transparent canvas of this many pixels, with the bundled fonts. */
export function createBitmap({ width, height }: Size): Bitmap {
  const canvas = createCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)))
  return { canvas, context: withBundledFonts(canvas.getContext('2d')), png: () => canvas.encode('png') }
}
