import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { deckSource, PHOTO } from '#e2e/harness/every-element.ts'
import { content, frame } from '#e2e/harness/slides.ts'
import { nodesIn, parseXml } from '#e2e/harness/xml-tree.ts'
import { newElement } from '#schema/elements/registry.ts'
import { deckPptx } from '../deck-pptx.ts'

test('a picture’s credit is a text box that leads to its source', async () => {
  const credit = { text: 'Jo <Ray>, CC BY 2.0', url: 'https://commons.example/1' }
  const image = newElement('image', { file: PHOTO, frame: frame(100, 100, 600, 400), credit })
  const files = unzipSync(await deckPptx(await deckSource([content(image)])))
  const slide = files['ppt/slides/slide1.xml']
  expect(['p:pic', 'p:sp', 'a:hlinkClick'].map((name) => nodesIn(parseXml(slide), name).length)).toEqual([
    1, 1, 1,
  ])
  expect(strFromU8(slide)).toMatch(/Jo &[^;]+;Ray&[^;]+;, CC BY 2.0/)
  expect(strFromU8(files['ppt/slides/_rels/slide1.xml.rels'])).toContain(credit.url)
})
