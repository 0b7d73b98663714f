import { expect, test } from 'vitest'
import { box, frame, words } from '#e2e/harness/slides.ts'
import { lookOf } from '#schema/deck/scene.ts'
import { paletteOf } from '#schema/design/look.ts'
import { createHost } from '../canvas/host.ts'
import { inReadingLayers } from './reading-layers.ts'

const setting = {
  host: createHost('en', new Map()),
  palette: paletteOf(lookOf({ theme: 'indigo', logo: null })),
}
const title = words('Title', { frame: frame(80, 40, 900, 80), role: 'title' })
const body = words('Body', { frame: frame(80, 300, 400, 80) })

test('texts are painted in reading order, with a card still under its text and a cover still over it', () => {
  const [card, cover] = [box(60, 280), box(200, 300)]
  expect(inReadingLayers(setting, [card, body, cover, title])).toEqual([title, card, body, cover])
})

test('a text that may run over its frame stays above whatever was under it', () => {
  const [far, spilling] = [box(900, 600), { ...title, wrap: false }]
  expect(inReadingLayers(setting, [body, far, spilling])).toEqual([far, spilling, body])
})
