// What a room answered, in the few forms that every report can draw. So a dashboard, a workbook and a PDF
// need no code for a type of slide.

import { z } from 'zod'
import { area } from './pin/stored-area.ts'

export const CHART_KINDS = [
  /** A bar a row. */
  'bars',
  /** Rows that add up to the whole. */
  'doughnut',
  /** A row for each place: its right item, and how many put it there. */
  'places',
  /** Words, the commonest first. */
  'cloud',
  /** Entries in the order in which they came. */
  'texts',
  /** A wheel's draws in their order. */
  'draws',
  /** For each statement a row with its `mean`, and then a row for each `rating`. */
  'ratings',
  /** A row for the right `areas`, if there are any, and a row for each part of the picture that has `pins`. */
  'pins',
] as const

export const chartRow = z.object({
  text: z.string(),
  count: z.int(),
  right: z.boolean().optional().describe('Absent where nothing is right or wrong'),
  picture: z.string().optional().describe("An option's file"),
  mistake: z
    .object({ text: z.string(), count: z.int() })
    .optional()
    .describe('The wrong item that was put in this place most often'),
  spread: z
    .array(z.object({ text: z.string(), count: z.int(), right: z.boolean().optional() }))
    .optional()
    .describe(
      'On the first row of many different numbers: all of them, gathered into ranges from the least up',
    ),
  mean: z.number().nullable().optional().describe("A statement's average rating"),
  rating: z.int().optional().describe('The point of the scale that this row counts'),
  areas: z.array(area).optional().describe('In thousandths of the picture, from its top left corner'),
  pins: z
    .object({
      cell: z.number().describe('The side of the squares by which pins are gathered, or 0'),
      spots: z.array(z.tuple([z.int(), z.int(), z.int()])).describe('Each is x, y and a count'),
    })
    .optional(),
})

export type ChartRow = z.output<typeof chartRow>

export interface Chart {
  kind: (typeof CHART_KINDS)[number]
  rows: ChartRow[]
}

/** Between the parts of one answer, once it is put into words. */
export const BETWEEN = '; '
