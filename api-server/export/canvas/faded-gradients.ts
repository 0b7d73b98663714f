// Poppler, which Linux's readers and printers use, paints an opaque gradient at full strength whatever its alpha:
// a veil would hide its photo. It does honour the alpha of a gradient's own colours.

import type { Context } from '#render/painter.ts'
import { alphaOf, withAlpha } from '#schema/design/color.ts'

/** Makes a page fill with a translucent copy of a gradient, instead of with `globalAlpha`. */
export function withFadedGradients(context: Context): Context {
  const copiers = new WeakMap<object, (alpha: number) => CanvasGradient>()

  function noting<Place extends number[]>(create: (...place: Place) => CanvasGradient) {
    return (...place: Place): CanvasGradient => {
      const gradient = create.apply(context, place)
      const stops: [number, string][] = []
      const { addColorStop } = gradient
      gradient.addColorStop = (at, color) => {
        stops.push([at, color])
        addColorStop.call(gradient, at, color)
      }
      copiers.set(gradient, (alpha) => {
        const copy = create.apply(context, place)
        for (const [at, color] of stops) copy.addColorStop(at, withAlpha(color, alphaOf(color) * alpha))
        return copy
      })
      return gradient
    }
  }

  function fading<Values extends unknown[]>(fill: (...values: Values) => void) {
    return (...values: Values): void => {
      const { globalAlpha } = context
      const copy = globalAlpha < 1 && copiers.get(Object(context.fillStyle))
      if (copy) {
        context.save()
        Object.assign(context, { globalAlpha: 1, fillStyle: copy(globalAlpha) })
      }
      fill.apply(context, values)
      if (copy) context.restore()
    }
  }

  return Object.assign(context, {
    createLinearGradient: noting(context.createLinearGradient),
    createRadialGradient: noting(context.createRadialGradient),
    fill: fading(context.fill),
    fillRect: fading(context.fillRect),
  })
}
