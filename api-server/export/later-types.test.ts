import { strFromU8, unzipSync } from 'fflate'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { deckSource, PHOTO } from '#e2e/harness/every-element.ts'
import { laterTypes } from '#e2e/harness/every-type.ts'
import { game, slidesOf } from '#e2e/harness/game.ts'
import { namesOf, played, quiz } from '#e2e/harness/played-reports.ts'
import { hasPoppler, pdfPictures, pdfTexts } from '#e2e/harness/readers.ts'
import { draw } from '#schema/chance.ts'
import { deckPdf } from './deck-pdf/deck-pdf.ts'
import { deckPptx } from './pptx/deck-pptx.ts'
import { sessionPdf } from './report-files/session-pdf.ts'

const TYPES = laterTypes(PHOTO)
const SLIDES = [TYPES.number, TYPES.scale, TYPES.pin]

test.each([false, true])(
  'a PPTX has a number’s key and a pin’s area only with answers: %s',
  async (answers) => {
    const files = unzipSync(await deckPptx(await deckSource(SLIDES, { answers })))
    const [number, scale, pin] = [1, 2, 3].map((at) => strFromU8(files[`ppt/slides/slide${at}.xml`]))
    expect([number.includes('9,8 ± 0,1 м/с²'), pin.includes('prst="ellipse"')]).toEqual([answers, answers])
    expect(scale).toMatch(/Было понятно.*Точно да/s)
    expect(pin).toContain('Гора на фоне неба')
  },
)

describe.skipIf(!hasPoppler)('as a PDF', () => {
  test('a deck shows a unit, a scale and a pin’s question, and no key', async () => {
    const pages = await pdfTexts(await deckPdf(await deckSource(SLIDES)))
    expect(pages).toEqual(
      [/= \? м\/с²/, /Было интересно/, /Где вершина/].map((text) => expect.stringMatching(text)),
    )
    expect(pages.join()).not.toMatch(/9,8|✓/)
  })

  test('a report draws a hall’s pins as a heat map, even if the picture is gone', async () => {
    const room = game(slidesOf(TYPES.pin), 300)
    room.next(0)
    const near = (seed) => Math.round(150 + 200 * (draw(seed) + draw(`${seed} again`)))
    for (let seat = 1; seat <= 300; seat++) room.send(seat, [near(`x${seat}`), near(`y${seat}`)])
    room.finish()
    const pdf = await sessionPdf({
      ...played(quiz(1), namesOf(1)),
      report: room.report(),
      readPicture: async () => undefined,
    })
    const pages = await pdfPictures(pdf, 600)
    const pixels = Buffer.concat(
      await Promise.all(pages.map((page) => sharp(page).removeAlpha().raw().toBuffer())),
    )
    const warm = pixels.filter((red, at) => at % 3 === 0 && red > 200 && pixels[at + 2] < 110)
    expect(warm.length).toBeGreaterThan(2000)
    expect((await pdfTexts(pdf)).join()).toContain('x 20–50%, y 20–60%')
  })
})
