import { hexOf } from '#schema/design/color.ts'
import { type Look, paletteOf } from '#schema/design/look.ts'
import { THEMES } from '#schema/design/themes.ts'
import { type Box, fitted, type Size, SLIDE_BOX, SLIDE_SIZE } from '#schema/elements/frame.ts'
import type { Scene } from '#schema/elements/scene.ts'
import { drawPicture } from './elements/image.ts'
import { fillStyle } from './ink.ts'
import { paintElement, settled } from './paint-element.ts'
import type { Context, Host } from './painter.ts'

/** The logo keeps to the top right corner, above where layouts put their titles. */
export const LOGO = { right: 1256, top: 18, width: 168, height: 48 }

/** The slide's own background, or its theme's with the theme's ornaments. */
export function paintBackdrop(context: Context, host: Host, { theme, background }: Look): void {
  const { colors, fill, ornaments } = THEMES[theme]
  const cover = (style: string | CanvasGradient) => {
    context.fillStyle = style
    context.fillRect(0, 0, SLIDE_SIZE.width, SLIDE_SIZE.height)
  }
  const style = fillStyle(context, background?.fill ?? fill, SLIDE_BOX, colors)
  context.save()
  context.beginPath()
  context.rect(0, 0, SLIDE_SIZE.width, SLIDE_SIZE.height)
  context.clip()
  // A fill may be translucent.
  if (background) cover(colors.background)
  cover(style)
  const picture = background?.picture && host.picture(background.picture)
  if (picture) {
    drawPicture(context, picture, SLIDE_SIZE)
    context.globalAlpha = background.veil
    cover(style)
  }
  for (const [shape, x, y, width, height, color, opacity] of background ? [] : ornaments) {
    context.beginPath()
    if (shape === 'rectangle') context.rect(x, y, width, height)
    else context.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI)
    context.globalAlpha = opacity
    context.fillStyle = hexOf(color, colors)
    context.fill()
  }
  context.restore()
}

export function logoBox(picture: Size): Box {
  const size = fitted(picture, LOGO)
  return { x: LOGO.right - size.width, y: LOGO.top, ...size }
}

export function paintLogo(context: Context, host: Host, { logo }: Look): void {
  const picture = logo && host.picture(logo)
  if (!picture) return
  const { x, y, width, height } = logoBox(picture)
  context.drawImage(picture.source, x, y, width, height)
}

/** Paints a slide `width` pixels wide, from the context's origin. */
export function paintSlide(context: Context, host: Host, { look, elements }: Scene, width: number): void {
  const brush = { context, host, palette: paletteOf(look) }
  context.save()
  context.scale(width / SLIDE_SIZE.width, width / SLIDE_SIZE.width)
  paintBackdrop(context, host, look)
  for (const element of elements) if (!element.hidden) paintElement(brush, settled(brush, element))
  paintLogo(context, host, look)
  context.restore()
}
