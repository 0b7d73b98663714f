// Slides that tell and show. The last argument of each is the speaker's notes.
import type { SlideDraft } from '#schema/deck/deck.ts'
import type { Fill } from '#schema/design/color.ts'
import type { PropsOf, SlideElement } from '#schema/elements/element.ts'
import { compact, newElement } from '#schema/elements/registry.ts'
import { withNoBreakSpaces } from '#schema/no-break-spaces.ts'
import {
  block,
  CENTRED,
  corners,
  disc,
  frameAt,
  grouped,
  HEADING,
  outlined,
  type Place,
  saying,
  type TextStyle,
  text,
} from './drawing.ts'

/** `mark` is what catches the eye: an emoji, a figure or a date. */
type Item = [mark: string, heading: string, detail: string]

const content = (elements: SlideElement[], notes: string): SlideDraft => ({
  type: 'content',
  title: '',
  options: [],
  elements: elements.map(compact),
  notes,
})

interface Cover {
  title: string
  subtitle: string
  background: Fill
  picture: SlideElement[]
  /** Of the title, which sits at the bottom of it with the subtitle below. */
  place?: Place
  style?: TextStyle
}

export function cover(
  { title, subtitle, background, picture, place = [80, 130, 680, 320], style }: Cover,
  notes: string,
): SlideDraft {
  const [x, y, width, height] = place
  const elements = [
    ...grouped(picture),
    text(title, place, {
      ...HEADING,
      role: 'title',
      size: 112,
      lineHeight: 1.05,
      valign: 'bottom',
      ...style,
    }),
    text(subtitle, [x, y + height + 22, width, 100], {
      role: 'subtitle',
      size: 36,
      align: style?.align ?? 'left',
    }),
  ]
  return { ...content(elements, notes), background: { fill: background, picture: null, veil: 0 } }
}

export const titled = (title: string, elements: SlideElement[], notes: string) =>
  content(
    [
      text(title, [80, 48, 1120, 108], { ...HEADING, role: 'title', size: 56, valign: 'middle' }),
      ...elements,
    ],
    notes,
  )

function columns(items: Item[], column: (item: Item, x: number, width: number) => SlideElement[]) {
  const gap = 28
  const width = (1120 + gap) / items.length - gap
  return items.flatMap((item, at) => column(item, 80 + at * (width + gap), width))
}

export function cards(title: string, items: [Item, Item, Item], notes: string): SlideDraft {
  const elements = columns(items, ([mark, heading, detail], x, width) => [
    block([x, 184, width, 456], 'surface', 24),
    text(mark, [x + 28, 216, width - 56, 110], {
      ...HEADING,
      role: 'number',
      size: 80,
      color: 'highlight',
      valign: 'middle',
    }),
    text(heading, [x + 28, 338, width - 48, 84], {
      bold: true,
      role: 'itemTitle',
      size: 34,
      lineHeight: 1.1,
      valign: 'middle',
    }),
    text(detail, [x + 28, 436, width - 48, 190], { role: 'item', size: 30 }),
  ])
  return titled(title, elements, notes)
}

/** As cards, but open and centred, with each mark in a ring. */
export function medallions(title: string, items: [Item, Item, Item], notes: string): SlideDraft {
  const elements = columns(items, ([mark, heading, detail], x, width) => [
    disc([x + width / 2, 298], 112, 'surface', {
      ...outlined('highlight', 6),
      ...saying(mark, mark.length > 3 ? 56 : 84, 'highlight'),
    }),
    text(heading, [x, 428, width, 60], { ...CENTRED, bold: true, role: 'itemTitle', size: 32 }),
    text(detail, [x, 494, width, 160], { role: 'item', size: 30, align: 'center' }),
  ])
  return titled(title, elements, notes)
}

export function timeline(title: string, items: [Item, Item, Item, Item], notes: string): SlideDraft {
  const elements = columns(items, ([mark, heading, detail], x, width) => [
    text(mark, [x, 226, width, 90], {
      ...HEADING,
      role: 'number',
      size: 60,
      color: 'highlight',
      valign: 'middle',
    }),
    disc([x + 18, 352], 18, 'highlight'),
    text(heading, [x, 400, width, 48], { bold: true, role: 'itemTitle', size: 32 }),
    text(detail, [x, 456, width, 200], { role: 'item', size: 28 }),
  ])
  return titled(title, [block([80, 350, 1120, 4], 'muted', 2), ...elements], notes)
}

/** Numbered rows, each a heading and its detail. */
export function steps(title: string, rows: [heading: string, detail: string][], notes: string): SlideDraft {
  const pitch = 480 / rows.length
  const elements = rows.flatMap(([heading, detail], at) => {
    const [y, height] = [180 + at * pitch, pitch - 16]
    return [
      block([80, y, 1120, height], 'surface', 20),
      disc([140, y + height / 2], 34, 'highlight', saying(String(at + 1), 36)),
      text(heading, [200, y, 340, height], { bold: true, role: 'itemTitle', size: 32, valign: 'middle' }),
      text(detail, [560, y, 616, height], { role: 'item', size: 30, valign: 'middle' }),
    ]
  })
  return titled(title, elements, notes)
}

/** Points on the left. The picture is to keep to the right of x = 660. */
export function illustrated(
  title: string,
  points: string[],
  picture: SlideElement[],
  notes: string,
): SlideDraft {
  const body = points.map((point) => ({
    runs: [{ text: withNoBreakSpaces(point) }],
    list: 'bullet' as const,
  }))
  const list = text('', [72, 180, 560, 460], { role: 'body', body, size: 32, spacing: 0.7, valign: 'middle' })
  return titled(title, [list, ...picture], notes)
}

export function table(title: string, cells: string[][], widths: number[], notes: string): SlideDraft {
  const frame = frameAt([80, 184, 1120, 450])
  return titled(title, [newElement('table', { frame, cells, widths, size: 30, radius: corners(16) })], notes)
}

export const chart = (place: Place, props: Partial<PropsOf<'chart'>>): SlideElement =>
  newElement('chart', { frame: frameAt(place), size: 26, legend: false, values: true, ...props })

/** One thought under an emoji, across the whole slide. */
export function statement(emoji: string, thought: string, detail: string, notes: string): SlideDraft {
  const elements = [
    disc([640, 190], 100, 'surface', saying(emoji, 100)),
    text(thought, [100, 304, 1080, 180], {
      ...HEADING,
      ...CENTRED,
      role: 'title',
      size: 72,
      color: 'highlight',
    }),
    text(detail, [160, 496, 960, 130], { role: 'subtitle', size: 36, align: 'center' }),
  ]
  return content(elements, notes)
}
