import { posix } from 'node:path'
import { read, utils } from '@e965/xlsx'
import fc from 'fast-check'
import { unzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { deckSource, ELEMENT_SLIDES, EVERY_ELEMENT, PHOTO } from '#e2e/harness/every-element.ts'
import { EVERY_TYPE } from '#e2e/harness/every-type.ts'
import { box, content, frame, words } from '#e2e/harness/slides.ts'
import { nodesIn, parseXml, textsIn, valuesIn, type XmlNode } from '#e2e/harness/xml-tree.ts'
import type { Deck, SlideDraft } from '#schema/deck/deck.ts'
import { CHART_TYPES } from '#schema/elements/chart/series.ts'
import { ELEMENT_KINDS, newElement, parseElement } from '#schema/elements/registry.ts'
import { SHAPE_NAMES } from '#schema/elements/shape/shapes.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { DeckSource } from '../sources.ts'
import { deckPptx } from './deck-pptx.ts'

type Files = Record<string, Uint8Array>

async function filesOf(slides: SlideDraft[], changes: Partial<DeckSource> = {}, deck: Partial<Deck> = {}) {
  const source = await deckSource(slides, changes)
  return unzipSync(await deckPptx({ ...source, deck: { ...source.deck, ...deck } }))
}

const slideIn = (files: Files, number = 1) => parseXml(files[`ppt/slides/slide${number}.xml`])
const pathsIn = (files: Files, folder: string) => Object.keys(files).filter((path) => path.includes(folder))
const isXml = (path: string) => /\.(xml|rels)$/.test(path)
const repeated = (values: string[]) => values.filter((value, at) => values.indexOf(value) !== at)

function relationsOf(files: Files, path: string) {
  const list = files[posix.join(posix.dirname(path), '_rels', `${posix.basename(path)}.rels`)]
  return list ? nodesIn(parseXml(list), 'Relationship').map(({ attributes }) => attributes) : []
}

const COUNTS = /^(cx|cy|w|h|sz|wR|hR|blurRad|dist|dir|rot|ang|pos|marL|amt)$/
const WHOLE = /^(x|y|l|t|r|[ltrb]Ins|indent|sx|sy)$/

/** Attributes whose value is no whole number of 32 bits, or is negative where it may not be. */
function badNumbers(part: XmlNode): string[] {
  const all = nodesIn(part).flatMap(({ name, attributes }) =>
    /End$|^a:rect$/.test(name) ? [] : Object.entries(attributes),
  )
  const isBad = ([name, value]: [string, string]) =>
    /NaN|Infinity/.test(value) ||
    ((COUNTS.test(name) || WHOLE.test(name)) && String(Number(value) | 0) !== value) ||
    (COUNTS.test(name) && value.startsWith('-'))
  return all.filter(isBad).map((pair) => pair.join('='))
}

/** What would make PowerPoint offer to repair the file, short of the order of elements. */
function faultsOf(files: Files): string[] {
  const reached = new Set([''])
  const faults: string[] = []
  for (const path of reached) {
    const relations = relationsOf(files, path)
    for (const { Target = '', TargetMode } of relations)
      if (!TargetMode) reached.add(posix.join(posix.dirname(path), Target))
    if (!isXml(path) || !files[path]) continue
    const part = parseXml(files[path])
    const used = ['r:id', 'r:embed'].flatMap((name) => valuesIn(part, undefined, name))
    const unknown = used.filter((id) => !relations.some(({ Id }) => Id === id))
    const own = [...unknown, ...repeated(valuesIn(part, 'p:cNvPr', 'id')), ...badNumbers(part)]
    faults.push(...own.map((fault) => `${path}: ${fault}`))
  }
  const typed = valuesIn(parseXml(files['[Content_Types].xml']), 'Override', 'PartName')
  const stored = Object.keys(files).filter((path) => !/\.rels$|^\[/.test(path))
  const lists = [typed.map((path) => path.slice(1)), stored, [...reached].slice(1)]
  const isEverywhere = (path: string) => lists.every((list) => list.includes(path))
  return [...faults, ...repeated(typed), ...lists.flat().filter((path) => !isEverywhere(path))]
}

describe('the package', { timeout: 90_000 }, () => {
  it('has well-formed parts that are all typed, reachable and named by their relationships', async () => {
    const files = await filesOf(EVERY_ELEMENT, { answers: true, notes: true })
    expect(faultsOf(files)).toEqual([])
    expect(nodesIn(parseXml(files['ppt/presentation.xml']), 'p:sldId')).toHaveLength(EVERY_ELEMENT.length)
  })

  it('stays sound for elements at the ends of every range, and for any text', async () => {
    const size = fc.constantFrom(0, 0.0001, 1, 300, 10_000)
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom(']]>&', '\uffff', '1e99', '-3', '\n', ''),
    )
    const some = <Value>(value: fc.Arbitrary<Value>) => fc.array(value, { maxLength: 3 })
    const shadow = fc.record({ x: fc.integer(), y: fc.integer(), spread: fc.integer(), inset: fc.boolean() })
    const runs = some(fc.record({ text, size }))
    const element = fc.record({
      kind: fc.constantFrom(...ELEMENT_KINDS),
      frame: fc.record({ x: fc.integer(), y: size, width: size, height: size, rotation: fc.double() }),
      radius: fc.tuple(size, size, size, size),
      border: fc.option(fc.record({ width: size })),
      fill: fc.constantFrom(null, '#00000000', 'accent1'),
      body: some(fc.record({ runs, list: fc.constantFrom('bullet', 'number', null), level: fc.nat(5) })),
      cells: some(some(text)),
      chart: fc.constantFrom(...CHART_TYPES),
      shape: fc.constantFrom(...SHAPE_NAMES),
      scaling: fc.constantFrom('cover', 'contain'),
      file: fc.constantFrom(PHOTO, null),
      group: fc.constantFrom('one', null),
      values: fc.boolean(),
      ...{
        shadow,
        textShadow: shadow,
        size,
        padding: size,
        alt: text,
        title: text,
        address: text,
        label: text,
      },
    })
    const elements = fc.sample(element, { seed: 1, numRuns: 150 }).map((props) => parseElement(props))
    const files = await filesOf([content(...elements)])
    expect(faultsOf(files)).toEqual([])
    expect(nodesIn(slideIn(files), 'p:cNvPr').length).toBeGreaterThan(120)
  })

  it('refuses a deck whose pictures are more than a file may hold', async () => {
    const content = new Uint8Array(LIMITS.archiveBytes + 1)
    const readPicture = async () => ({ format: 'png' as const, width: 1, height: 1, content })
    await expect(filesOf([ELEMENT_SLIDES.pictures], { readPicture })).rejects.toMatchObject({
      code: 'deck_file_too_large',
    })
  })

  it('puts every slide in a section once there is one', async () => {
    const sections = [{ id: 'later', name: 'Q&A', start: 1 }]
    const files = await filesOf([content(), content(), content()], { language: 'en' }, { sections })
    const written = nodesIn(parseXml(files['ppt/presentation.xml']), 'p14:section')
    expect(written.map((each) => [each.attributes.name, valuesIn(each, 'p14:sldId', 'id')])).toEqual([
      ['Default Section', ['256']],
      ['Q&A', ['257', '258']],
    ])
  })
})

describe('what is left out', () => {
  const slides = [EVERY_TYPE.content, EVERY_TYPE.open, EVERY_TYPE['multiple-choice'], ELEMENT_SLIDES.backdrop]
  const found = async (changes: Partial<DeckSource>) => {
    const all = Buffer.concat(Object.values(await filesOf(slides, changes)))
    return ['Поздороваться', 'Ёлка', '✓', 'Скрытая'].filter((secret) => all.includes(secret))
  }

  it('has an explanation in the notes, and only with the keys', async () => {
    const slide = { ...EVERY_TYPE.binary, settings: { explanation: 'Оно светит само' } }
    const has = async (answers) =>
      Object.values(await filesOf([slide], { answers, notes: true })).some((file) =>
        Buffer.from(file).includes('светит само'),
      )
    expect([await has(true), await has(false)]).toEqual([true, false])
  })

  it('has keys and notes only when each is asked for, and never a hidden element', async () => {
    expect(await found({})).toEqual([])
    expect(await found({ notes: true })).toEqual(['Поздороваться'])
    expect(await found({ answers: true })).toEqual(['Ёлка', '✓'])
  })

  it("omits a layout's empty places, and a link to a slide that is gone", async () => {
    const slide = slideIn(
      await filesOf([content(words(''), newElement('image'), box(0, 0, { link: { slide: 'gone' } }))]),
    )
    expect(valuesIn(slide, 'p:cNvPr', 'name')).toEqual(['', 'Фигура 1'])
    expect(nodesIn(slide, 'a:hlinkClick')).toEqual([])
  })
})

describe('text', () => {
  it("names the office fonts that ours stand in for, and the theme's by their role", async () => {
    const fonts = ['arimo', 'tinos', 'carlito', 'pt-serif', 'heading'] as const
    const files = await filesOf(
      [content(...fonts.map((font) => words('a', { font })))],
      {},
      { theme: 'chalkboard' },
    )
    expect(valuesIn(slideIn(files), 'a:latin', 'typeface')).toEqual([
      'Arial',
      'Times New Roman',
      'Calibri',
      'PT Serif',
      '+mj-lt',
    ])
    expect(valuesIn(parseXml(files['ppt/theme/theme1.xml']), 'a:latin', 'typeface')).toEqual([
      'Caveat',
      'Roboto',
    ])
  })

  it('is as small as it has shrunk to in the editor, and its frame as tall as it has grown', async () => {
    const [text, style] = ['a\nb\nc\nd', { frame: frame(0, 0, 400, 80), size: 40, lineHeight: 1, padding: 0 }]
    const slide = slideIn(
      await filesOf([content(words(text, { ...style, fit: 'shrink' }), words(text, style))]),
    )
    expect(
      nodesIn(slide, 'p:sp').map((shape) => [
        valuesIn(shape, 'a:rPr', 'sz')[0],
        valuesIn(shape, 'a:ext', 'cy')[0],
      ]),
    ).toEqual([
      ['1500', String(80 * 9525)],
      ['3000', String(160 * 9525)],
    ])
  })

  it('has the indents, markers, tabs, scripts and overflow that it was imported with', async () => {
    const item = {
      list: 'number',
      numbering: '(I)',
      start: 4,
      markerColor: '#ff0000',
      indent: 40,
      firstLine: -30,
    }
    const body = [
      { ...item, runs: [{ text: 'a\tb', script: 'sub', highlight: '#ffff00' }] },
      { list: 'bullet', bullet: '<', spaceBefore: 8, size: 12, runs: [] },
    ]
    const style = { fit: 'overflow', valign: 'bottom', wrap: false, tabSize: 96, insets: [1, 2, 3, 4] }
    const slide = slideIn(await filesOf([content(words('', { ...style, body, frame: frame(0, 0, 99, 20) }))]))
    const all = (name: string) => nodesIn(slide, name).map(({ attributes }) => attributes)
    expect(all('a:bodyPr')).toEqual([
      { wrap: 'none', anchor: 'b', tIns: '9525', rIns: '19050', bIns: '28575', lIns: '38100' },
    ])
    expect(all('a:noAutofit')).toHaveLength(1)
    expect(all('a:pPr')[0]).toMatchObject({ marL: '381000', indent: '-285750', defTabSz: '914400' })
    expect([all('a:buAutoNum'), all('a:buChar')]).toEqual([
      [{ type: 'romanUcParenBoth', startAt: '4' }],
      [{ char: '<' }],
    ])
    expect(
      ['a:buClr', 'a:highlight'].map((name) => valuesIn(nodesIn(slide, name)[0], 'a:srgbClr', 'val')),
    ).toEqual([['FF0000'], ['FFFF00']])
    expect([all('a:rPr')[0].baseline, all('a:endParaRPr')[0].sz, all('a:spcPts')[1].val]).toEqual([
      '-25000',
      '900',
      '600',
    ])
    expect(textsIn(slide, 'a:t')).toEqual(['a\tb'])
  })

  it('never holds what Office would read as the code of a character', async () => {
    const chart = newElement('chart', {
      cells: [
        ['', 'a_x0041_'],
        ['b', '1'],
      ],
    })
    const files = await filesOf([content(words('a_x0041_'), chart)])
    expect(textsIn(slideIn(files), 'a:t')).toEqual(['a_', 'x0041_'])
    expect(textsIn(parseXml(files['ppt/charts/chart1.xml']), 'c:v')).toContain('a_x005F_x0041_')
  })

  it("follows the theme's colour, unless the slide's own background has changed it", async () => {
    const onWhite = { ...content(words('a')), background: { fill: '#ffffff', picture: null, veil: 0 } }
    const files = await filesOf([content(words('a')), onWhite])
    const inkIn = (number: number) => valuesIn(nodesIn(slideIn(files, number), 'a:rPr')[0], undefined, 'val')
    expect([inkIn(1), inkIn(2)]).toEqual([['tx1'], ['000000']])
  })
})

describe('objects', () => {
  it('reads and stores a picture once, however often it is shown', async () => {
    const { readPicture } = await deckSource([])
    const asked: string[] = []
    const files = await filesOf([ELEMENT_SLIDES.pictures, ELEMENT_SLIDES.pictures], {
      readPicture: (id) => readPicture(id).finally(() => asked.push(id)),
    })
    expect(nodesIn(slideIn(files, 2), 'p:pic')).toHaveLength(8)
    expect([asked.length, pathsIn(files, '/media/').length]).toEqual([2, 2])
  })

  it('keeps the place of a picture that has not reached the server', async () => {
    const slides = [ELEMENT_SLIDES.pictures, ELEMENT_SLIDES.backdrop]
    const files = await filesOf(slides, { readPicture: async () => undefined })
    expect(faultsOf(files)).toEqual([])
    expect(valuesIn(slideIn(files), 'p:cNvPr', 'descr')).toHaveLength(8)
  })

  it('groups what is grouped, but for titles and tables, which PowerPoint cannot group', async () => {
    const group = 'one'
    const members = [words('a', { role: 'title', group }), box(0, 0, { group }), box(200, 50, { group })]
    const slide = slideIn(await filesOf([content(...members, newElement('table', { group }))]))
    expect(nodesIn(slide, 'p:grpSp').map((each) => valuesIn(each, 'p:cNvPr', 'name'))).toEqual([
      ['Группа 5', 'Фигура 2', 'Фигура 3'],
    ])
  })

  it('writes an address with characters that no URI has as a URI', async () => {
    const files = await filesOf([content(box(0, 0, { link: { url: 'https://example.org/?a=|&b=5%#c#d' } }))])
    expect(relationsOf(files, 'ppt/slides/slide1.xml').at(-1)?.Target).toBe(
      'https://example.org/?a=%7C&b=5%25#c%23d',
    )
  })

  it("has each chart's values in the cells of its workbook that the chart refers to", async () => {
    const cells = [
      ['Год', '=1+1', '北京', 'R&D'],
      ['2023', '1 200,5', '', '3'],
      ['2024', '-4', '7', '9'],
    ]
    const files = await filesOf([
      content(...CHART_TYPES.map((chart) => newElement('chart', { chart, cells }))),
    ])
    const charts = pathsIn(files, 'charts/chart')
    expect([charts.length, nodesIn(slideIn(files), 'p:pic').length]).toEqual([CHART_TYPES.length - 1, 1])
    for (const path of charts) {
      const { Sheets } = read(files[posix.join('ppt/charts', relationsOf(files, path)[0]?.Target ?? '')])
      const chart = parseXml(files[path])
      expect(textsIn(chart, 'c:v')).toEqual(expect.arrayContaining(['1200.5', '-4', '2024']))
      for (const reference of [...nodesIn(chart, 'c:numRef'), ...nodesIn(chart, 'c:strRef')]) {
        const [name = '', range] = textsIn(reference, 'c:f').join().replaceAll('$', '').split('!')
        const held = utils.sheet_to_json<unknown[]>(Sheets[name] ?? {}, { header: 1, range }).flat()
        expect(held).toEqual(textsIn(reference, 'c:v').map(reference.name === 'c:numRef' ? Number : String))
      }
    }
  })
})
