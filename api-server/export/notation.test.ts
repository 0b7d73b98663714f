// Formulas and code in the exported files.
import { strFromU8, unzipSync } from 'fflate'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { question } from '#e2e/harness/api.ts'
import { deckSource, ELEMENT_SLIDES } from '#e2e/harness/every-element.ts'
import { played } from '#e2e/harness/played-reports.ts'
import { hasPoppler, pdfPictures, pdfTexts, poppler } from '#e2e/harness/readers.ts'
import { deckPdf } from './deck-pdf/deck-pdf.ts'
import { deckPptx } from './pptx/deck-pptx.ts'
import { sessionPdf } from './report-files/session-pdf.ts'

const RED_BLOCK = '$\\color{red}\\rule{3em}{1em}$'
const textOf = async (pdf) => (await pdfTexts(pdf, '-layout')).join(' ').replace(/\s+/g, ' ')

async function redPixels(pdf): Promise<number[]> {
  const pages = await Promise.all(
    (await pdfPictures(pdf)).map((page) => sharp(page).removeAlpha().raw().toBuffer()),
  )
  return pages.map(
    (bytes) =>
      bytes.filter((red, at) => at % 3 === 0 && red > 250 && bytes[at + 1] + bytes[at + 2] < 9).length,
  )
}

describe.skipIf(!hasPoppler)('a PDF', () => {
  test('of a deck has formulas as vectors, and prices, bad LaTeX and code as text', async () => {
    const pdf = await deckPdf(await deckSource([ELEMENT_SLIDES.notation]))
    const text = await textOf(pdf)
    for (const kept of ['$5', '$10', '$\\frac{1}{$', 'if len(values) != 0:', '"$нет$"'])
      expect(text).toContain(kept)
    expect(text).not.toMatch(/\\int|\\ce|\\pi|`/)
    expect((await poppler(pdf, 'pdfimages', '-list')).trim().split('\n')).toHaveLength(2)
  })

  test('of a deck draws those of a question, an option and a wheel, and leaves notes as typed', async () => {
    const wheel = {
      type: 'wheel',
      title: 'Spin',
      options: [{ text: RED_BLOCK, correct: false }],
      notes: 'Say $x$',
    }
    const slides = [question(RED_BLOCK, ['=a', 'b']), question('Which?', [`=${RED_BLOCK}`, 'b']), wheel]
    const pdf = await deckPdf(await deckSource(slides, { notes: true }))
    expect((await redPixels(pdf)).map((count) => count > 500)).toEqual([true, true, true])
    expect(await textOf(pdf)).toContain('Say $x$')
  })

  test("of a report sets the author's formulas, and prints what participants typed as it is", async () => {
    const slides = [
      question(`Is ${RED_BLOCK} $5 or $10?`, ['=$\\frac{1}{2}$', '$\\sqrt{x}$', '$\\frac{1}{$']),
      { ...question('Prints?\n```python\nif a:\n    print(1)\n```', ['=1']), type: 'open' },
    ]
    const source = played(slides, ['$y^2$', 'Bob'], { typed: ['$z^2$'] })
    const pdf = await sessionPdf(source)
    const text = await textOf(pdf)
    for (const kept of ['$5 or $10?', '$\\frac{1}{$', '$y^2$', '$z^2$', 'print(1)'])
      expect(text).toContain(kept)
    expect(text).not.toMatch(/\\rule|\\sqrt|\{2\}|`/)
    expect(Math.max(...(await redPixels(pdf)))).toBeGreaterThan(500)
  })
})

test('a PPTX has formulas as pictures that tell their source, and code as coloured text', async () => {
  const files = unzipSync(await deckPptx(await deckSource([ELEMENT_SLIDES.notation])))
  const slide = strFromU8(files['ppt/slides/slide1.xml'])
  expect(slide.match(/<p:pic>/g)).toHaveLength(3)
  expect(slide).toMatch(/descr="[^"]*\\int_0\^1/)
  const keyword = slide.split('<a:r>').find((run) => run.includes('<a:t>def</a:t>'))
  expect(keyword).toMatch(/FF8FA3.*JetBrains Mono/i)
})
