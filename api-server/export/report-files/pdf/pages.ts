// A report is a column of blocks, which are never cut. They are dealt onto pages first, so that each page can
// say how many there are.

import type { Context } from '#render/painter.ts'
import { sum } from '#schema/arithmetic.ts'
import { createHost } from '../../canvas/host.ts'
import { createPdf } from '../../canvas/pdf.ts'
import { COLORS } from '../../report-colors.ts'
import type { Reader } from '../../sources.ts'
import type { Overview } from '../overview.ts'
import { type Wording, wordingOf } from '../wording.ts'
import type { EnginesOf } from './authored.ts'
import { createTypesetter, SMALL, type Typesetter } from './type.ts'

export interface Block {
  height: number
  /** The room above it, except at the top of a page. */
  gap?: number
  /** It stays on one page with the next block. */
  keep?: boolean
  /** What goes above it if it opens a page, such as its table's header. */
  resume?: Block[]
  /** `x` runs from the left margin. */
  draw(context: Context, y: number): void
}

/** What blocks are made with, for pages of one width. */
export interface Desk extends Wording, Typesetter {
  width: number
}

/** It starts a page. */
export interface Part {
  desk: Desk
  blocks: Block[]
}

const A4 = { short: 595, long: 842 }
const MARGIN = { side: 42, top: 42, bottom: 56 }

export function desksFor(reader: Reader, enginesOf?: EnginesOf): Record<'upright' | 'turned', Desk> {
  const tools = { ...wordingOf(reader), ...createTypesetter(createHost(reader.language), enginesOf) }
  const desk = (width: number) => ({ ...tools, width: width - 2 * MARGIN.side })
  return { upright: desk(A4.short), turned: desk(A4.long) }
}

function sizeOf(desk: Desk) {
  const width = desk.width + 2 * MARGIN.side
  return { width, height: A4.short + A4.long - width }
}

export const heightOf = (blocks: readonly Block[]): number =>
  sum(blocks.map(({ height, gap = 0 }) => height + gap))

function runsOf(blocks: readonly Block[]): Block[][] {
  const runs: Block[][] = []
  for (const [at, block] of blocks.entries()) {
    if (blocks[at - 1]?.keep) runs.at(-1)?.push(block)
    else runs.push([block])
  }
  return runs
}

function deal({ desk, blocks }: Part) {
  const room = sizeOf(desk).height - MARGIN.top - MARGIN.bottom
  const pages: { block: Block; y: number }[][] = []
  let y = Number.POSITIVE_INFINITY
  function place(block: Block): void {
    if (y > 0) y += block.gap ?? 0
    pages.at(-1)?.push({ block, y })
    y += block.height
  }
  for (const run of runsOf(blocks)) {
    for (const [at, block] of run.entries()) {
      // A run that no page can hold is broken after all.
      if (y + heightOf(at === 0 ? run : [block]) > room) {
        pages.push([])
        y = 0
        block.resume?.forEach(place)
      }
      place(block)
    }
  }
  return pages.map((placed) => ({ desk, placed }))
}

export function printReport({ kind, title }: Overview, parts: readonly Part[]): Uint8Array {
  const pdf = createPdf(`${kind}: ${title}`)
  const pages = parts.flatMap(deal)
  for (const [at, { desk, placed }] of pages.entries()) {
    const size = sizeOf(desk)
    const context = pdf.addPage(size)
    desk.turnPage(context)
    context.translate(MARGIN.side, MARGIN.top)
    for (const { block, y } of placed) block.draw(context, y)

    const foot = size.height - MARGIN.top - 40
    context.fillStyle = COLORS.rule
    context.fillRect(0, foot, desk.width, 0.5)
    desk.set(`${desk.t.product} · ${kind} · ${title}`, SMALL, desk.width - 110, 1).draw(context, 0, foot + 6)
    desk
      .set(desk.t.page(at + 1, pages.length), { ...SMALL, align: 'right' }, desk.width)
      .draw(context, 0, foot + 6)
  }
  return pdf.close()
}
