import type { SlideElement } from '../../elements/element.ts'
import { around, type Box, centreOf, fitted, upright } from '../../elements/frame.ts'
import { newElement } from '../../elements/registry.ts'
import { pathData } from '../../elements/shape/outline.ts'
import type { AskingSettings } from '../asking.ts'
import type { SlideContent } from '../slide-type.ts'
import { stillPicture, stillText, stillTick, stillTile, stillTitle } from '../still.ts'
import { type Area, SIDE } from './area.ts'

const ROOM: Box = { x: 56, y: 176, width: 1168, height: 508 }

function stillArea({ shape, corners, ...area }: Area, picture: Box): SlideElement[] {
  const [across, down] = [picture.width / SIDE, picture.height / SIDE]
  const box = {
    x: picture.x + area.x * across,
    y: picture.y + area.y * down,
    width: area.width * across,
    height: area.height * down,
  }
  const steps = (shape === 'outline' ? (corners ?? []) : []).map(([x, y], at) => ({
    command: at === 0 ? ('M' as const) : ('L' as const),
    points: [{ x: x / SIDE, y: y / SIDE }],
  }))
  const path = {
    data: pathData([...steps, { command: 'Z', points: [] }]),
    filled: true,
    shade: 0,
    stroked: true,
  }
  const textArea = { x: 0, y: 0, width: 1, height: 1 }
  return [
    stillTile(box, '#22c55e4d', {
      shape: shape === 'ellipse' ? 'circle' : 'rectangle',
      radius: [0, 0, 0, 0],
      border: { color: '#15803d', width: 5, style: 'solid' },
      outline: steps.length > 0 ? { paths: [path], textArea, start: 'none', end: 'none' } : null,
    }),
    stillTick({ ...box, x: box.x + 24, y: box.y - 24 }),
  ]
}

export function pinStill(
  { title, settings }: SlideContent<AskingSettings & { areas: Area[]; ratio: number }>,
  keyed = false,
): SlideElement[] {
  const { picture, pictureAlt, areas, ratio } = settings
  const heading = stillTitle(title, { x: 80, y: 32, width: 1120, height: 128 })
  if (!picture) {
    const box = around(centreOf(ROOM), { width: 720, height: 440 })
    return [heading, stillTile(box, 'surface'), stillText('📍', box, { size: 120, align: 'center' })]
  }
  if (!keyed || areas.length === 0) return [heading, stillPicture(picture, ROOM, pictureAlt)]
  // Stretched, so that the areas are in their places even if the ratio is not the picture's.
  const box = around(centreOf(ROOM), fitted({ width: ratio, height: 1 }, ROOM))
  return [
    heading,
    newElement('image', { frame: upright(box), file: picture, alt: pictureAlt, scaling: 'stretch' }),
    ...areas.flatMap((area) => stillArea(area, box)),
  ]
}
