// LibreOffice opens the file, and says what it found there: as a flat ODP, and as pictures of the slides.
import sharp from 'sharp'
import { beforeAll, describe, expect, it } from 'vitest'
import { deckSource, ELEMENT_SLIDES, PHOTO } from '#e2e/harness/every-element.ts'
import { EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { convert, hasOffice, hasPoppler, pdfPictures } from '#e2e/harness/readers.ts'
import { box, content, frame, words } from '#e2e/harness/slides.ts'
import { nodesIn, parseXml, textsIn, valuesIn, type XmlNode } from '#e2e/harness/xml-tree.ts'
import { paintSlide } from '#render/paint-slide.ts'
import { deckFiles, type SlideDraft } from '#schema/deck/deck.ts'
import { designOf, sceneOf } from '#schema/deck/scene.ts'
import { type Frame, pointOf } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { createBitmap } from '../canvas/bitmap.ts'
import { createHost } from '../canvas/host.ts'
import { decodePicture } from '../canvas/picture.ts'
import type { DeckSource } from '../sources.ts'
import { deckPptx } from './deck-pptx.ts'

const PATIENCE = 120_000
const TEXTS = ['Ёжик «в тумане»', '你好，世界', 'Ура 😀👍🏽', '<img onerror=alert(1)> & "Times"', '=1+1']

const PLACED = [
  words('Место', { frame: frame(60, 30, 900, 60), role: 'title' }),
  newElement('image', { frame: frame(100, 200, 300, 200, 30), file: PHOTO, alt: 'Горы & "небо"' }),
  newElement('chart', {
    frame: frame(500, 150, 400, 300),
    cells: [
      ['', 'a'],
      ['b', '1'],
    ],
  }),
  newElement('table', { frame: frame(500, 500, 400, 160), cells: [['a'], ['b']] }),
  box(0, 0, { frame: frame(1000, 300, 200, 120, 290), shape: 'arrow' }),
]

const { text, tables, barAndLine, pies, radial, points, links } = ELEMENT_SLIDES
const SLIDES = {
  ...{ text, tables, barAndLine, pies, radial, points, links },
  scripts: { ...content(...TEXTS.map((each) => words(each))), notes: TEXTS.join('\n'), hidden: true },
  placed: content(...PLACED),
  question: EVERY_TYPE['multiple-choice'],
}

/** Its top left corner and its size in our units, and its turn in degrees. */
function placeOf({ attributes }: XmlNode): number[] {
  const [turn = 0, ...corner] = attributes['draw:transform']?.match(/-?[\d.]+/g) ?? []
  const lengths = [
    ...corner,
    ...['x', 'y', 'width', 'height'].flatMap((name) => attributes[`svg:${name}`] ?? []),
  ]
  const degrees = (720 - (Number(turn) * 180) / Math.PI) % 360
  return [...lengths.map((cm) => (Number.parseFloat(cm) * 96) / 2.54), degrees]
}

function near(own: Frame) {
  const { x, y } = pointOf(own, 0, 0)
  return [x, y, own.width, own.height, own.rotation].map((value) => expect.closeTo(value, 0))
}

const rowsIn = (table: XmlNode | undefined) =>
  nodesIn(table, 'table:table-row').map((row) =>
    nodesIn(row, 'table:table-cell').map((cell) => textsIn(cell, 'text:p').join()),
  )

describe.skipIf(!hasOffice)('what LibreOffice reads', () => {
  let document: XmlNode
  const page = (name: keyof typeof SLIDES) =>
    nodesIn(document, 'draw:page')[Object.keys(SLIDES).indexOf(name)]
  const having = (node: XmlNode | undefined, attribute: string, value?: string) =>
    nodesIn(node).find(({ attributes }) => attributes[attribute] === value)

  beforeAll(async () => {
    const file = await deckPptx(await deckSource(Object.values(SLIDES), { answers: true, notes: true }))
    document = parseXml((await convert(file, 'pptx', 'fodp'))[0])
  }, PATIENCE)

  it('finds text in any script as it was typed, on the slide and in its notes', () => {
    expect(textsIn(page('scripts'), 'text:p')).toEqual([...TEXTS, ...TEXTS])
    expect(textsIn(having(page('scripts'), 'presentation:class', 'notes'), 'text:p')).toEqual(TEXTS)
  })

  it("finds each run's style, and lists as lists", () => {
    const styleOf = (run: string) => {
      const span = nodesIn(page('text'), 'text:span').find(({ children }) =>
        String(children[0]).includes(run),
      )
      const style = having(document, 'style:name', span?.attributes['text:style-name'])
      return nodesIn(style, 'style:text-properties')[0]?.attributes
    }
    expect(styleOf('жирный')).toMatchObject({ 'fo:font-weight': 'bold', 'fo:font-style': 'normal' })
    expect(styleOf('курсив')).toMatchObject({ 'fo:font-weight': 'normal', 'fo:font-style': 'italic' })
    expect(styleOf('подчёркнутый')).toMatchObject({ 'style:text-underline-style': 'solid' })
    expect(styleOf('зачёркнутый')).toMatchObject({ 'style:text-line-through-style': 'solid' })
    expect(styleOf('крупный')).toMatchObject({ 'fo:font-size': '33pt', 'fo:color': '#ffc53d' })
    const items = nodesIn(page('text'), 'text:list-item').flatMap((item) => textsIn(item, 'text:p'))
    expect([...new Set(items)]).toEqual(['Первый пункт', 'Вложенный пункт', 'Шаг один', 'Шаг два'])
  })

  it("takes a slide's heading and a question for their titles", () => {
    const titleOf = (node?: XmlNode) => textsIn(having(node, 'presentation:class', 'title'), 'text:p').join()
    expect([titleOf(page('tables')), titleOf(page('question'))]).toEqual(['Таблицы', SLIDES.question.title])
    expect(textsIn(page('question'), 'text:p')).toEqual(expect.arrayContaining(['Юпитер', 'Сатурн', '✓']))
  })

  it('hides the hidden slide, and no other', () => {
    const hidden = valuesIn(document, 'draw:page', 'draw:style-name').map((style) =>
      valuesIn(having(document, 'style:name', style), undefined, 'presentation:visibility').includes(
        'hidden',
      ),
    )
    expect(hidden).toEqual(Object.keys(SLIDES).map((name) => name === 'scripts'))
  })

  it('finds a title, a rotated picture, a chart, a table and a shape in their places', () => {
    const shapes = page('placed')?.children.filter((child) => typeof child !== 'string') ?? []
    expect(shapes.slice(0, PLACED.length).map(placeOf)).toEqual(PLACED.map((element) => near(element.frame)))
    expect(textsIn(shapes[1], 'svg:desc')).toEqual(['Горы & "небо"'])
  })

  it("finds a table's cells", () => {
    expect(rowsIn(nodesIn(page('tables'), 'table:table')[1])).toEqual([
      ['Длинная ячейка с переносом слов', '=1+1'],
      ['', 'R&D'],
    ])
  })

  it('finds every chart but the polar one as a chart, with its data', () => {
    const types = valuesIn(document, 'chart:chart', 'chart:class').map((type) => type.replace('chart:', ''))
    expect(types).toEqual(['bar', 'line', 'circle', 'ring', 'filled-radar', 'scatter', 'bubble', 'bar'])
    expect(rowsIn(nodesIn(page('barAndLine'), 'chart:chart')[0])).toEqual([
      ['', 'Север', 'Юг'],
      ['Зима', '12', '7'],
      ['Весна', '18', '11'],
      ['Лето', '9', '21.5'],
      ['Осень', '15', '14'],
    ])
  })

  it('follows the links of a video, contacts, words and shapes, and one to a slide', () => {
    expect([...new Set(valuesIn(page('links'), undefined, 'xlink:href'))]).toEqual([
      ...['https://vimeo.com/76979871', 'tel:+79001234567', 'mailto:teacher@example.org'],
      ...['https://vk.com/rostra', 'https://t.me/rostra', 'https://example.org/article?a=1&b=2'],
      ...['https://example.org/site', `#${page('text')?.attributes['draw:name']}`],
    ])
  })
})

const SIZE = { width: 640, height: 360 }

async function ownPictures({ deck, readPicture }: DeckSource): Promise<Uint8Array[]> {
  const pictures = new Map()
  for (const id of deckFiles(deck))
    pictures.set(id, await readPicture(id).then((each) => each && decodePicture(each)))
  const painted = deck.slides.map((slide) => {
    const { context, png } = createBitmap(SIZE)
    paintSlide(context, createHost('ru', pictures), sceneOf(designOf(deck), slide), SIZE.width)
    return png()
  })
  return Promise.all(painted)
}

/** The share of pixels that plainly differ, once edges are softened. */
async function difference(...pictures: (Uint8Array | undefined)[]): Promise<number> {
  const [one = [], other = []] = await Promise.all(
    pictures.map((png) => sharp(png).resize(SIZE).blur(2).removeAlpha().raw().toBuffer()),
  )
  const differing = new Set<number>()
  for (const [at, value] of one.entries())
    if (Math.abs(value - (other[at] ?? 0)) > 40) differing.add(Math.floor(at / 3))
  return differing.size / (SIZE.width * SIZE.height)
}

describe.skipIf(!hasOffice || !hasPoppler)('what LibreOffice draws', () => {
  /** Dashes and dots start at other points of their outlines. */
  const TOLERANCES = { shapes: 0.001, fills: 0.02, lines: 0.008, pictures: 0.001, backdrop: 0.001 }
  const NAMES = Object.keys(TOLERANCES) as (keyof typeof TOLERANCES)[]
  // It has other fonts than ours.
  const wordless = (slide: SlideDraft) => ({
    ...slide,
    elements: slide.elements?.map((each) => ({ ...each, body: [] })),
  })
  let [theirs, ours]: Uint8Array[][] = []

  beforeAll(async () => {
    const source = await deckSource(NAMES.map((name) => wordless(ELEMENT_SLIDES[name])))
    const { deck } = source
    source.deck = { ...deck, theme: 'business', settings: { ...deck.settings, logo: PHOTO } }
    const [pdf = Buffer.of()] = await convert(await deckPptx(source), 'pptx', 'pdf')
    theirs = await pdfPictures(pdf)
    ours = await ownPictures(source)
  }, PATIENCE)

  it.each(NAMES)('draws the slide of %s as the editor does', async (name) => {
    const at = NAMES.indexOf(name)
    expect(await difference(theirs?.[at], ours?.[at])).toBeLessThan(TOLERANCES[name])
  })
})
