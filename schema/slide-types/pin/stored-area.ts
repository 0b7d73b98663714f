import { z } from 'zod'
import { AREA_SHAPES, AREAS, placed, SIDE } from './area.ts'

const along = z.int().min(0).max(SIDE)

export const area = z.object({
  shape: z.enum(AREA_SHAPES),
  ...{ x: along, y: along, width: along, height: along },
  corners: z
    .array(z.tuple([along, along]))
    .min(3)
    .max(AREAS.corners)
    .optional()
    .describe("An outline's, in thousandths of its own box"),
})

export const areas = z.array(area.overwrite(placed)).max(AREAS.max)
