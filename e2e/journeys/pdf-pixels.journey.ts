import { expect } from 'playwright/test'
import sharp from 'sharp'
import { exportDeck } from '#schema/api/exports.ts'
import { moved } from '#schema/elements/frame.ts'
import { createAccount } from '../harness/api.ts'
import { openAs, test } from '../harness/browser.ts'
import { strip } from '../harness/editor.ts'
import { createEveryElement, ELEMENT_SLIDES } from '../harness/every-element.ts'
import { exportFile } from '../harness/exports.ts'
import { hasPoppler, pdfPictures } from '../harness/readers.ts'

// A browser draws Chinese and emoji with its machine's fonts, so those have no one right picture.
const { scripts: _scripts, ...SLIDES } = ELEMENT_SLIDES

/** Each is 8 units of the slide square, so that it does not matter how an edge is smoothed. */
const CELLS = { width: 160, height: 90 }
/** Of 255, in any channel of any cell. */
const TOLERANCE = 45
/** The editor shows a slide in it at a pixel to a unit. */
const WINDOW = { width: 1848, height: 1080 }
const SHIFT = { x: 6, y: 6 }

const cellsOf = (png: Buffer) =>
  sharp(png)
    .resize({ ...CELLS, fit: 'fill', kernel: 'linear' })
    .removeAlpha()
    .raw()
    .toBuffer()

const difference = (one: Buffer, other: Buffer) =>
  one.reduce((worst, value, at) => Math.max(worst, Math.abs(value - other[at])), 0)

async function exportedPages(account, presentation_id: number): Promise<Buffer[]> {
  const { content } = await exportFile(account, exportDeck, { body: { presentation_id, type: 'PDF' } })
  return Promise.all((await pdfPictures(new Uint8Array(content))).map(cellsOf))
}

/** For each kind, a slide whose last element of that kind is gone, and one where it is a little out of place. */
function spoiledSlides() {
  const lastOfKind = new Map(
    Object.values(SLIDES).flatMap((slide, index) =>
      slide.elements
        .filter(({ hidden }) => !hidden)
        .map((element) => [element.kind, { slide, index, element }]),
    ),
  )
  return [...lastOfKind].flatMap(([kind, { slide, index, element }]) =>
    Object.entries({ missing: [], moved: [{ ...element, frame: moved(element.frame, SHIFT) }] }).map(
      ([fault, instead]) => ({
        name: `${fault} ${kind}`,
        index,
        slide: { ...slide, elements: slide.elements.flatMap((each) => (each === element ? instead : each)) },
      }),
    ),
  )
}

test.skip(!hasPoppler, 'Needs poppler')

test('the pages of a PDF look as the slides do in the editor, and would not with an element missing or moved', async ({
  device,
  server,
}) => {
  const account = await createAccount(server.origin)
  const id = await createEveryElement(account, Object.values(SLIDES))
  const pages = await exportedPages(account, id)
  const page = await openAs(await device({ viewport: WINDOW }), account, `/editor/${id}`)

  const shown: Buffer[] = []
  for (const [index, name] of Object.keys(SLIDES).entries()) {
    await strip(page).nth(index).click()
    // Fonts and pictures arrive in their own time.
    await expect(async () => {
      shown[index] = await cellsOf(await page.locator('#slide-sheet').screenshot())
      expect(difference(shown[index], pages[index]), name).toBeLessThanOrEqual(TOLERANCE)
    }).toPass({ timeout: 20_000 })
  }

  const spoiled = spoiledSlides()
  const spoiledPages = await exportedPages(
    account,
    await createEveryElement(
      account,
      spoiled.map(({ slide }) => slide),
    ),
  )
  for (const [at, { name, index }] of spoiled.entries())
    expect(difference(shown[index], spoiledPages[at]), name).toBeGreaterThan(TOLERANCE)
})
