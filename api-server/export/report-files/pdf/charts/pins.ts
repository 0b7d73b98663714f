import sharp from 'sharp'
import type { Context, Picture } from '#render/painter.ts'
import { type Box, fitted } from '#schema/elements/frame.ts'
import type { Question } from '#schema/reports/report.ts'
import { type Area, cornersOf, SIDE } from '#schema/slide-types/pin/area.ts'
import { blobsOf, marksIn } from '#schema/slide-types/pin/heat.ts'
import { decodePicture } from '../../../canvas/picture.ts'
import { COLORS } from '../../../report-colors.ts'
import type { SessionSource } from '../../../sources.ts'
import { fillBox } from '../blocks.ts'
import type { Block, Desk } from '../pages.ts'
import { INDENT } from './bars.ts'

const LARGEST = { width: 380, height: 220 }
/** Pixels to a point, and the most that a report's pictures may have together. */
const DENSITY = 2.5
const PIXELS = 30_000_000
const PIN = '#d1123f'

export interface PicturedDesk extends Desk {
  pictures?: ReadonlyMap<string, Picture>
}

/** The desk, with the pictures that pins were placed on. One that is missing or damaged is left out. */
export async function withPictures(
  desk: Desk,
  { report, readPicture }: SessionSource,
): Promise<PicturedDesk> {
  const files = new Set(report.questions.flatMap(({ chart, picture }) => (chart === 'pins' && picture) || []))
  const density = Math.min(DENSITY, Math.sqrt(PIXELS / (files.size * LARGEST.width * LARGEST.height)))
  const [width, height] = [Math.round(LARGEST.width * density), Math.round(LARGEST.height * density)]
  const pictures = new Map<string, Picture>()
  for (const file of files) {
    const stored = await readPicture?.(file)
    const content =
      stored &&
      (await sharp(stored.content)
        .resize(width, height, { fit: 'inside' })
        .flatten({ background: COLORS.paper })
        .jpeg({ quality: 90 })
        .toBuffer()
        .catch(() => undefined))
    const picture = stored && content && (await decodePicture({ ...stored, content }))
    if (picture) pictures.set(file, picture)
  }
  return { ...desk, pictures }
}

function drawArea(context: Context, area: Area, { x, y, width, height }: Box): void {
  const [across, down] = [width / SIDE, height / SIDE]
  context.beginPath()
  if (area.shape === 'ellipse') {
    const [wide, tall] = [(area.width * across) / 2, (area.height * down) / 2]
    context.ellipse(x + area.x * across + wide, y + area.y * down + tall, wide, tall, 0, 0, 2 * Math.PI)
  } else for (const corner of cornersOf(area)) context.lineTo(x + corner[0] * across, y + corner[1] * down)
  context.closePath()
  for (const [color, thickness] of [
    [COLORS.paper, 3.5],
    [COLORS.good, 1.5],
  ] as const) {
    context.strokeStyle = color
    context.lineWidth = thickness
    context.stroke()
  }
}

export function pins({ pictures, write }: PicturedDesk, { picture: file, rows }: Question): Block {
  const picture = pictures?.get(file ?? '')
  const size = fitted(picture ?? LARGEST, LARGEST)
  const { areas, cell, spots } = marksIn(rows)
  return {
    gap: 8,
    height: size.height + 4,
    draw(context, top) {
      const box = { ...size, x: INDENT, y: top }
      const place = (x: number, y: number) =>
        [box.x + (x * box.width) / SIDE, box.y + (y * box.height) / SIDE] as const
      function disc(x: number, y: number, radius: number, color: string): void {
        context.fillStyle = color
        context.beginPath()
        context.arc(...place(x, y), radius, 0, 2 * Math.PI)
        context.fill()
      }
      if (picture) context.drawImage(picture.source, box.x, box.y, box.width, box.height)
      else fillBox(context, box, COLORS.track)
      context.save()
      context.beginPath()
      context.rect(box.x, box.y, box.width, box.height)
      context.clip()
      for (const { x, y, radius, color, opacity } of cell > 0 ? blobsOf({ cell, spots }) : []) {
        context.globalAlpha = opacity
        disc(x, y, (radius * (box.width + box.height)) / 2 / SIDE, color)
      }
      context.restore()
      for (const area of areas) drawArea(context, area, box)
      for (const [x, y, count] of cell > 0 ? [] : spots.toSorted((a, b) => a[2] - b[2])) {
        const radius = count > 1 ? 3 + 1.6 * String(count).length : 2.5
        disc(x, y, radius + 1, COLORS.paper)
        disc(x, y, radius, PIN)
        if (count > 1)
          write(
            context,
            String(count),
            { size: 6, bold: true, color: COLORS.paper, align: 'center' },
            ...place(x, y),
          )
      }
    },
  }
}
