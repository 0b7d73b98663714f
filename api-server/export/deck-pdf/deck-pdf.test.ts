import sharp from 'sharp'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { deckSource, ELEMENT_SLIDES, EVERY_ELEMENT, PHOTO } from '#e2e/harness/every-element.ts'
import { draft, EVERY_TYPE, laterTypes } from '#e2e/harness/every-type.ts'
import { hasPoppler, pdfPictures, pdfTexts, poppler } from '#e2e/harness/readers.ts'
import { box, content, frame, twoColorPicture, words } from '#e2e/harness/slides.ts'
import { ELEMENT_KINDS, newElement } from '#schema/elements/registry.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { KNOWN_KINDS } from '#schema/slide-types/registry.ts'
import { deckPdf } from './deck-pdf.ts'

const pdfOf = async (...given: Parameters<typeof deckSource>) => deckPdf(await deckSource(...given))
const photo = (props = {}) => newElement('image', { file: PHOTO, ...props })
const flat = (text: string) => text.replace(/\s+/g, ' ').trim()

/** The bitmaps that pages draw. `object` is the same for those that are stored once. */
async function bitmapsIn(pdf: Uint8Array) {
  const rows = (await poppler(pdf, 'pdfimages', '-list')).trim().split('\n').slice(2)
  return rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .map((row) => ({ page: row[0], width: row[3], height: row[4], object: row[10] }))
}

/** Poppler lists no link's place, and no link within the file. */
function linksIn(pdf: Uint8Array) {
  const links = Buffer.from(pdf)
    .toString('latin1')
    .matchAll(/\/Subtype \/Link.*?\/Rect \[(.*?)\](.*?)endobj/gs)
  return [...links].map(([, place, rest]) => ({
    place: place.split(' ').map((edge) => Math.round(Number(edge))),
    slide: /\/Dest \/([\w-]+)/.exec(rest)?.[1],
  }))
}

async function colorAt(pdf: Uint8Array, left: number, top: number): Promise<number[]> {
  const [page] = await pdfPictures(pdf)
  return [...(await sharp(page).extract({ left, top, width: 1, height: 1 }).raw().toBuffer())]
}

const near = (...color: number[]) => color.map((channel) => expect.closeTo(channel, -1.2))

afterEach(() => vi.restoreAllMocks())

test('the sample deck has every kind of element and every type of slide', () => {
  const kinds = EVERY_ELEMENT.flatMap(({ elements = [] }) => elements.map(({ kind }) => kind))
  expect(new Set([...kinds, 'unknown'])).toEqual(new Set(ELEMENT_KINDS))
  // The later types are exported in a test of their own.
  const slides = [...EVERY_ELEMENT, ...Object.values(laterTypes(PHOTO))]
  expect(new Set(slides.map(({ type }) => type))).toEqual(new Set(KNOWN_KINDS))
})

test('a deck whose slides are all hidden is refused', async () => {
  await expect(pdfOf([{ ...content(), hidden: true }])).rejects.toMatchObject({ code: 'deck_hidden' })
})

describe.skipIf(!hasPoppler)('a deck as a PDF', () => {
  test('has a wide page of text and vectors for each slide, and the title', async () => {
    const pdf = await pdfOf()
    const info = await poppler(pdf, 'pdfinfo', '-l', '99')
    expect(info).toMatch(/^Title: +Всё сразу$/m)
    expect(info.match(/size: +960 x 540 pts/g)).toHaveLength(EVERY_ELEMENT.length)

    const pages = (await pdfTexts(pdf)).map(flat)
    const names = Object.keys(ELEMENT_SLIDES)
    const page = (name: string) => pages[names.indexOf(name)]
    expect(pages).toHaveLength(EVERY_ELEMENT.length)
    expect(page('text')).toContain('Q&A: <img onerror=x> =1+1 "quoted"')
    expect(page('scripts')).toContain(
      '你好，世界！繁體中文 こんにちは、カタカナ 안녕하세요 세계 Ура 😀 🚀 👍🏽 🇷🇺 👨‍👩‍👧 ❤️ 1️⃣',
    )
    expect(page('tables')).toContain('21,5')
    expect(page('pies')).toContain('Весна')
    expect(pages.join()).not.toMatch(/Скрытая|Заметка|Поздороваться/)

    // Only pictures and blurred shadows are bitmaps.
    const painted = new Set(
      (await bitmapsIn(pdf)).map(({ page: at }) => names[at - 1] ?? EVERY_ELEMENT[at - 1].title),
    )
    expect([...painted]).toEqual(['lettering', 'shadows', 'pictures', 'backdrop', 'Что на снимке?'])
  })

  test('tells right answers only when it is asked to', async () => {
    const slides = [EVERY_TYPE['multiple-choice'], EVERY_TYPE.open, EVERY_TYPE.order]
    const [choice, open, order] = (await pdfTexts(await pdfOf(slides, { answers: true }))).map(flat)
    expect(choice).toContain('✓')
    expect(open).toContain('Ёлка; Ель')
    expect(order).toMatch(/1\. Меркурий.*2\. Венера.*3\. Земля.*4\. Марс/)
    expect(flat((await pdfTexts(await pdfOf(slides))).join())).not.toMatch(
      /✓|Ёлка|Ель|1\.|Меркурий Венера Земля Марс/,
    )
  })

  test('never prints an order solved without answers, whichever order is right', async () => {
    const orders = ['абв', 'авб', 'бав', 'бва', 'ваб', 'вба'].flatMap((letters) =>
      Array(4).fill([...letters]),
    )
    const pages = await pdfTexts(await pdfOf(orders.map((items) => draft('order', '?', items))))
    const printed = pages.slice(0, orders.length).map((page) => page.match(/[абв]/g))
    expect(printed.map((items) => items.toSorted().join(''))).toEqual(orders.map(() => 'абв'))
    for (const [page, items] of orders.entries()) expect(printed[page]).not.toEqual(items)
  })

  test('looks the same without answers whichever option is right', async () => {
    const pdf = await pdfOf([question('Да?', ['=да', 'нет']), question('Да?', ['да', '=нет'])])
    const [first, second] = await pdfPictures(pdf, 320)
    expect(first.equals(second)).toBe(true)
  })

  test('links to sites, videos, contacts and slides, from where they are drawn', async () => {
    const source = await deckSource([ELEMENT_SLIDES.links, ELEMENT_SLIDES.text])
    const pdf = await deckPdf(source)
    expect((await poppler(pdf, 'pdfinfo', '-url')).match(/\S+:\S+/g)).toEqual([
      'https://vimeo.com/76979871',
      'tel:+79001234567',
      'mailto:teacher@example.org',
      'https://vk.com/rostra',
      'https://t.me/rostra',
      'https://example.org/article?a=1&b=2',
      'https://example.org/site',
    ])
    const { id } = source.deck.slides[1]
    expect(linksIn(pdf).at(-1)).toEqual({ slide: id, place: [270, 45, 458, 105] })
    expect(await poppler(pdf, 'pdfinfo', '-dests')).toMatch(new RegExp(`^ +2 .*"${id}"`, 'm'))
  })

  test('turns a link with its element, and keeps it on the slide', async () => {
    const link = { url: 'https://example.org/' }
    const places = [frame(200, 280, 400, 80, 90), frame(1200, 0, 400, 80), frame(2000, 0, 80, 80)]
    const pdf = await pdfOf([content(...places.map((place) => box(0, 0, { frame: place, link })))])
    expect(linksIn(pdf).map(({ place }) => place)).toEqual([
      [270, 150, 330, 450],
      [900, 480, 960, 540],
    ])
  })

  test('leaves out hidden slides and elements, with the links to and from them', async () => {
    const pdf = await pdfOf([
      content(
        words('Видно', { link: { slide: 'away' } }),
        words('Тайна', { hidden: true, link: { url: 'https://example.org/' } }),
      ),
      { ...content(words('Пропуск')), id: 'away', hidden: true },
    ])
    expect((await pdfTexts(pdf)).map(flat)).toEqual(['Видно'])
    expect(linksIn(pdf)).toEqual([])
  })

  test('with notes is a handout on A4, where long notes run on and lose no word', async () => {
    const many = Array.from({ length: 1000 }, (_, at) => `слово${at}`)
    const slides = [
      {
        ...content(words('Первый'), words('За краем', { frame: frame(0, 900, 800, 80) })),
        notes: many.join(' '),
      },
      { ...content(words('Второй')), notes: '<b>Коротко</b>\n\n你好' },
      content(words('Третий')),
    ]
    const pdf = await pdfOf(slides, { notes: true, language: 'en' })
    const pages = (await pdfTexts(pdf)).map(flat)
    expect((await poppler(pdf, 'pdfinfo', '-l', '99')).match(/\(A4\)/g)).toHaveLength(pages.length)
    expect(pages.join(' ').match(/слово\d+/g)).toEqual(many)
    expect(pages[0]).toMatch(/^Первый слово0 .* Slide 1 of 3$/)
    expect(pages[1]).toMatch(/^слово.* Slide 1 of 3, continued$/)
    expect(pages.slice(-2)).toEqual([
      'Второй <b>Коротко</b> 你好 Всё сразу Slide 2 of 3',
      'Третий Всё сразу Slide 3 of 3',
    ])
  })

  test.each([
    ['missing', undefined],
    ['damaged', { format: 'jpeg', width: 90, height: 90, content: Uint8Array.of(0xff, 0xd8, 0xff, 0) }],
  ])('is made without a picture that is %s', async (_, stored) => {
    const slide = {
      ...content(photo(), words('Цел')),
      background: { fill: '#ffffff', picture: PHOTO, veil: 0 },
    }
    const pdf = await pdfOf([slide], { readPicture: async () => stored })
    expect([(await pdfTexts(pdf)).map(flat), await bitmapsIn(pdf)]).toEqual([['Цел'], []])
  })

  test('holds only the shown part of a picture', async () => {
    const stored = { format: 'png', width: 400, height: 200, content: await twoColorPicture().toBuffer() }
    const right = photo({ frame: frame(0, 0, 400, 400), crop: { x: 0.5, y: 0, width: 0.5, height: 1 } })
    const pdf = await pdfOf([content(right)], { readPicture: async () => stored })
    expect(await bitmapsIn(pdf)).toMatchObject([{ width: 200, height: 200 }])
    expect(await colorAt(pdf, 10, 200)).toEqual(near(0, 0, 255))
  })

  test('holds a logo once, however many slides show it', async () => {
    const source = await deckSource([content(), content(), content()])
    const settings = { ...source.deck.settings, logo: PHOTO }
    const bitmaps = await bitmapsIn(await deckPdf({ ...source, deck: { ...source.deck, settings } }))
    expect(bitmaps).toEqual(
      [1, 2, 3].map((page) => ({ page, width: 154, height: 96, object: bitmaps[0].object })),
    )
  })

  test('shows what lies under a translucent gradient', async () => {
    const fill = {
      type: 'linear',
      angle: 0,
      stops: ['#0000ff', '#0000fe'].map((color, at) => ({ at, color })),
    }
    const pdf = await pdfOf([content(box(0, 0), box(0, 0, { fill, opacity: 0.5 }))])
    expect(await colorAt(pdf, 50, 50)).toEqual(near(128, 0, 128))
  })

  test.each(['pdfPixels', 'pdfPixelsPerSlide'])('makes pictures coarser to keep within %s', async (limit) => {
    vi.spyOn(LIMITS, limit, 'get').mockReturnValue(100_000)
    const photos = [600, 700, 800].map((width) => photo({ frame: frame(0, 0, width, 500) }))
    const bitmaps = await bitmapsIn(await pdfOf([content(...photos)]))
    expect(bitmaps.reduce((sum, { width, height }) => sum + width * height, 0) / 100_000).toBeCloseTo(1, 1)
  })
})

test('a deck whose pictures weigh too much is refused', async () => {
  vi.spyOn(LIMITS, 'pdfPictureBytes', 'get').mockReturnValue(1000)
  await expect(pdfOf([content(photo())])).rejects.toMatchObject({ code: 'export_too_large' })
})
