import fc from 'fast-check'
import { zipSync } from 'fflate'
import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import * as Y from 'yjs'
import { allText, corpus, fuzzImport, mutationsOf, readImport, squeezed } from '#e2e/harness/importing.ts'
import {
  blipFill,
  emu,
  graphicFrame,
  group,
  para,
  pic,
  pptxFile,
  pptxParts,
  preset,
  run,
  type Sheet,
  sheetXml,
  solid,
  sp,
  xfrm,
} from '#e2e/harness/pptx-files.ts'
import { frame, twoColorPicture } from '#e2e/harness/slides.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import { readDeck } from '#schema/deck/read.ts'
import { parseElement } from '#schema/elements/registry.ts'
import { LIMITS } from '#schema/plans/limits.ts'

const PICTURE = await twoColorPicture(40, 20).toBuffer()
const WITH_PICTURE = { related: { p: ['image', '../media/P%201.png'] }, parts: { 'media/p 1.png': PICTURE } }
const BOX = xfrm([100, 100, 400, 200])
const RED = solid('FF0000')

const near = (...values) =>
  Object.fromEntries(
    Object.entries(frame(...values)).map(([name, value]) => [name, expect.closeTo(value, 1)]),
  )

async function read(sheet: Sheet | string, design = {}) {
  const slide = typeof sheet === 'string' ? { shapes: sheet } : sheet
  const reading = await readImport(
    pptxFile([{ ...slide, related: { ...WITH_PICTURE.related, ...slide.related } }], {
      ...design,
      parts: { ...WITH_PICTURE.parts, ...design.parts },
    }),
  )
  const [draft] = reading.slides
  const elements = draft.elements.map((element) => parseElement(element))
  return { ...reading, draft, elements, first: elements[0], codes: reading.skipped.map(({ code }) => code) }
}

const textBox = (text: string, body?: string) => sp({ look: BOX, text, body })

describe('text', () => {
  it('takes its place, font, size and bullets from the layout, the master and the theme', async () => {
    const layout = {
      shapes:
        sp({ ph: 'type="title"' }) +
        sp({
          ph: 'idx="7"',
          look: BOX,
          list: `<a:lvl2pPr><a:defRPr i="1">${solid('accent2')}</a:defRPr></a:lvl2pPr>`,
        }),
    }
    const { elements } = await read(
      sp({ ph: 'type="ctrTitle"', text: para(run('Тема')) }) +
        sp({ ph: 'idx="7"', text: para(run('Первый пункт')) + para(run('Второй'), 'lvl="1"') }),
      { layout },
    )
    expect(elements).toMatchObject([
      {
        role: 'title',
        frame: near(60, 30, 800, 100),
        font: 'tinos',
        size: 60,
        align: 'center',
        valign: 'middle',
      },
      { role: 'body', frame: near(100, 100, 400, 200), font: 'carlito', size: 32, color: '#101010' },
    ])
    expect(elements[1].body).toEqual([
      { list: 'bullet', bullet: '•', indent: 36, firstLine: -36, runs: [{ text: 'Первый пункт' }] },
      {
        ...{ list: 'bullet', bullet: '✓', level: 1, indent: 80, firstLine: -30 },
        runs: [{ text: 'Второй', size: 24, italic: true, color: '#c0504d' }],
      },
    ])
  })

  it('goes by the master where its place in the layout is gone', async () => {
    const layout = { shapes: sp({ ph: 'type="subTitle" idx="1"', look: BOX }) }
    const { first } = await read(sp({ ph: 'idx="4294967295"', text: para(run('a')) }), { layout })
    expect(first.frame).toEqual(near(60, 150, 800, 500))
  })

  it('keeps its runs, breaks, fields and signs', async () => {
    const runs = [
      run('plain text &lt;b&gt;'),
      run('bold', 'b="1" u="sng" strike="sngStrike"'),
      run('2', 'baseline="30000"'),
      '<a:br/><a:fld type="slidenum"><a:t>‹#›</a:t></a:fld>',
      run('caps_x000B_', 'cap="all"'),
      run('\uf070\uf0b3', '', '<a:sym typeface="Symbol"/>'),
    ]
    expect((await read(textBox(para(runs.join(''))))).first.body[0].runs).toEqual([
      { text: 'plain text <b>' },
      { text: 'bold', bold: true, underline: true, strike: true },
      { text: '2', script: 'super' },
      { text: '\n1CAPS\nπ≥' },
    ])
  })

  it('has the size and spacing that autofit gave it, and may shrink further', async () => {
    const fit = '<a:bodyPr><a:normAutofit fontScale="50%" lnSpcReduction="20000"/></a:bodyPr>'
    const { first } = await read(textBox(para(run('a', 'sz="3000"')), fit))
    expect(first).toMatchObject({ size: 20, lineHeight: 0.96, fit: 'shrink' })
    expect(
      (await read(textBox(para(run('a')), '<a:bodyPr wrap="none"><a:spAutoFit/></a:bodyPr>'))).first,
    ).toMatchObject({ fit: 'grow', wrap: false })
  })

  it('fills its frame as WordArt, in the colour of the picture inside its letters', async () => {
    const text = para(run('Fin', 'sz="1000"', '<a:blipFill><a:blip r:embed="p"/></a:blipFill>'))
    const warped = (name) => read(textBox(text, `<a:bodyPr><a:prstTxWarp prst="${name}"/></a:bodyPr>`))
    const [wave, arch] = [await warped('textWave1'), await warped('textArchUp')]
    expect(wave.first).toMatchObject({ fit: 'shrink', valign: 'middle', size: expect.closeTo(160, -1) })
    expect(wave.first.color).toMatch(/^#[78].00[78].$/)
    expect(wave.codes).toEqual(['pattern', 'word_art'])
    expect(arch.first.size).toBeLessThan(20)
  })

  it('gets a small sign for a bullet that is set small', async () => {
    const item = (size) =>
      para(run('a'), '', `<a:buSzPct val="${size}"/><a:buFont typeface="Wingdings 3"/><a:buChar char="}"/>`)
    const { first } = await read(textBox(item(68_000) + item(100_000)))
    expect(first.body.map(({ bullet }) => bullet)).toEqual(['▸', '▶'])
  })

  it("stays level and wide in SmartArt's turned shape, when their group is squeezed", async () => {
    const place = xfrm([0, 150, 400, 100], 'rot="-5400000"').replaceAll('a:xfrm', 'p:txXfrm')
    const shape = sp({ look: xfrm([150, 0, 100, 400], 'rot="5400000"') + RED, text: para(run('a')) })
    const { elements } = await read(
      group(xfrm([0, 0, 400, 200], '', [0, 0, 400, 400]), shape.replace('</p:sp>', `${place}</p:sp>`)),
    )
    expect(elements[1].frame).toMatchObject(near(9.6, 79.8, 380.8, 40.4))
  })

  it('is not made smaller by empty lines at its end', async () => {
    const text = `${para(run('a'))}<a:p/>${para(run('b'))}${'<a:p/>'.repeat(20)}`
    const { first } = await read(textBox(text, '<a:bodyPr><a:normAutofit/></a:bodyPr>'))
    expect(first.body.map(({ runs }) => runs.length)).toEqual([1, 0, 1])
  })

  it('hangs over both ends of a frame that was saved too low for it', async () => {
    const body = '<a:bodyPr anchor="ctr"><a:spAutoFit/></a:bodyPr>'
    const fitOf = async (lines) => (await read(textBox(para(run('a')).repeat(lines), body))).first.fit
    expect([await fitOf(2), await fitOf(30)]).toEqual(['grow', 'overflow'])
  })

  it.each([
    ['Arial', 'arimo', []],
    ['Times New Roman', 'tinos', []],
    ['Courier New', 'jetbrains-mono', ['font']],
    ['Georgia', 'pt-serif', ['font']],
    ['Nobody&apos;s" pitchFamily="18', 'tinos', ['font']],
  ])('in %s is set in %s', async (name, font, said) => {
    const { first, codes } = await read(textBox(para(run('a', '', `<a:latin typeface="${name}"/>`))))
    expect([first.font, codes]).toEqual([font, said])
  })

  it('that runs upwards is a turned text, grouped with its shape', async () => {
    const body = '<a:bodyPr vert="vert270" lIns="0" rIns="0" tIns="0" bIns="0"/>'
    const { elements } = await read(sp({ look: BOX + RED, body, text: para(run('a')) }))
    expect(elements).toMatchObject([
      { kind: 'shape' },
      { kind: 'text', frame: near(200, 0, 200, 400, 270), group: elements[0].group },
    ])
    expect(elements[0].group).not.toBeNull()
  })

  it('in columns fills the first, and numbers on in the second', async () => {
    const items = para(run('a', 'sz="3000"'), '', '<a:buAutoNum type="romanUcPeriod"/>').repeat(6)
    const { elements } = await read(textBox(items, '<a:bodyPr numCol="2"/>'))
    expect(elements.map(({ body }) => [body.length, body[0].start, body[0].numbering])).toEqual([
      [4, 1, 'I.'],
      [2, 5, 'I.'],
    ])
  })
})

describe('a shape', () => {
  it('is one of ours where we have the same, and keeps its outline otherwise', async () => {
    const names = ['ellipse', 'roundRect', 'triangle', 'flowChartDecision', 'cloud', 'upArrow', 'noSuchShape']
    const { elements, codes } = await read(
      names.map((name) => sp({ look: BOX + preset(name) + RED })).join(''),
    )
    expect(elements.map(({ shape, outline }) => (outline ? 'own' : shape))).toEqual([
      'circle',
      'rectangle',
      'triangle',
      'diamond',
      'own',
      'own',
      'rectangle',
    ])
    expect(elements[1].radius[0]).toBeCloseTo(200 / 6, 1)
    expect(elements[5].outline.paths[0].data).toContain('L5000 0Z')
    expect(codes).toEqual(['shape_plain'])
  })

  it('follows its adjustments', async () => {
    const { first } = await read(
      sp({ look: BOX + preset('triangle', '<a:gd name="adj" fmla="val 25000"/>') + RED }),
    )
    expect(first.outline.paths[0].data).toBe('M0 10000L2500 0L10000 10000Z')
  })

  it('takes its fill, line and text colour from the theme by its style', async () => {
    const style = `<p:style><a:lnRef idx="1"><a:schemeClr val="accent1"><a:shade val="50000"/></a:schemeClr></a:lnRef>
      <a:fillRef idx="1"><a:schemeClr val="accent1"><a:lumMod val="60000"/><a:lumOff val="40000"/></a:schemeClr></a:fillRef>
      <a:fontRef idx="major"><a:schemeClr val="lt1"/></a:fontRef></p:style>`
    const { first } = await read(sp({ look: BOX, style, text: para(run('a')) }))
    expect(first).toMatchObject({
      fill: '#95b3d7',
      border: { color: '#385d8a', width: 3 },
      color: '#ffffff',
      font: 'tinos',
    })
  })

  it('that connects two points is a line, and a bent one keeps its bends and its arrow', async () => {
    const line = `<a:ln>${RED}<a:prstDash val="dash"/><a:tailEnd type="stealth"/></a:ln>`
    const { elements } = await read(
      ['straightConnector1', 'bentConnector3']
        .map((name) => sp({ look: xfrm([0, 0, 400, 300], 'flipV="1"') + preset(name) + line }))
        .join(''),
    )
    expect(elements).toMatchObject([
      {
        kind: 'line',
        frame: near(-50, 150, 500, 0, 323.13),
        start: 'none',
        end: 'arrow',
        border: { style: 'dashed' },
      },
      { kind: 'shape', outline: { end: 'arrow', paths: [{ filled: false }] } },
    ])
  })

  it('in nested groups is scaled, flipped and turned with them', async () => {
    const members =
      sp({ look: `${xfrm([0, 0, 10, 10])}<a:grpFill/>` }) + sp({ look: xfrm([90, 0, 10, 10]) + RED })
    const inner = group(xfrm([0, 0, 200, 100], 'flipH="1"', [0, 0, 100, 100]) + solid('00FF00'), members)
    const { elements } = await read(
      group(xfrm([300, 300, 200, 100], 'rot="5400000"', [0, 0, 200, 100]), inner),
    )
    expect(elements).toMatchObject([
      { frame: near(435, 435, 20, 10, 90), fill: '#00ff00' },
      { frame: near(435, 255, 20, 10, 90), group: elements[0].group },
    ])
  })
})

describe('a picture', () => {
  it('keeps its crop, mirror, outline and description', async () => {
    const look = xfrm([10, 10, 100, 100], 'flipH="1"') + preset('ellipse')
    const { first, pictures } = await read(pic('p', look, { cuts: 'l="50000"', alt: 'Закат' }))
    expect(first).toMatchObject({
      crop: { x: 0.5, y: 0, width: 0.5, height: 1 },
      mirrored: true,
      alt: 'Закат',
      scaling: 'cover',
    })
    expect(first.outline.paths[0].data).toMatch(/^M0 5000C/)
    expect([...pictures.keys()]).toEqual([first.file])
  })

  it('that is cropped outwards takes only part of its frame', async () => {
    expect((await read(pic('p', BOX, { cuts: 'l="-100000"' }))).first).toMatchObject({
      frame: near(300, 100, 200, 200),
      crop: null,
      scaling: 'stretch',
    })
  })

  it('loses the colour that was made transparent', async () => {
    const effects = `<a:clrChange><a:clrFrom><a:srgbClr val="FF0000"/></a:clrFrom><a:clrTo><a:prstClr val="red"><a:alpha val="0"/></a:prstClr></a:clrTo></a:clrChange>`
    const { first, pictures } = await read(pic('p', BOX, { effects }))
    const pixels = await sharp(pictures.get(first.file)).raw().toBuffer()
    expect([pixels[3], ...pixels.subarray(-4)]).toEqual([0, 0, 0, 255, 255])
  })

  it.each([
    ['missing', ['image', '../media/gone.png'], 'picture_missing'],
    ['only linked', ['image', 'file:///C:/photo.png'], 'picture_linked'],
    ['damaged', ['image', '../theme/t.xml'], 'picture_damaged'],
  ])('that is %s leaves a labelled place', async (_, target, code) => {
    const { first, codes } = await read({ shapes: pic('q', BOX), related: { q: target } })
    expect([first.body[0].runs[0].text, codes]).toEqual(['Рисунок не импортирован', [code]])
  })
})

describe('what we cannot edit', () => {
  const equation = `<mc:AlternateContent><mc:Choice>${textBox('<a:p><m><oMath/></m></a:p>')}</mc:Choice>
    <mc:Fallback>${sp({ look: BOX + blipFill('p'), text: para(run(' ')) })}</mc:Fallback></mc:AlternateContent>`
  const related = {
    clip: ['video', '../media/clip.mp4'],
    tube: ['video', 'https://www.youtube.com/embed/dQw4w9WgXcQ'],
    data: ['diagramData', '../diagrams/data.xml'],
  }
  const parts = { 'diagrams/data.xml': '<dataModel><t><p><r><t>Шаг 1</t></r></p></t></dataModel>' }

  it.each([
    ['an equation', equation, 'image', ['equation']],
    [
      'an embedded object',
      graphicFrame([100, 100, 400, 200], `<p:oleObj>${pic('p', '')}</p:oleObj>`),
      'image',
      ['object'],
    ],
    [
      'an object with no preview',
      graphicFrame([100, 100, 400, 200], '<p:oleObj/>'),
      'shape',
      ['object_missing'],
    ],
    [
      'SmartArt with no drawing',
      graphicFrame([100, 100, 400, 200], '<relIds r:dm="data"/>'),
      'shape',
      ['diagram_text'],
    ],
    ['a video file', pic('p', BOX, { played: '<a:videoFile r:link="clip"/>' }), 'image', ['media']],
    ['a video on the web', pic('p', BOX, { played: '<a:videoFile r:link="tube"/>' }), 'video', []],
  ])('%s keeps its place', async (_, shapes, kind, said) => {
    const { elements, codes } = await read({ shapes, related }, { parts })
    expect(elements).toMatchObject([{ kind, frame: near(100, 100, 400, 200) }])
    expect(codes).toEqual(said)
  })
})

describe('a slide', () => {
  it('keeps its order, its notes and whether it is hidden, and says what it lost', async () => {
    const notes = sheetXml('notes', {
      shapes:
        sp({ ph: 'type="body"', text: para(run('Раз')) + para(run('Два')) }) +
        sp({ ph: 'type="sldNum"', text: para(run('9')) }),
    })
    const after = '<p:transition><p:fade/></p:transition><p:timing><p:set><p:cBhvr/></p:set></p:timing>'
    const file = pptxFile(
      [
        textBox(para(run('один'.repeat(30)))),
        {
          shapes: textBox(para(run('два'))),
          attributes: 'show="0"',
          after,
          related: { n: ['notesSlide', '/ppt/n.xml'] },
        },
      ],
      { parts: { 'n.xml': notes } },
    )
    expect(await readImport(file)).toMatchObject({
      found: [
        { excerpt: `${'один'.repeat(19)}оди…`, draft: { hidden: false } },
        { excerpt: 'два', draft: { hidden: true, notes: 'Раз\nДва' } },
      ],
      skipped: [
        { where: 'slide 2', code: 'animation' },
        { where: 'slide 2', code: 'transition' },
        { where: 'slide 2', code: 'slide_hidden' },
      ],
    })
  })

  it('has what its master draws behind it, locked, unless it turns that off', async () => {
    const design = { ornaments: sp({ look: BOX + RED }) }
    expect((await read(textBox(para(run('a'))), design)).elements.map(({ locked }) => locked)).toEqual([
      true,
      false,
    ])
    expect((await read({ attributes: 'showMasterSp="0"' }, design)).elements).toEqual([])
  })

  it('of 4:3 is fitted, and what hung over its edge stays unseen', async () => {
    const shapes = [
      [0, 0, 960, 720],
      [900, 0, 200, 100],
      [-150, 0, 100, 100],
    ].map((place) => sp({ look: xfrm(place) + RED }))
    const { elements, draft } = await read(
      { shapes: shapes.join(''), background: `<p:bgPr>${solid('accent1')}</p:bgPr>` },
      { width: 960 },
    )
    expect(draft.background.fill).toBe('#4f81bd')
    expect(elements).toMatchObject([
      { frame: near(160, 0, 960, 720) },
      { hidden: false },
      { hidden: true },
      { frame: near(1119, -1, 162, 722), fill: '#4f81bd', locked: true },
    ])
  })

  it('with a background picture carries its edges on to ours', async () => {
    const { first, elements, draft } = await read(
      { background: `<p:bgPr>${blipFill('p')}</p:bgPr>` },
      { width: 960 },
    )
    expect(first).toMatchObject({ kind: 'image', frame: near(160, 0, 960, 720), locked: true })
    expect(draft.background.fill).toBe('#ff0000')
    expect(elements.slice(1)).toMatchObject([
      { fill: '#0000ff', frame: near(1119, -1, 162, 722), locked: true },
    ])
  })

  it('that is damaged, or names an entity, is listed, and the others import', async () => {
    const entity = `<!DOCTYPE a [<!ENTITY x "expanded">]>${sheetXml('sld', { shapes: textBox(para(run('&x;'))) })}`
    const parts = {
      'slides/slide4.xml': '<p:sld><cut',
      'slides/slide3.xml': entity,
      'slides/slide2.xml': null,
    }
    const { found, skipped } = await readImport(pptxFile(['', '', '', ''], { parts }))
    expect([found.map(({ number }) => number), skipped.map(({ code }) => code)]).toEqual([
      [4],
      Array(3).fill('slide_damaged'),
    ])
  })

  it('with more shapes than ours hold says so', async () => {
    const { elements, codes } = await read(sp({ look: BOX + RED }).repeat(LIMITS.elementsPerSlide + 5))
    expect([elements.length, codes]).toEqual([LIMITS.elementsPerSlide, ['many_elements']])
  })
})

describe('links', () => {
  const click = (id: string) => `<a:hlinkClick r:id="${id}"/>`
  const related = {
    web: ['hyperlink', 'https://example.com/a'],
    code: ['hyperlink', 'javascript:alert(1)'],
    second: ['slide', 'slide2.xml'],
    third: ['slide', 'slide1.xml'],
  }

  it('lead to addresses, and never run code', async () => {
    const { first, codes } = await read({
      shapes: textBox(para(run('a', '', click('web')) + run('plain', '', click('code')))),
      related,
    })
    expect(first.body[0].runs.map(({ link }) => link)).toEqual(['https://example.com/a', undefined])
    expect(codes).toEqual(['link'])
  })

  it('lead to slides, also to those that come with a later batch', async () => {
    const contents = textBox(
      para(run('Второй', '', click('second'))) + para(run('Третий', '', click('third'))),
    )
    const home = sp({
      look: BOX + RED,
      link: '<a:hlinkClick action="ppaction://hlinkshowjump?jump=firstslide"/>',
    })
    const file = pptxFile([{ shapes: contents, related }, '', home])
    const doc = new Y.Doc()
    for (const from of [1, 3]) addSlides(doc, (await readImport(file, { from, slideLimit: 2 })).slides)
    const { slides } = readDeck(doc)
    const numbers = slides.map(({ elements }) =>
      elements.map(({ link }) => slides.findIndex(({ id }) => id === link?.slide) + 1),
    )
    expect(numbers).toEqual([[0, 2, 3], [], [1]])
    const [, upper, lower] = slides[0].elements
    expect(lower.frame.y - upper.frame.y).toBeCloseTo(upper.frame.height, 0)
  })
})

it('a file with a few changed bytes in any part is read or refused', async () => {
  const shapes = [
    sp({
      ph: 'idx="1"',
      text: para(run('a', 'sz="2000"'), 'lvl="1"', '<a:lnSpc><a:spcPct val="90000"/></a:lnSpc>'),
      body: '<a:bodyPr numCol="2" rot="60000"/>',
    }),
    group(
      xfrm([0, 0, 50, 50], 'rot="60000"', [0, 0, 10, 10]),
      sp({
        look:
          BOX +
          preset('arc', '<a:gd name="adj1" fmla="*/ 1 w h"/>') +
          solid('accent1', '<a:tint val="50000"/>'),
      }),
    ),
    sp({
      look: `${BOX}<a:custGeom><a:pathLst><a:path w="${emu(9)}"><a:arcTo wR="w" hR="5" stAng="0" swAng="cd2"/><a:close/></a:path></a:pathLst></a:custGeom>${RED}`,
    }),
    pic('p', BOX, { cuts: 'l="20000" r="30000"' }),
  ]
  const parts = pptxParts([{ shapes: shapes.join(''), related: WITH_PICTURE.related }], WITH_PICTURE)
  const values = [
    '0',
    '-1',
    '100000',
    '999999999999999',
    '1e99',
    '',
    'NaN',
    'constructor',
    '__proto__',
    'phClr',
    '../../..',
  ]
  // Most changed bytes only break the XML, so values are changed too, which keeps it whole.
  const withValues = (part: Buffer) =>
    fc
      .infiniteStream(fc.option(fc.constantFrom(...values), { freq: 2 }))
      .map((stream) =>
        Buffer.from(
          String(part).replace(/(?<!xmlns:\w+)="[^"]*"/g, (own) =>
            stream.next().value === null && stream.next().value === null
              ? `="${stream.next().value ?? 0}"`
              : own,
          ),
        ),
      )
  const paths = Object.keys(parts).filter((path) => !path.endsWith('png'))
  const files = fc
    .oneof(fc.constant('ppt/slides/slide1.xml'), fc.constantFrom(...paths))
    .chain((path) =>
      fc
        .oneof(
          { weight: 3, arbitrary: withValues(parts[path]) },
          mutationsOf(parts[path], ['<', '"', '&', '\0', '<a:p>']),
        )
        .map((part) => zipSync({ ...parts, [path]: part }, { level: 0 })),
    )
  const { read, refused } = await fuzzImport(files, 7, 150)
  expect(read).toBeGreaterThan(75)
  expect(refused).toBeGreaterThan(0)
})

const FILES = corpus('pptx')

it.skipIf(FILES.length === 0)(
  'public decks import with their slides, strings and objects',
  { timeout: 120_000 },
  async () => {
    for (const { file, read, slides, features, mustContain } of FILES) {
      const reading = await readImport(read())
      const own = reading.slides.flatMap(({ elements }) => elements).filter(({ locked }) => !locked)
      const count = (kind: string) => own.filter((element) => element.kind === kind).length
      const text = allText(reading)
      expect({
        file,
        slides: reading.slides.length,
        hidden: reading.slides.filter(({ hidden }) => hidden).length,
        tables: count('table'),
        charts: count('chart'),
        hasPictures: count('image') >= features.pictures + features.oleObjects,
        missing: mustContain.filter((each) => !text.includes(squeezed(each))),
      }).toEqual({
        file,
        slides,
        hidden: features.hiddenSlides,
        tables: features.tables,
        charts: features.charts,
        hasPictures: true,
        missing: [],
      })
    }
  },
)
