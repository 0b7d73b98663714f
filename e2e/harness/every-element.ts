// A deck with every kind of element, every effect and every type of slide, for tests of exports.
import sharp from 'sharp'
import * as Y from 'yjs'
import type { DeckSource, StoredPicture } from '#api-server/export/sources.ts'
import { uploadPicture } from '#schema/api/files.ts'
import { renameDeck } from '#schema/deck/commands/deck.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import { readDeck } from '#schema/deck/read.ts'
import type { Gradient } from '#schema/design/color.ts'
import { FONT_CHOICES } from '#schema/design/fonts.ts'
import type { ChartType } from '#schema/elements/chart/series.ts'
import type { PropsOf, SlideElement } from '#schema/elements/element.ts'
import { newElement } from '#schema/elements/registry.ts'
import { SHAPE_NAMES } from '#schema/elements/shape/shapes.ts'
import { fromPlainText, type RichText } from '#schema/elements/text/rich-text.ts'
import type { PictureFormat } from '#schema/picture.ts'
import { type Caller, question } from './api.ts'
import { EVERY_TYPE } from './every-type.ts'
import { box, content, frame, words } from './slides.ts'

export const PHOTO = 'every-element-photo-jpeg'
const BADGE = 'every-element-badge-png'

const LANDSCAPE = `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#2b7fd4"/><stop offset="1" stop-color="#ffe3b0"/></linearGradient>
  <rect width="16" height="10" fill="url(#sky)"/><circle cx="12" cy="3" r="1.3" fill="#ffd23f"/>
  <path d="M0 8l4-5 3 3.5L9 5l5 4 2-1v2H0z" fill="#4a3f7a"/><path d="M0 9q5-2.5 9 0t7-.5V10H0z" fill="#2f9e62"/>`
const RING =
  '<circle cx="8" cy="5" r="3.6" fill="none" stroke="#ff7a1a" stroke-width="2"/><path d="M7 3.5l3 1.5-3 1.5z" fill="#12b5a5"/>'

async function drawn(art: string, format: PictureFormat, width: number): Promise<StoredPicture> {
  const height = (width * 10) / 16
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 16 10">${art}</svg>`
  return { format, width, height, content: await sharp(Buffer.from(svg)).toFormat(format).toBuffer() }
}

/** By file id: a JPEG, and a PNG with a clear background. */
async function everyPicture(): Promise<Map<string, StoredPicture>> {
  return new Map([
    [PHOTO, await drawn(LANDSCAPE, 'jpeg', 1920)],
    [BADGE, await drawn(RING, 'png', 640)],
  ])
}

const titled = (title: string, ...elements: SlideElement[]) =>
  content(
    words(title, { frame: frame(60, 30, 1000, 80), role: 'title', font: 'heading', size: 48, bold: true }),
    ...elements,
  )

/** The place at this index in a grid of 4 by 2 under the title. */
const place = (at: number, rotation = 0) =>
  frame(70 + (at % 4) * 295, 150 + Math.floor(at / 4) * 280, 250, 210, rotation)

const fade = (type: Gradient['type'], from: string, to: string): Gradient => ({
  type,
  angle: 120,
  stops: [
    { at: 0, color: from },
    { at: 1, color: to },
  ],
})

const SHADOW = { x: 12, y: 14, blur: 18, spread: 2, inset: false, color: '#000000aa' }
const LIGHT = { fill: '#f6f4ee', picture: null, veil: 0 }
const stroke = (style: 'solid' | 'dashed' | 'dotted', width = 6) => ({ color: 'highlight', width, style })

const RICH: RichText = [
  {
    runs: [
      { text: 'Обычный, ' },
      { text: 'жирный, ', bold: true },
      { text: 'курсив, ', italic: true },
      { text: 'подчёркнутый, ', underline: true },
      { text: 'зачёркнутый', strike: true },
      { text: ' и крупный', size: 44, color: 'highlight' },
    ],
  },
  { runs: [{ text: 'Первый пункт' }], list: 'bullet' },
  { runs: [{ text: 'Вложенный пункт' }], list: 'bullet', level: 1 },
  { runs: [{ text: 'Шаг один' }], list: 'number' },
  { runs: [{ text: 'Шаг два' }], list: 'number' },
  { runs: [{ text: 'Q&A: <img onerror=x> =1+1 "quoted"' }], align: 'right' },
]
const PROSE =
  'Свет от Солнца идёт до Земли чуть больше восьми минут, а до Нептуна — около четырёх часов. The first official flight left at 12:30.'

const SALES = [
  ['', 'Север', 'Юг'],
  ['Зима', '12', '7'],
  ['Весна', '18', '11'],
  ['Лето', '9', '21,5'],
  ['Осень', '15', '14'],
]
const POINTS = [
  ['X', 'Y', 'Размер'],
  ['1', '3', '4'],
  ['2', '5', '9'],
  ['4', '2', '6'],
  ['6', '7', '2'],
]

const chart = (side: number, props: Partial<PropsOf<'chart'>>) =>
  newElement('chart', { frame: frame(60 + side * 600, 140, 560, 520), cells: SALES, ...props })

const chartPair = (...types: ChartType[]) =>
  titled(
    'Диаграммы',
    ...types.map((type, side) =>
      chart(side, {
        chart: type,
        title: type,
        values: side === 0,
        cells: type === 'scatter' || type === 'bubble' ? POINTS : SALES,
      }),
    ),
  )

const tile = (at: number, text: string, props: Partial<PropsOf<'shape'>>) =>
  box(0, 0, { frame: place(at), fill: 'accent1', body: fromPlainText(text), size: 28, ...props })

const picture = (at: number, props: Partial<PropsOf<'image'>>) =>
  newElement('image', { frame: place(at), file: PHOTO, alt: 'Горы', ...props })

const contact = (row: number, props: Partial<PropsOf<'contact'>>) =>
  newElement('contact', { frame: frame(700, 140 + row * 90, 500, 76), ...props })

// biome-ignore format: one element a line
export const ELEMENT_SLIDES = {
  text: {
    ...titled(
      'Текст',
      words('', { frame: frame(60, 130, 620, 380), body: RICH, size: 30, spacing: 0.3 }),
      words(PROSE, { frame: frame(720, 130, 500, 240), size: 28, align: 'justify', lineHeight: 1.4 }),
      words(PROSE, { frame: frame(720, 420, 500, 110), fit: 'shrink', align: 'center', valign: 'middle', fill: 'surface', radius: [16, 16, 16, 16] }),
      words('Наклонная надпись', { frame: frame(120, 580, 420, 60, 352), size: 38, color: 'accent6' }),
    ),
    id: 'text',
    notes: 'Заметка докладчика.\nВторая строка заметки.',
  },
  fonts: titled(
    'Шрифты',
    ...FONT_CHOICES.slice(2).map((font, row) =>
      words('', {
        frame: frame(60, 120 + row * 62, 1160, 58), font, size: 30,
        body: [{ runs: [{ text: `${font}: Съешь ещё ` }, { text: 'булок, ', bold: true }, { text: 'quick fox ', italic: true }, { text: 'да чаю', bold: true, italic: true }] }],
      }),
    ),
  ),
  scripts: titled(
    'Письменности',
    ...['你好，世界！繁體中文', 'こんにちは、カタカナ', '안녕하세요 세계', 'Ура 😀 🚀 👍🏽 🇷🇺 👨‍👩‍👧 ❤️ 1️⃣', 'Ω ≈ ∑ √2 → ✓ 100 ₽'].map((text, row) =>
      words(text, { frame: frame(60, 140 + row * 105, 1160, 90), size: 54, bold: row === 1 }),
    ),
  ),
  lettering: {
    ...titled(
      'Тень и обводка',
      words('Мягкая тень', { frame: frame(60, 150, 1100, 130), size: 88, bold: true, textShadow: { x: 6, y: 8, blur: 10, color: '#00000088' } }),
      words('Резкая тень', { frame: frame(60, 280, 1100, 130), size: 88, bold: true, textShadow: { x: 6, y: 6, blur: 0, color: 'accent3' } }),
      words('Обводка', { frame: frame(60, 410, 1100, 130), size: 88, bold: true, color: 'accent3', textStroke: { color: '#000000', width: 4 } }),
      words('Полупрозрачный', { frame: frame(60, 540, 1100, 130), size: 88, bold: true, opacity: 0.5 }),
    ),
    background: LIGHT,
  },
  shapes: titled(
    'Фигуры',
    ...SHAPE_NAMES.map((shape, at) =>
      box(0, 0, { shape, frame: frame(70 + (at % 6) * 195, 140 + Math.floor(at / 6) * 185, 160, 150), fill: `accent${(at % 6) + 1}`, body: fromPlainText(String(at + 1)) }),
    ),
  ),
  fills: titled(
    'Заливки и рамки',
    tile(0, 'Линейная', { fill: fade('linear', 'accent1', 'accent2') }),
    tile(1, 'Радиальная', { fill: fade('radial', 'accent3', '#ff000040'), shape: 'circle' }),
    tile(2, 'Углы', { radius: [0, 30, 60, 100], fill: 'accent4' }),
    tile(3, 'Поворот', { frame: place(3, 20), fill: 'accent5' }),
    tile(4, 'Сплошная', { border: stroke('solid'), shape: 'hexagon' }),
    tile(5, 'Штрихи', { border: stroke('dashed'), fill: null }),
    tile(6, 'Точки', { border: stroke('dotted', 10), fill: 'surface', radius: [30, 30, 30, 30] }),
    tile(7, 'Прозрачность', { opacity: 0.5, fill: 'accent6' }),
  ),
  shadows: {
    ...titled(
      'Тени',
      tile(0, 'Мягкая', { shadow: SHADOW, radius: [24, 24, 24, 24] }),
      tile(1, 'Резкая', { shadow: { ...SHADOW, blur: 0 }, fill: 'accent3' }),
      tile(2, 'Внутренняя', { shadow: { ...SHADOW, inset: true }, fill: 'accent6' }),
      tile(3, '', { shadow: SHADOW, shape: 'star', frame: place(3, 15), fill: 'accent2' }),
      picture(4, { shadow: SHADOW }),
      tile(5, 'Сияние', { shadow: { ...SHADOW, x: 0, y: 0, blur: 40, spread: 8, color: 'accent5' }, shape: 'circle' }),
      tile(6, 'Сквозь', { shadow: SHADOW, opacity: 0.6, fill: 'accent4' }),
      newElement('line', { frame: frame(960, 530, 240, 0, 330), end: 'arrow', shadow: { ...SHADOW, blur: 6 }, border: { color: 'accent2', width: 10, style: 'solid' } }),
    ),
    background: LIGHT,
  },
  lines: titled(
    'Линии',
    newElement('line', { frame: frame(80, 190, 600, 0) }),
    newElement('line', { frame: frame(80, 310, 600, 0), end: 'arrow', border: stroke('dashed') }),
    newElement('line', { frame: frame(80, 430, 600, 0), start: 'dot', end: 'dot', border: stroke('dotted', 8) }),
    newElement('line', { frame: frame(740, 400, 480, 0, 305), start: 'arrow', end: 'arrow', border: stroke('solid', 12) }),
  ),
  pictures: titled(
    'Изображения',
    picture(0, {}),
    picture(1, { scaling: 'contain' }),
    picture(2, { scaling: 'stretch', mirrored: true }),
    picture(3, { crop: { x: 0.55, y: 0.1, width: 0.4, height: 0.5 } }),
    picture(4, { radius: [60, 60, 60, 60], border: stroke('solid') }),
    picture(5, { frame: place(5, 345) }),
    picture(6, { opacity: 0.5 }),
    picture(7, { file: BADGE, alt: 'Значок' }),
  ),
  tables: titled(
    'Таблицы',
    newElement('table', { frame: frame(60, 140, 640, 320), cells: SALES, widths: [2, 1, 1] }),
    newElement('table', {
      frame: frame(760, 160, 440, 200, 4), header: false, striped: false, align: 'center', font: 'pt-serif', fill: 'surface',
      cells: [['Длинная ячейка с переносом слов', '=1+1'], ['', 'R&D']],
    }),
  ),
  barAndLine: chartPair('bar', 'line'),
  pies: chartPair('pie', 'doughnut'),
  radial: chartPair('polar', 'radar'),
  points: chartPair('scatter', 'bubble'),
  bars: titled('Столбцы', chart(0, { stacked: true, values: true }), chart(1, { horizontal: true, legend: false, colors: ['#12b5a5', null] })),
  links: titled(
    'Ссылки',
    newElement('video', { frame: frame(60, 140, 560, 315), url: 'https://vimeo.com/76979871', title: 'Фильм' }),
    contact(0, { channel: 'phone', address: '+7 900 123-45-67' }),
    contact(1, { channel: 'email', address: 'teacher@example.org', fill: 'surface' }),
    contact(2, { channel: 'social', address: 'vk.com/rostra' }),
    contact(3, { channel: 'messenger', address: '@rostra', label: 'Наш чат' }),
    words('', { frame: frame(60, 480, 560, 60), body: [{ runs: [{ text: 'Читайте ' }, { text: 'статью', link: 'https://example.org/article?a=1&b=2' }, { text: ' дома' }] }] }),
    tile(0, 'На сайт', { frame: frame(70, 580, 250, 80), link: { url: 'https://example.org/site' } }),
    tile(0, 'В начало', { frame: frame(360, 580, 250, 80), fill: 'accent4', link: { slide: 'text' } }),
    newElement('qr', { frame: frame(1020, 510, 180, 180), content: 'https://example.org/qr' }),
  ),
  notation: titled(
    'Формулы и код',
    words('Средняя скорость $v_{ср} = \\frac{s}{t}$ стоит $5 или $10, а `x != 1`.\n$$\\int_0^1 x^2\\,dx = \\frac{1}{3}$$\nОшибка: $\\frac{1}{$', { frame: frame(60, 130, 560, 340), size: 30, fit: 'shrink' }),
    newElement('code', { frame: frame(660, 140, 560, 250), radius: [16, 16, 16, 16], language: 'python', source: 'def mean(values):\n\t# Среднее\n\tif len(values) != 0:\n\t\treturn sum(values) / len(values)\n\treturn "$нет$"' }),
    tile(0, '$\\ce{2H2 + O2 -> 2H2O}$', { frame: frame(70, 530, 500, 120, 356), radius: [20, 20, 20, 20] }),
    newElement('table', { frame: frame(660, 440, 560, 220), cells: [['Фигура', 'Площадь'], ['Круг', '$\\pi r^2$'], ['Трапеция', '$\\frac{a+b}{2}h$']] }),
  ),
  backdrop: {
    ...titled('Фон с фотографией', words('Скрытая надпись', { frame: frame(60, 300, 800, 80), hidden: true })),
    background: { fill: fade('linear', '#101018', '#3a1050'), picture: PHOTO, veil: 0.45 },
  },
} satisfies Record<string, SlideDraft>

const ILLUSTRATED: SlideDraft = {
  ...question('Что на снимке?', [], { picture: PHOTO }),
  options: [
    { text: 'Горы', correct: true, picture: PHOTO },
    { text: 'Значок', correct: false, picture: BADGE },
  ],
  background: { fill: fade('radial', '#0f4767', '#04233a'), picture: null, veil: 0 },
}

export const EVERY_ELEMENT: SlideDraft[] = [
  ...Object.values(ELEMENT_SLIDES),
  ILLUSTRATED,
  ...Object.values(EVERY_TYPE),
]

const NAME = 'Всё сразу'

/** What a writer is given for a deck of these slides. */
export async function deckSource(
  slides = EVERY_ELEMENT,
  changes: Partial<DeckSource> = {},
): Promise<DeckSource> {
  const [doc, pictures] = [new Y.Doc(), await everyPicture()]
  renameDeck(doc, NAME)
  addSlides(doc, slides)
  const readPicture = async (fileId: string) => pictures.get(fileId)
  return { deck: readDeck(doc), language: 'ru', answers: false, notes: false, readPicture, ...changes }
}

/** Makes the deck on a server. Its pictures get new ids there, since a file has one owner. */
export async function createEveryElement(account: Caller, slides = EVERY_ELEMENT): Promise<number> {
  let json = JSON.stringify(slides)
  for (const [name, { content: bytes }] of await everyPicture()) {
    const { id } = await account.call(uploadPicture, {
      query: {},
      file: new File([new Uint8Array(bytes)], name),
    })
    json = json.replaceAll(name, id)
  }
  return account.createDeck(JSON.parse(json), NAME)
}
