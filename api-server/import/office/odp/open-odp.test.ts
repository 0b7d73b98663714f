import fc from 'fast-check'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { allText, fuzzImport, mutationsOf, readImport } from '#e2e/harness/importing.ts'
import { contentOf, frame, image, odpOf, page, stylesOf, textBox, title } from '#e2e/harness/odp-files.ts'
import { pptxFile } from '#e2e/harness/pptx-files.ts'
import { twoColorPicture } from '#e2e/harness/slides.ts'
import { parseElement, textOf } from '#schema/elements/registry.ts'

const PICTURES = { 'Pictures/a b.png': await twoColorPicture(40, 20).toBuffer() }
const p = (text) => `<text:p>${text}</text:p>`
const item = (inner) => `<text:list-item>${inner}</text:list-item>`
const cell = (text, more = '') => `<table:table-cell ${more}>${p(text)}</table:table-cell>`

const STYLES = `
  <style:style style:name="T" style:family="text" style:parent-style-name="Strong"><style:text-properties style:text-position="super 58%"/></style:style>
  <style:style style:name="off" style:family="drawing-page"><style:drawing-page-properties presentation:visibility="hidden"/></style:style>
  <text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1"/></text:list-style>`
const SHARED = stylesOf(
  '<style:style style:name="Strong" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>',
)
const POWER = p('x<text:span text:style-name="T">2</text:span>')
const LINKS = `<text:list>${item(p('<text:a xlink:href="https://example.com/">more</text:a>'))}</text:list>`
const LIST = `<text:list text:style-name="L">${item(POWER + LINKS)}</text:list>`
const TABLE = `<table:table><table:table-row>${cell('a', 'table:number-columns-repeated="2"')}</table:table-row><table:table-row>${cell('b') + cell('c')}</table:table-row></table:table>`
const NOTES = `<presentation:notes>${frame(textBox(p('Ask<text:s/>them')), undefined, 'notes')}</presentation:notes>`
const LESSON = contentOf(
  page(frame(textBox(LIST), undefined, 'outline') + title('Степени') + NOTES) +
    page(title('Photo') + frame(`${image('./Pictures/a%20b.png')}<svg:title>Flag</svg:title>`), 'off') +
    page(frame(TABLE)),
  STYLES,
)

async function read(content, more = {}, order = {}) {
  const reading = await readImport(odpOf(content, { 'styles.xml': SHARED, ...PICTURES, ...more }), order)
  const elementsOn = (at) => reading.slides[at].elements.map((each) => parseElement(each))
  return { ...reading, elementsOn, codes: reading.skipped.map(({ code }) => code) }
}

describe('without LibreOffice', () => {
  it('a slide keeps its title, lists, emphasis, links and notes', async () => {
    const { elementsOn, slides, codes } = await read(LESSON)
    const [heading, body] = elementsOn(0).filter(({ kind }) => kind === 'text')
    expect([heading.role, textOf(heading)]).toEqual(['title', 'Степени'])
    expect(body.body).toMatchObject([
      { list: 'number', runs: [{ text: 'x' }, { text: '2', bold: true, script: 'super' }] },
      { list: 'bullet', level: 1, runs: [{ text: 'more', link: 'https://example.com/' }] },
    ])
    expect(slides[0].notes).toBe('Ask them')
    expect(codes).toEqual(['office_missing', 'slide_hidden'])
  })

  it('pictures keep their proportions, tables their cells, and hidden slides stay hidden', async () => {
    const { elementsOn, slides, pictures } = await read(LESSON)
    const { frame: place, file, alt } = elementsOn(1).find(({ kind }) => kind === 'image')
    expect([place.width / place.height, pictures.has(file), alt]).toEqual([expect.closeTo(2), true, 'Flag'])
    expect(elementsOn(2).find(({ kind }) => kind === 'table').cells).toEqual([
      ['a', 'a'],
      ['b', 'c'],
    ])
    expect(slides.map(({ hidden }) => hidden)).toEqual([false, true, false])
  })

  it('texts come in the order of reading, and what is left out is listed', async () => {
    const shapes = [
      frame(textBox(p('third')), [2, 15, 9, 2]),
      `<draw:g><draw:ellipse svg:x="9cm" svg:y="9cm">${p('second')}</draw:ellipse></draw:g>`,
      frame(textBox(p('first')), [2, 9.1, 5, 2]),
      frame('<draw:plugin xlink:href="film.mp4"/>'),
      frame(image('../outside.png')),
    ]
    const reading = await read(contentOf(page(shapes.join(''))))
    expect(allText(reading)).toMatch(/^firstsecondthird/)
    expect(reading.codes).toEqual(['office_missing', 'plain_drawing', 'plain_object', 'picture_missing'])
  })

  it('prefixes may be any', async () => {
    const renamed = LESSON.replaceAll('draw:', 'd:').replace('xmlns:draw=', 'xmlns:d=')
    expect(allText(await read(renamed))).toBe(allText(await read(LESSON)))
  })
})

it('LibreOffice gets a copy that names nothing outside itself, and the summary lists the loss', async () => {
  const shapes = [
    frame(image('Pictures/a%20b.png')),
    frame(image('file:///OUTSIDE.png')),
    frame('<draw:floating-frame xlink:href="../OUTSIDE.odt"/>'),
    frame('<draw:object xlink:href="../OUTSIDE.ods"/>'),
    frame(image('drawing.svg')),
    '<office:event-listeners><script:event-listener xlink:href="vnd.sun.star.script:OUTSIDE"/></office:event-listeners>',
  ]
  const more = {
    'drawing.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="1"><image href="OUTSIDE.png"/></svg>',
    'Basic/Standard/Module1.xml': '<module>OUTSIDE</module>',
  }
  let copy = {}
  async function convert(file) {
    copy = unzipSync(file)
    return pptxFile([{ shapes: '' }])
  }
  const { codes } = await read(contentOf(page(shapes.join(''))), more, { convert })
  expect(Object.keys(copy).filter((path) => strFromU8(copy[path], true).includes('OUTSIDE'))).toEqual([])
  expect(strFromU8(copy['content.xml']).match(/Pictures\/\d/g)).toEqual(['Pictures/0', 'Pictures/1'])
  expect(codes).toEqual(['office_converted', 'picture_missing', 'plain_object'])
})

it.each([
  ['a password', LESSON, { 'META-INF/manifest.xml': '<m><encryption-data/></m>' }, 'archive_locked'],
  ['its slides cut off', LESSON.slice(0, -99), {}, 'archive_damaged'],
  ['no slides', contentOf(''), {}, 'no_slides'],
  [
    'endless nesting',
    contentOf(page(`${'<draw:g>'.repeat(9999)}${'</draw:g>'.repeat(9999)}`)),
    {},
    'archive_damaged',
  ],
])('a file with %s is refused before LibreOffice starts', async (_, content, more, code) => {
  await expect(read(content, more, { convert: () => expect.unreachable() })).rejects.toMatchObject({ code })
})

it('a file with a few changed bytes is read or refused', async () => {
  const values = fc.constantFrom('', '0cm', '-9cm', '1e99cm', '999999999', 'T', '__proto__', 'title', '..')
  const withValues = fc.infiniteStream(fc.option(values, { freq: 2 })).map((stream) =>
    LESSON.replace(/(?<! (?:xmlns:\w+|version|encoding))="[^"]*"/g, (own) => {
      const { value } = stream.next()
      return value === null ? own : `="${value}"`
    }),
  )
  const files = fc
    .oneof(withValues, mutationsOf(Buffer.from(LESSON), ['<', '"', '&', '\0', '<text:list>']))
    .map((content) => odpOf(content, { 'styles.xml': SHARED, ...PICTURES }))
  const counts = await fuzzImport(files, 7, 150)
  expect(counts.read).toBeGreaterThan(50)
  expect(counts.refused).toBeGreaterThan(10)
})
