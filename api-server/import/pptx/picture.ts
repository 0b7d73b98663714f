import type { ElementOf, SlideElement } from '#schema/elements/element.ts'
import { around, type Box, type Frame, pointOf } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { standIn } from '../slides/stand-in.ts'
import { child, type XmlNode } from '../xml.ts'
import { asOutline, type Geometry } from './geometry/geometry.ts'
import type { Decor, PictureFill } from './ink/decor.ts'
import { mediaOf } from './media.ts'
import type { Placement } from './scope.ts'
import { shareIn } from './values.ts'

/** What is left of a whole when a node such as `srcRect` has cut its sides off. Below 0, a cut adds room. */
function restOf(cuts: XmlNode | undefined): Box {
  const [x, y] = [shareIn(cuts, 'l'), shareIn(cuts, 't')]
  return { x, y, width: 1 - x - shareIn(cuts, 'r') || 1, height: 1 - y - shareIn(cuts, 'b') || 1 }
}

/** Along one side: where the picture shows in its frame, and which part of it. Both are shares. */
function shownAlong(source: [start: number, length: number], target: [start: number, length: number]) {
  const length = target[1] / source[1]
  const start = target[0] - source[0] * length
  const [from, to] = [Math.max(0, target[0], start), Math.min(1, target[0] + target[1], start + length)]
  return {
    from,
    extent: Math.max(0, to - from),
    cropFrom: (from - start) / length,
    cropExtent: (to - from) / length,
  }
}

/** A crop may reach past its picture, which leaves part of the frame empty. Ours cannot, so the frame shrinks. */
export function framingOf(
  fill: XmlNode,
  { frame, mirrored }: Placement,
): Pick<ElementOf<'image'>, 'frame' | 'crop'> {
  if (child(fill, 'tile')) return { frame, crop: null }
  const [source, target] = [restOf(child(fill, 'srcRect')), restOf(child(fill, 'stretch', 'fillRect'))]
  const across = shownAlong([source.x, source.width], [target.x, target.width])
  const down = shownAlong([source.y, source.height], [target.y, target.height])
  const middle = across.from + across.extent / 2
  const centre = pointOf(frame, mirrored ? 1 - middle : middle, down.from + down.extent / 2)
  const shown: Frame = around(
    centre,
    { width: frame.width * across.extent, height: frame.height * down.extent },
    frame.rotation,
  )
  const crop = { x: across.cropFrom, y: down.cropFrom, width: across.cropExtent, height: down.cropExtent }
  return { frame: shown, crop: crop.width > 0.9999 && crop.height > 0.9999 ? null : crop }
}

export const opacityOf = (fill: XmlNode): number => shareIn(child(fill, 'blip', 'alphaModFix'), 'amt', 1)

/** A picture, cut to its shape. One that cannot be read leaves a labelled place. */
export async function pictureIn(
  picture: PictureFill,
  { placement, geometry, decor }: { placement: Placement; geometry: Geometry; decor: Decor },
): Promise<SlideElement[]> {
  const media = await mediaOf(picture, placement.frame)
  if (!media) return [standIn(picture.scope, placement.frame, 'picture')]
  const { frame, crop } = framingOf(picture.node, placement)
  const shape = ((crop?.width ?? 1) * media.width) / ((crop?.height ?? 1) * media.height)
  const { fill, border } = decor
  // PowerPoint casts a shadow from what the picture shows. Ours would outline the frame of a cut-out figure.
  const shadow = media.opaque || fill ? decor.shadow : null
  if (shadow !== decor.shadow) picture.scope.note('effects')
  return [
    newElement('image', {
      ...{ frame, crop, fill, border, shadow, file: media.id, mirrored: placement.mirrored },
      scaling: Math.abs((shape * frame.height) / frame.width - 1) < 0.01 ? 'cover' : 'stretch',
      opacity: opacityOf(picture.node),
      radius: geometry.radius,
      outline: asOutline(geometry),
    }),
  ]
}
