import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { allText, fuzzImport, mutationsOf, readImport } from '#e2e/harness/importing.ts'
import { longs, words } from '#e2e/harness/picture-files.ts'
import {
  anchor,
  atom,
  compoundOf,
  container,
  group,
  options,
  pngRecord,
  pptStreams,
  shape,
  textRecords,
  textShape,
  utf16,
} from '#e2e/harness/ppt-files.ts'
import { pptxFile } from '#e2e/harness/pptx-files.ts'
import { twoColorPicture } from '#e2e/harness/slides.ts'
import { parseElement, textOf } from '#schema/elements/registry.ts'
import { openCompound } from '../compound-file.ts'

const PICTURE = pngRecord(await twoColorPicture(40, 20).toBuffer())
const [TOP, MIDDLE] = [anchor(200, 100, 5000, 600), anchor(200, 1000, 5000, 2500)]
const title = (text) => textShape(TOP, textRecords(text, 0))

/** Two paragraphs of 3 and 5 characters, the second a level deeper. The first two characters are bold. */
const STYLES = atom(
  4001,
  Buffer.concat([
    ...[longs(3), words(0), longs(0), longs(5), words(1), longs(0)],
    ...[longs(2, 1), words(1), longs(6, 0)],
  ]),
)
const LINKED = [container(4082, [atom(4083, longs(0, 7, 0, 0))]), atom(4063, longs(3, 7))]
const LINKS = container(1033, [
  container(4055, [atom(4051, longs(7)), atom(4026, utf16('https://example.com/'), 1)]),
])
const cell = (text, x, y) =>
  shape(1, atom(0xf00f, longs(x, y, x + 90, y + 90)), container(0xf00d, textRecords(text, 4)))

const LESSON = pptStreams(
  [
    {
      shapes: [
        textShape(MIDDLE, textRecords('Да\rmore', 1, STYLES, ...LINKED)),
        textShape(TOP, [atom(3998, longs(0))]),
      ],
      outline: textRecords('Планеты', 0),
      notes: 'Ask them',
    },
    {
      shapes: [title('Stale')],
      edited: [
        title('Saved quickly'),
        shape(
          75,
          MIDDLE,
          options([
            [0x104, 1],
            [0x103, 0x8000],
            [0x381, 'Flag'],
          ]),
        ),
      ],
      hidden: true,
    },
    {
      shapes: [
        group(
          [MIDDLE, options([[0x39f, 1]], 0xf122)],
          [cell('d', 90, 90), cell('a', 0, 0), cell('b', 90, 0)],
        ),
      ],
    },
  ],
  [PICTURE],
  [LINKS],
)

async function read(streams, order = {}) {
  const reading = await readImport(compoundOf(streams), order)
  const elementsOn = (at) => reading.slides[at].elements.map((each) => parseElement(each))
  return { ...reading, elementsOn, codes: reading.skipped.map(({ code }) => code) }
}

describe('without LibreOffice', () => {
  it('a slide keeps its title, lists, emphasis, links and notes', async () => {
    const { elementsOn, slides, codes } = await read(LESSON)
    const [heading, body] = elementsOn(0).filter(({ kind }) => kind === 'text')
    expect([heading.role, textOf(heading)]).toEqual(['title', 'Планеты'])
    expect(body.body).toMatchObject([
      { list: 'bullet', runs: [{ text: 'Да', bold: true }] },
      { list: 'bullet', level: 1, runs: [{ text: 'more', link: 'https://example.com/' }] },
    ])
    expect(slides[0].notes).toBe('Ask them')
    expect(codes).toEqual(['office_missing', 'slide_hidden'])
  })

  it('slides come in the order of the show, as they were last saved', async () => {
    const reading = await read(LESSON)
    expect(allText(reading)).toMatch(/^Планеты.*Savedquickly/)
    expect(allText(reading)).not.toContain('Stale')
    expect(reading.slides.map(({ hidden }) => hidden)).toEqual([false, true, false])
  })

  it('a picture keeps its crop, and a table its cells', async () => {
    const { elementsOn, pictures } = await read(LESSON)
    const picture = elementsOn(1).find(({ kind }) => kind === 'image')
    expect(picture).toMatchObject({ file: [...pictures.keys()][0], alt: 'Flag', crop: { x: 0, width: 0.5 } })
    expect(elementsOn(2).find(({ kind }) => kind === 'table').cells).toEqual([
      ['a', 'b'],
      ['', 'd'],
    ])
  })
})

describe('LibreOffice', () => {
  it('gets a copy with no links to files and no macros, and the summary lists the loss', async () => {
    const linked = options([[0x105, 'outside.png']])
    const streams = { ...pptStreams([{ shapes: [shape(75, MIDDLE, linked)] }]), Macros: Buffer.from('Sub') }
    let copy = new Map()
    async function convert(file) {
      copy = openCompound(file)
      return pptxFile([{ shapes: '' }])
    }
    const { codes } = await read(streams, { convert })
    const [before, after] = [streams['PowerPoint Document'], copy.get('powerpoint document')()]
    expect([before.includes(linked), after.includes(linked), after.length]).toEqual([
      true,
      false,
      before.length,
    ])
    expect(copy.has('macros')).toBe(false)
    expect(codes).toEqual(['office_converted', 'picture_missing'])
  })

  it('does not get a file whose picture could name another', async () => {
    const drawing = pngRecord(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))
    const streams = pptStreams([{ shapes: [title('Kept')] }], [drawing])
    const reading = await read(streams, { convert: () => expect.unreachable() })
    expect([allText(reading), reading.codes]).toEqual(['Kept', ['office_failed']])
  })
})

it.each([
  [
    'a password',
    compoundOf({ ...LESSON, 'Current User': atom(4086, longs(20, 0xf3d1c4df, 0)) }),
    'archive_locked',
  ],
  ["a PPTX file's password", compoundOf({ EncryptedPackage: Buffer.alloc(99) }), 'archive_locked'],
  ['its end cut off', compoundOf(LESSON).subarray(0, 2500), 'archive_damaged'],
  ['no slides', compoundOf(pptStreams([])), 'no_slides'],
])('a file with %s is refused before LibreOffice starts', async (_, file, code) => {
  await expect(readImport(file, { convert: () => expect.unreachable() })).rejects.toMatchObject({ code })
})

it('a file with a few changed numbers, in its records or in its sectors, is read or refused', async () => {
  const numbers = [0, 1, 2, 0xffff, 0x7fffffff, 0xfffffffe, 0xffffffff]
  const overwritten = (file) =>
    fc
      .array(fc.tuple(fc.noBias(fc.nat(file.length - 4)), fc.constantFrom(...numbers)), {
        minLength: 1,
        maxLength: 12,
      })
      .map((changes) => {
        const copy = Buffer.from(file)
        for (const [at, value] of changes) copy.writeUInt32LE(value, at & ~1)
        return copy
      })
  const files = fc.oneof(
    overwritten(LESSON['PowerPoint Document']).map((stream) =>
      compoundOf({ ...LESSON, 'PowerPoint Document': stream }),
    ),
    overwritten(compoundOf(LESSON)),
    mutationsOf(compoundOf(LESSON), [longs(0), longs(0xffffffff)]),
  )
  const counts = await fuzzImport(files, 7, 300)
  expect(counts.read).toBeGreaterThan(100)
  expect(counts.refused).toBeGreaterThan(20)
})
