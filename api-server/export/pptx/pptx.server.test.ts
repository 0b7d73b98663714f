import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { createEveryElement, ELEMENT_SLIDES } from '#e2e/harness/every-element.ts'
import { exportFile } from '#e2e/harness/exports.ts'
import { testServer } from '#e2e/harness/test-server.ts'
import { parseXml, textsIn } from '#e2e/harness/xml-tree.ts'
import { exportDeck } from '#schema/api/exports.ts'
import { pictureFormatOf } from '#schema/picture.ts'

const server = await testServer()

test('a PPTX from the server has the uploaded pictures, the cut background and the notes', async () => {
  const author = await server.account()
  const { text, pictures, backdrop } = ELEMENT_SLIDES
  const presentation_id = await createEveryElement(author, [text, pictures, backdrop])
  const { content } = await exportFile(author, exportDeck, { body: { presentation_id, type: 'PPTX' } })

  const files = unzipSync(content)
  const media = Object.entries(files).filter(([path]) => path.includes('/media/'))
  expect(media.map(([, picture]) => pictureFormatOf(picture))).toEqual(['jpeg', 'png', 'jpeg'])
  expect(textsIn(parseXml(files['ppt/notesSlides/notesSlide1.xml']), 'a:p')).toEqual(text.notes.split('\n'))
})
