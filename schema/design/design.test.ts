import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boundsOf, SLIDE_SIZE } from '../elements/frame.ts'
import { ANSWER_PROFILES } from './answers.ts'
import { averageOf, contrast } from './color.ts'
import { LAYOUT_IDS, layoutElements } from './layouts.ts'
import { DEFAULT_LOOK, paletteOf } from './look.ts'
import { THEME_IDS, THEMES } from './themes.ts'

const leastContrast = (colors, grounds) =>
  Math.min(
    ...['text', 'muted', 'highlight'].flatMap((ink) =>
      grounds.map((ground) => contrast(colors[ink], ground)),
    ),
  )

test('there are twelve themes, thirteen answer profiles and seventeen layouts', () => {
  expect([THEME_IDS.length, ANSWER_PROFILES.length, LAYOUT_IDS.length]).toEqual([12, 13, 17])
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21)
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2)
})

test.each(THEME_IDS)('%s can be read, with any answer colours', (theme) => {
  const { colors, fill } = THEMES[theme]
  const ends = (fill.stops ?? []).map(({ color }) => averageOf(color, colors))
  expect(leastContrast(colors, [colors.background, colors.surface, ...ends])).toBeGreaterThanOrEqual(4.5)
  for (const profile of ANSWER_PROFILES) {
    const { answers } = paletteOf({ ...DEFAULT_LOOK, theme, answers: profile })
    expect(answers).toHaveLength(8)
    expect(answers.filter(({ fill, ink }) => contrast(fill, ink) < 4.5)).toEqual([])
  }
})

test("a theme's texts can be read on any background that an author picks", () => {
  const hex = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`)
  fc.assert(
    fc.property(fc.constantFrom(...THEME_IDS), hex, (theme, fill) => {
      const { colors } = paletteOf({ ...DEFAULT_LOOK, theme, background: { fill, picture: null, veil: 0 } })
      expect(leastContrast(colors, [fill])).toBeGreaterThanOrEqual(4.5)
    }),
    { seed: 2, numRuns: 2000 },
  )
})

test.each(LAYOUT_IDS.filter((layout) => layout !== 'blank'))(
  'the %s layout stays on the slide, follows the theme, and gives its texts roles',
  (layout) => {
    const elements = layoutElements(layout)
    const { x, y, width, height } = boundsOf(elements.map(({ frame }) => frame))
    expect(
      Math.min(x, y, SLIDE_SIZE.width - x - width, SLIDE_SIZE.height - y - height),
    ).toBeGreaterThanOrEqual(0)
    expect(elements.filter(({ kind, role }) => kind === 'text' && !role)).toEqual([])
    expect(JSON.stringify(elements)).not.toContain('#')
  },
)
