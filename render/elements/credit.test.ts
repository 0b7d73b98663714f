import { createCanvas } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { frame } from '#e2e/harness/slides.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { parseElement } from '#schema/elements/registry.ts'
import { paintElement } from '../paint-element.ts'
import { imagePainter } from './image.ts'

const photo = createCanvas(40, 20)
Object.assign(photo.getContext('2d'), { fillStyle: '#ffffff' }).fillRect(0, 0, 40, 20)
const host = {
  layouts: new WeakMap(),
  measure: (text, font) => text.length * 0.5 * Number(/([\d.]+)px/.exec(font)[1]),
  picture: () => ({ source: photo, width: 40, height: 20 }),
}
const setting = { host, palette: paletteOf(DEFAULT_LOOK) }
const credit = { text: 'Anna Lee / Pexels', url: 'https://www.pexels.com/photo/1/' }
const image = (props) =>
  parseElement({ kind: 'image', file: 'f'.repeat(21), frame: frame(0, 0, 400, 400), credit, ...props })
const plateOf = (props) => imagePainter.hotspots(setting, image(props))[0]?.box
const cornerOf = ({ x, y, width, height }) => [Math.round(x + width), Math.round(y + height)]

test('a credit is painted in the lower right corner, of a mirrored picture too', () => {
  const context = createCanvas(400, 400).getContext('2d')
  paintElement({ ...setting, context }, image({ mirrored: true }))
  const redAt = (x) => context.getImageData(x, 382, 1, 1).data[0]
  expect([redAt(10), redAt(390) < 100]).toEqual([255, true])
})

test('it keeps to what is seen of the picture', () => {
  expect(cornerOf(plateOf({}))).toEqual([392, 392])
  expect(cornerOf(plateOf({ scaling: 'contain' }))).toEqual([392, 292])
  expect(cornerOf(plateOf({ radius: [200, 200, 200, 200] }))).toEqual([341, 341])
  expect(cornerOf(plateOf({ frame: frame(1000, 500, 400, 400) }))).toEqual([272, 212])
})

test('a long one wraps within a narrow picture, and a tiny picture shows none', () => {
  const { x, height } = plateOf({
    frame: frame(0, 0, 120, 200),
    credit: { ...credit, text: 'Anna Lee '.repeat(5) },
  })
  expect([x, height > 30]).toEqual([8, true])
  expect(plateOf({ frame: frame(0, 0, 50, 30) })).toBeUndefined()
})

test('a link that is no web address is dropped, and the name stays', () => {
  expect(image({ credit: { text: 'Anna', url: 'javascript:void(0)' } }).credit).toEqual({
    text: 'Anna',
    url: null,
  })
})
