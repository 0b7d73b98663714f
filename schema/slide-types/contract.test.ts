// What every slide type has to satisfy. A new line in the registry joins this suite by itself.

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { addSlides } from '../deck/commands/slides.ts'
import { blankSlide, draftsOf, slideDraft } from '../deck/deck.ts'
import { readDeck } from '../deck/read.ts'
import { DEFAULT_LOOK, paletteOf } from '../design/look.ts'
import { SLIDE_SIZE } from '../elements/frame.ts'
import { textOf } from '../elements/registry.ts'
import { LANGUAGES } from '../language.ts'
import { KNOWN_KINDS, SLIDE_TYPES } from './registry.ts'

const palette = paletteOf(DEFAULT_LOOK)

function throughYjs(draft) {
  const [written, received] = [new Y.Doc(), new Y.Doc()]
  addSlides(written, [draft])
  Y.applyUpdate(received, Y.encodeStateAsUpdate(written))
  return readDeck(received).slides[0]
}

test('type codes are those of the API', () => {
  expect(Object.fromEntries(KNOWN_KINDS.map((kind) => [kind, SLIDE_TYPES[kind].code]))).toEqual({
    'multiple-choice': 1,
    binary: 5,
    leaderboard: 6,
    qr: 7,
    content: 8,
  })
})

describe.each(KNOWN_KINDS)('%s', (kind) => {
  const type = SLIDE_TYPES[kind]
  const options = Array.from({ length: type.optionCount.max }, (_, n) => ({
    text: `Option ${n}`,
    correct: n === 0,
  }))
  const full = throughYjs({ type: kind, title: 'Title', options })

  test.each(LANGUAGES)('starts valid in %s, and survives Yjs', (language) => {
    const blank = slideDraft.parse(blankSlide(kind, language))
    expect(blank.options.length).toBeGreaterThanOrEqual(type.optionCount.min)
    expect(draftsOf([throughYjs(blank)])).toMatchObject([{ ...blank, settings: type.settings.parse({}) }])
  })

  test('makes valid settings of anything', () => {
    const names = fc.constantFrom('unheard-of', ...Object.keys(type.settings.parse({})))
    fc.assert(
      fc.property(fc.dictionary(names, fc.anything()), (anything) => {
        const settings = type.settings.parse(anything)
        expect(type.settings.parse(JSON.parse(JSON.stringify(settings)))).toEqual(settings)
      }),
      { seed: 3 },
    )
  })

  test('is ready once it is filled in', () => {
    expect(type.problems(full)).toEqual([])
  })

  test('looks the same to participants whatever its key and its notes are', () => {
    const otherKey = {
      ...full,
      notes: 'For the speaker',
      options: full.options.map((option) => ({ ...option, correct: !option.correct })),
    }
    expect([type.view(otherKey), type.still(otherKey, palette)]).toEqual([
      type.view(full),
      type.still(full, palette),
    ])
  })

  test('has a still picture that stays on the slide', () => {
    const elements = type.still(full, palette)
    expect(elements.map(textOf)).toContain('Title')
    for (const { x, y, width, height } of elements.map(({ frame }) => frame)) {
      expect(
        Math.min(x, y, width, height, SLIDE_SIZE.width - x - width, SLIDE_SIZE.height - y - height),
      ).toBeGreaterThanOrEqual(0)
    }
  })

  test.runIf(type.question)('takes no arbitrary value for an answer', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => type.question.parseAnswer(full, value) === null),
      { seed: 5 },
    )
  })
})
