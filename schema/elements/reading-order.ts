// The order in which a person reads a slide. What lies on one card, or is in one group, is read together. The rest
// is cut in two along its widest empty strip, again and again, which finds columns as well as rows.

import type { SlideElement } from './element.ts'
import { type Box, boundsOf, upright } from './frame.ts'
import { textOf } from './registry.ts'

interface Block {
  box: Box
  /** In reading order. */
  elements: SlideElement[]
}

/** Frames are looser than their text, so neighbours may overlap by this share of the smaller one. */
const OVERLAP = 0.35
/** Where the gaps are about equal, as in a grid, rows win. */
const ROW_BIAS = 12
const HEADING = { size: 36, ratio: 1.2 }

const area = ({ width, height }: Box) => width * height
const boxOf = ({ frame }: SlideElement) => boundsOf([frame])
const says = (element: SlideElement) => textOf(element).trim() !== ''
/** A link or a player has its place in the order even with no words. */
const isRead = (element: SlideElement) => says(element) || element.link !== null || element.kind === 'video'

function holds(outer: Box, inner: Box): boolean {
  const across = Math.min(outer.x + outer.width, inner.x + inner.width) - Math.max(outer.x, inner.x)
  const down = Math.min(outer.y + outer.height, inner.y + inner.height) - Math.max(outer.y, inner.y)
  return across > 0 && down > 0 && across * down >= 0.9 * area(inner)
}

/** A number or an item's heading, which belongs with what follows it. */
function isLead({ elements }: Block): boolean {
  return elements.every(
    (element) =>
      (element.kind === 'text' && (element.role === 'number' || element.role === 'itemTitle')) ||
      /^(\d{1,2}|\p{L})[.)]?$/u.test(textOf(element).trim()),
  )
}

/** The widest strip that parts the blocks along an axis. One that would part leads from their texts is a last resort. */
function widestCut(blocks: readonly Block[], from: 'x' | 'y', size: 'width' | 'height') {
  const sorted = [...blocks].sort((a, b) => a.box[from] - b.box[from])
  let best: { gap: number; parts: Block[][] } | undefined
  let edge = { at: Number.NEGATIVE_INFINITY, size: 0 }
  let leadsOnly = true
  for (const [index, block] of sorted.entries()) {
    const { box } = block
    const width = box[from] - edge.at
    const isCut = index > 0 && width >= -OVERLAP * Math.min(edge.size, box[size])
    const gap = leadsOnly ? -1e6 : Math.round(width)
    if (isCut && (!best || gap > best.gap))
      best = { gap, parts: [sorted.slice(0, index), sorted.slice(index)] }
    leadsOnly = (isCut || leadsOnly) && isLead(block)
    if (box[from] + box[size] > edge.at) edge = { at: box[from] + box[size], size: box[size] }
  }
  return best
}

function ordered(blocks: readonly Block[]): SlideElement[] {
  if (blocks.length < 2) return blocks[0]?.elements ?? []
  const [rows, columns] = [widestCut(blocks, 'y', 'height'), widestCut(blocks, 'x', 'width')]
  const cut = columns && (!rows || columns.gap > rows.gap + ROW_BIAS) ? columns : rows
  if (cut) return cut.parts.flatMap(ordered)
  // They all overlap.
  const first = blocks.reduce((a, b) => ((b.box.y - a.box.y || b.box.x - a.box.x) < 0 ? b : a))
  return [...first.elements, ...ordered(blocks.filter((block) => block !== first))]
}

function gathered(blocks: Block[], isMember: (block: Block) => boolean, card?: SlideElement): Block[] {
  const members = blocks.filter(isMember)
  if (members.length === 0) return blocks
  const box = card ? boxOf(card) : boundsOf(members.map((member) => upright(member.box)))
  const own = members.filter(({ elements }) => elements[0] === card)
  const elements = [...ordered(own), ...ordered(members.filter((member) => !own.includes(member)))]
  return [...blocks.filter((block) => !members.includes(block)), { box, elements }]
}

/** The text in the title's role. Failing that, the topmost text, if its type is clearly the largest. */
export function headingOf(elements: readonly SlideElement[]): SlideElement | undefined {
  const texts = elements.flatMap((element) =>
    element.kind === 'text' && !element.hidden && says(element) ? element : [],
  )
  const [top, ...rest] = [...texts].sort((a, b) => a.frame.y - b.frame.y)
  const sizeOf = ({ size, body }: (typeof texts)[number]) => body[0]?.runs[0]?.size ?? size
  const standsOut =
    top &&
    !top.role &&
    !top.body.some(({ list }) => list) &&
    sizeOf(top) >= HEADING.size &&
    rest.every((other) => sizeOf(other) * HEADING.ratio <= sizeOf(top))
  return texts.find(({ role }) => role === 'title') ?? (standsOut ? top : undefined)
}

/** The shown elements that say or do something: the heading, and then the rest by rows and columns. */
export function readingOrder(elements: readonly SlideElement[]): SlideElement[] {
  const heading = headingOf(elements)
  const shown = elements.filter((element) => !element.hidden && element !== heading)
  let blocks = shown.filter(isRead).map((element) => ({ box: boxOf(element), elements: [element] }))
  const cards = shown.filter(({ kind }) => kind === 'shape' || kind === 'image')
  for (const card of cards.sort((a, b) => area(a.frame) - area(b.frame))) {
    const outline = boxOf(card)
    blocks = gathered(blocks, ({ box }) => holds(outline, box), card)
  }
  for (const group of new Set(shown.flatMap((element) => element.group ?? [])))
    blocks = gathered(blocks, (block) => block.elements.every((element) => element.group === group))
  return [...(heading ? [heading] : []), ...ordered(blocks)]
}
