// What a room answered, in the few forms that every report can draw. So a dashboard, a workbook and a PDF
// need no code for a type of slide.
import { z } from 'zod'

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
})

export type ChartRow = z.output<typeof chartRow>

export interface Chart {
  kind: (typeof CHART_KINDS)[number]
  rows: ChartRow[]
}

/** Between the parts of one answer, once it is put into words. */
export const BETWEEN = '; '
