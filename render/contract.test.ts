// What every kind of element has to satisfy, from the document to the canvas. A new kind needs a sample here.
import { createCanvas, Path2D } from '@napi-rs/canvas'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { content, frame } from '#e2e/harness/slides.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import { readDeck } from '#schema/deck/read.ts'
import { DEFAULT_LOOK } from '#schema/design/look.ts'
import { CHART_TYPES } from '#schema/elements/chart/series.ts'
import { defaultsOf, ELEMENT_KINDS, filesOf, newElement, parseElement } from '#schema/elements/registry.ts'
import { SHAPE_NAMES } from '#schema/elements/shape/shapes.ts'
import { paintSlide } from './paint-slide.ts'

const FILE = 'f'.repeat(21)
const body = [
  {
    runs: [
      { text: 'One\n' },
      { text: 'two ', underline: true, color: 'accent2' },
      { text: 'three', size: 20, link: 'https://example.org/' },
    ],
    list: 'number',
    level: 1,
  },
]
const cells = [
  ['', 'A', 'B'],
  ['1', '3', '4'],
  ['2', '5', '1,5'],
  ['4', '2', '2'],
]
const SAMPLES = {
  text: { body, role: 'body' },
  image: { file: FILE, alt: 'Alt', crop: { x: 0.1, y: 0, width: 0.5, height: 1 } },
  video: { url: 'https://vimeo.com/1', title: 'Film' },
  shape: { shape: 'star', fill: 'accent1', body },
  line: { end: 'arrow' },
  table: { cells, widths: [1, 2, 0.5] },
  chart: { cells, title: 'Chart', colors: [null, '#123456'] },
  code: { source: 'if a != b:\n\tprint("<я>")', language: 'python', scheme: 'light' },
  contact: { channel: 'email', address: 'a@example.org' },
  qr: { content: 'Rostra' },
  unknown: {},
}

const ruler = createCanvas(1, 1).getContext('2d')
const photo = createCanvas(40, 20)
photo.getContext('2d').fillRect(0, 0, 40, 20)
const host = {
  language: 'en',
  layouts: new WeakMap(),
  measure: (text, font) => Object.assign(ruler, { font }).measureText(text).width,
  picture: () => ({ source: photo, width: 40, height: 20 }),
  path: (data) => new Path2D(data),
}
const WHITE = { ...DEFAULT_LOOK, theme: 'daylight', background: { fill: '#ffffff', picture: null, veil: 0 } }
const SCALE = 4

/** A slide at a quarter of its size. `ink` is the box around what is not background. */
function painted(...elements) {
  const context = createCanvas(320, 180).getContext('2d')
  paintSlide(context, host, { look: WHITE, elements }, 320)
  expect([context.getTransform().isIdentity, context.globalAlpha]).toEqual([true, 1])
  const pixels = new Uint32Array(context.getImageData(0, 0, 320, 180).data.buffer)
  const inked = [...pixels.keys()].filter((at) => pixels[at] !== 0xffffffff)
  const [xs, ys] = [inked.map((at) => (at % 320) * SCALE), inked.map((at) => Math.floor(at / 320) * SCALE)]
  const ink =
    inked.length > 0 ? { left: Math.min(...xs), right: Math.max(...xs), top: ys[0], bottom: ys.at(-1) } : null
  return {
    ink,
    signature: pixels.join(),
    at: (x, y) => [...context.getImageData(x / SCALE, y / SCALE, 1, 1).data.slice(0, 3)],
  }
}

const PLACE = frame(400, 200, 480, 320)
const gradient = {
  type: 'radial',
  angle: 0,
  stops: [
    { at: 0, color: 'accent1' },
    { at: 1, color: '#ff000080' },
  ],
}
const shadow = { x: 40, y: 40, blur: 0, spread: 0, inset: false, color: '#000000' }

describe.each(ELEMENT_KINDS)('%s', (kind) => {
  const sample = newElement(kind, { ...SAMPLES[kind], frame: PLACE })

  test('has a sample that is valid as it stands', () => {
    expect(sample).toMatchObject(SAMPLES[kind])
    expect(filesOf(sample)).toEqual(JSON.stringify(sample).includes(FILE) ? [FILE] : [])
  })

  test.skipIf(kind === 'unknown')('survives Yjs with every property', () => {
    const common = {
      radius: [1, 2, 3, 4],
      opacity: 0.5,
      fill: gradient,
      border: { color: 'text', width: 3, style: 'dotted' },
      shadow,
      link: { slide: 'abc' },
      locked: true,
      hidden: true,
    }
    const full = { ...sample, ...common, frame: frame(1.5, -2, 3, 4, 45) }
    const [written, received] = [new Y.Doc(), new Y.Doc()]
    addSlides(written, [content(full)])
    Y.applyUpdate(received, Y.encodeStateAsUpdate(written))
    const [stored] = readDeck(received).slides[0].elements
    expect({ ...stored, id: '' }).toEqual(full)
  })

  test('is valid, and can be painted, whatever is stored', () => {
    const names = fc.constantFrom('unheard-of', '__proto__', ...Object.keys(defaultsOf(kind)))
    const sizes = fc.record({
      width: fc.constantFrom(0, 1, 30, 9000),
      height: fc.constantFrom(0, 1, 30, 9000),
    })
    fc.assert(
      fc.property(fc.dictionary(names, fc.anything({ maxDepth: 2 })), sizes, (anything, size) => {
        const element = parseElement({ ...sample, shadow, frame: size, ...anything, kind })
        expect(parseElement(JSON.parse(JSON.stringify(element)))).toEqual(element)
        paintSlide(ruler, host, { look: WHITE, elements: [element] }, 1)
      }),
      { seed: 7, numRuns: 60 },
    )
  })

  test('is painted within its frame, and not at all when it is hidden or clear', () => {
    const { left, right, top, bottom } = painted(sample).ink
    expect(Math.min(left - 400, 880 - right, top - 200, 520 - bottom)).toBeGreaterThanOrEqual(-SCALE)
    expect([painted({ ...sample, hidden: true }).ink, painted({ ...sample, opacity: 0 }).ink]).toEqual([
      null,
      null,
    ])
  })

  test.each([
    ['rotation', { frame: { ...PLACE, rotation: 30 } }],
    ['opacity', { opacity: 0.5 }],
    ['border', { border: { color: '#ff0000', width: 12, style: 'dashed' } }],
    ['shadow', { shadow }],
    ['inset shadow', { shadow: { ...shadow, inset: true, color: '#00ff00' } }],
  ])('shows its %s', (_, props) => {
    expect(painted({ ...sample, ...props }).signature).not.toBe(painted(sample).signature)
  })
})

test('a shadow spreads outside a box and never through it, and an inset one stays inside', () => {
  const shape = (changes) => painted(newElement('shape', { frame: PLACE, shadow: { ...shadow, ...changes } }))
  const [outer, inner] = [shape({ spread: 20 }), shape({ inset: true })]
  expect([outer.ink.right, outer.ink.bottom, outer.at(640, 360)]).toEqual([
    940 - SCALE,
    580 - SCALE,
    [255, 255, 255],
  ])
  expect([inner.ink.left, inner.at(420, 360), inner.at(860, 360)]).toEqual([400, [0, 0, 0], [255, 255, 255]])
})

test('each corner has its own radius', () => {
  const { at } = painted(newElement('shape', { frame: PLACE, fill: '#000000', radius: [0, 100, 0, 0] }))
  expect([at(404, 204), at(872, 204), at(872, 512), at(404, 512)].map(([red]) => red)).toEqual([0, 255, 0, 0])
})

test('every shape and every chart type has a picture of its own', () => {
  const elements = [
    ...SHAPE_NAMES.map((shape) => newElement('shape', { shape, fill: 'text' })),
    ...CHART_TYPES.map((chart) => newElement('chart', { chart, cells, values: true })),
  ]
  expect(
    new Set([painted(), ...elements.map((element) => painted(element))].map(({ signature }) => signature))
      .size,
  ).toBe(elements.length + 1)
})

test.each(CHART_TYPES)('a %s chart takes cells that hold no numbers, or odd ones', (chart) => {
  for (const odd of [
    [['']],
    [['', 'A']],
    [
      ['', ''],
      ['x', 'text'],
    ],
    [
      ['', 'A', 'B', 'C'],
      ['', '-5', '0', '-1'],
      ['', '1e99', '', '0'],
    ],
  ])
    expect(() =>
      painted(newElement('chart', { chart, cells: odd, values: true, stacked: true })),
    ).not.toThrow()
})
