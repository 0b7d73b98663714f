// Arrangements of empty texts and pictures. Their colours and fonts are tokens, so they suit every theme,
// and each text has a role, so that text from elsewhere can be poured into them.
import type { SlideElement } from '../elements/element.ts'
import { newElement } from '../elements/registry.ts'
import type { TextRole } from '../elements/text/text.ts'
import type { TextBox } from '../elements/text/text-box.ts'

type Place = [x: number, y: number, width: number, height: number]

const frameAt = ([x, y, width, height]: Place) => ({ x, y, width, height, rotation: 0 })
const HEADING = { font: 'heading', bold: true, lineHeight: 1.15 } as const

const STYLES: Record<TextRole, Partial<TextBox>> = {
  title: { ...HEADING, size: 52, valign: 'middle' },
  subtitle: { size: 32, color: 'muted' },
  body: { size: 32, spacing: 0.45 },
  itemTitle: { ...HEADING, size: 32, valign: 'middle' },
  item: { size: 26, spacing: 0.3 },
  number: { ...HEADING, size: 96, color: 'highlight', align: 'center', valign: 'middle' },
  quote: { font: 'heading', size: 48, italic: true, valign: 'middle' },
  caption: { size: 24, color: 'muted' },
}

const text = (role: TextRole, place: Place, style: Partial<TextBox> = {}) =>
  newElement('text', { ...STYLES[role], ...style, role, fit: 'shrink', frame: frameAt(place) })

const bullets = (place: Place) => text('body', place, { body: [{ runs: [], list: 'bullet' }] })

const block = (place: Place, fill: string, radius = 0, shape: 'rectangle' | 'circle' = 'rectangle') =>
  newElement('shape', {
    frame: frameAt(place),
    fill,
    shape,
    radius: [radius, radius, radius, radius],
    ornament: true,
  })

const picture = (place: Place, radius = 20) =>
  newElement('image', { frame: frameAt(place), radius: [radius, radius, radius, radius] })

const title = () => text('title', [70, 44, 1140, 116])
const CENTRED = { align: 'center' } as const

/** `count` columns across the slide. */
function columns(count: number, column: (x: number, width: number) => SlideElement[]): SlideElement[] {
  const gap = 32
  const width = (1120 - gap * (count - 1)) / count
  return Array.from({ length: count }, (_, at) => column(80 + at * (width + gap), width)).flat()
}

const cards = (count: number) =>
  columns(count, (x, width) => [
    block([x, 190, width, 450], 'surface', 20),
    text('itemTitle', [x + 16, 208, width - 32, 92], { color: 'highlight' }),
    text('item', [x + 16, 300, width - 32, 324]),
  ])

const LAYOUTS = {
  cover: () => [
    text('title', [120, 150, 1040, 250], { ...CENTRED, size: 80, valign: 'bottom' }),
    block([580, 420, 120, 8], 'highlight', 4),
    text('subtitle', [180, 448, 920, 130], CENTRED),
  ],
  coverPicture: () => [
    picture([720, 0, 560, 720], 0),
    text('title', [70, 110, 620, 310], { size: 64, valign: 'bottom' }),
    block([80, 438, 120, 8], 'highlight', 4),
    text('subtitle', [70, 464, 620, 170], { size: 30 }),
  ],
  bullets: () => [title(), bullets([70, 176, 1140, 484])],
  twoColumns: () => [title(), bullets([70, 176, 556, 484]), bullets([654, 176, 556, 484])],
  section: () => [
    block([80, 250, 10, 220], 'highlight', 5),
    text('title', [116, 200, 1080, 190], { size: 68, valign: 'bottom' }),
    text('subtitle', [116, 390, 1080, 110]),
  ],
  pictureRight: () => [title(), bullets([70, 176, 556, 484]), picture([664, 186, 536, 464])],
  pictureLeft: () => [
    picture([0, 0, 560, 720], 0),
    text('title', [610, 70, 610, 160], { valign: 'bottom' }),
    text('body', [610, 244, 610, 416]),
  ],
  picture: () => [picture([80, 56, 1120, 530]), text('caption', [70, 600, 1140, 76], CENTRED)],
  gallery: () => [
    title(),
    ...columns(3, (x, width) => [
      picture([x, 190, width, 340]),
      text('caption', [x, 542, width, 110], CENTRED),
    ]),
  ],
  comparison: () => [title(), ...cards(2)],
  cards: () => [title(), ...cards(3)],
  timeline: () => [
    title(),
    block([80, 278, 1120, 4], 'muted', 2),
    ...columns(4, (x, width) => [
      block([x + 6, 260, 40, 40], 'highlight', 0, 'circle'),
      text('itemTitle', [x - 4, 320, width + 8, 80], { size: 30 }),
      text('item', [x - 4, 400, width + 8, 240], { size: 24 }),
    ]),
  ],
  numbers: () => [
    title(),
    ...columns(3, (x, width) => [
      text('number', [x, 250, width, 160]),
      text('item', [x, 410, width, 190], CENTRED),
    ]),
  ],
  fact: () => [
    text('number', [120, 130, 1040, 280], { size: 200 }),
    text('subtitle', [200, 420, 880, 170], { ...CENTRED, size: 36 }),
  ],
  quote: () => [
    block([140, 170, 8, 380], 'highlight', 4),
    text('quote', [180, 160, 960, 310]),
    text('caption', [180, 480, 960, 80], { size: 28 }),
  ],
  titleOnly: () => [title()],
  blank: () => [],
} satisfies Record<string, () => SlideElement[]>

export type LayoutId = keyof typeof LAYOUTS
export const LAYOUT_IDS = Object.keys(LAYOUTS) as LayoutId[]

/** A layout's elements, from back to front. `textFor` gives a text its lines; without it, texts are empty. */
export function layoutElements(layout: LayoutId, textFor?: (role: TextRole) => string): SlideElement[] {
  return LAYOUTS[layout]().map((element) => {
    if (element.kind !== 'text' || !element.role || !textFor) return element
    const lines = textFor(element.role).split('\n')
    return {
      ...element,
      body: lines.map((line) => ({ ...element.body[0], runs: line ? [{ text: line }] : [] })),
    }
  })
}
