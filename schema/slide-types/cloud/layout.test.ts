import fc from 'fast-check'
import { expect, test } from 'vitest'
import { layOutCloud } from './layout.ts'

test('every word is placed inside the cloud, and none covers another', () => {
  const word = fc.record({
    text: fc.string({ minLength: 1, maxLength: 40, size: 'max' }),
    count: fc.integer({ min: 1, max: 5000 }),
  })
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 100, size: 'max' }), (words) => {
      const { placed, bounds } = layOutCloud(words, (text) => text.length * 0.6, 2.6)
      const gap = (a, b) =>
        Math.max(
          Math.abs(a.x - b.x) - (a.width + b.width) / 2,
          Math.abs(a.y - b.y) - (a.height + b.height) / 2,
        )
      const margins = placed.flatMap(({ x, y, width, height }) => [
        x - width / 2 - bounds.x,
        y - height / 2 - bounds.y,
        bounds.x + bounds.width - x - width / 2,
        bounds.y + bounds.height - y - height / 2,
      ])
      expect(placed).toMatchObject(words)
      expect(
        Math.min(...margins, ...placed.flatMap((a, n) => placed.slice(0, n).map((b) => gap(a, b)))),
      ).toBeGreaterThan(-1e-6)
    }),
    { seed: 8, numRuns: 30 },
  )
})
