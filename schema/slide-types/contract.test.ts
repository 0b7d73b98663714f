// What every slide type has to satisfy. A new line in the registry joins this suite by itself.

import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { slides as en } from '#web/locales/en/slides.ts'
import { slides as ru } from '#web/locales/ru/slides.ts'
import { addSlides } from '../deck/commands/slides.ts'
import { blankSlide, draftsOf, publicSlides, slideDraft } from '../deck/deck.ts'
import { readDeck } from '../deck/read.ts'
import { DEFAULT_LOOK, paletteOf } from '../design/look.ts'
import { SLIDE_SIZE } from '../elements/frame.ts'
import { textOf } from '../elements/registry.ts'
import { LANGUAGES } from '../language.ts'
import { KNOWN_KINDS, PROBLEMS, SLIDE_TYPES } from './registry.ts'

const withOptions = (change) => (slide) => ({ ...slide, options: change(slide.options) })
const square = (x) => ({ shape: 'rectangle', x, y: 100, width: 200, height: 200 })

/** What a type needs besides a title and options with texts. */
const FILLED = {
  number: { options: [{ text: '3,14', pair: '0,01', correct: true }] },
  pin: { settings: { picture: 'p'.repeat(21), areas: [square(100)] } },
}

/** A slide that differs from the given one in the key alone. Any other type's key is in its flags. */
const REKEYED = {
  open: withOptions((options) => options.map((option) => ({ ...option, text: `Other ${option.text}` }))),
  match: withOptions((options) => options.map((option, n) => ({ ...option, pair: options.at(n - 1).pair }))),
  order: withOptions((options) => options.toReversed()),
  number: withOptions(([option]) => [{ ...option, text: '-2', pair: '' }]),
  pin: (slide) => ({ ...slide, settings: { ...slide.settings, areas: [square(500)] } }),
}
const flipped = withOptions((options) => options.map((option) => ({ ...option, correct: !option.correct })))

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
    open: 2,
    match: 3,
    order: 4,
    binary: 5,
    leaderboard: 6,
    qr: 7,
    content: 8,
    poll: 9,
    wall: 10,
    cloud: 11,
    wheel: 12,
    number: 13,
    scale: 14,
    pin: 15,
  })
})

describe.each(KNOWN_KINDS)('%s', (kind) => {
  const type = SLIDE_TYPES[kind]
  const options = Array.from({ length: type.optionCount.max }, (_, n) => ({
    text: `Option ${n}`,
    correct: n === 0,
    ...(type.paired && { pair: `Pair ${n}` }),
  }))
  const full = throughYjs({ type: kind, title: 'Title', options, ...FILLED[kind] })
  const rekey = REKEYED[kind] ?? flipped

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

  test('keeps its options and settings through Yjs', () => {
    const flags = Object.entries(type.settings.parse({})).filter(([, value]) => typeof value === 'boolean')
    const settings = Object.fromEntries(flags.map(([name, on]) => [name, !on]))
    expect(throughYjs({ type: kind, title: 'Title', options, settings })).toMatchObject({ options, settings })
  })

  test('looks the same to participants and strangers whatever its key and its notes are', () => {
    const settings = type.settings.parse({ ...full.settings, explanation: 'Because' })
    const other = rekey({ ...full, settings, notes: 'For the speaker' })
    const seen = (slide) => [type.view(slide), type.still(slide, palette), publicSlides([slide])]
    expect(seen(other)).toEqual(seen(full))
    const { key = () => null } = type.question?.quiz ?? {}
    expect(isDeepStrictEqual(key(other), key(full))).toBe(type.family !== 'quiz')
  })

  test.runIf(type.question?.quiz)('takes another key, and looks the same with it', () => {
    const { key, rekeyed } = type.question.quiz
    const wanted = key(rekey(full))
    const repaired = rekeyed(full, JSON.parse(JSON.stringify(wanted)))
    expect([key(repaired), type.view(repaired)]).toEqual([wanted, type.view(full)])
    for (const input of [null, 'text', [], [null], {}, [[]]]) expect(rekeyed(full, input)).toBeNull()
  })

  test('says how grave each of its problems is', () => {
    expect(PROBLEMS).toEqual(expect.arrayContaining(type.problems(throughYjs(blankSlide(kind, 'en')))))
  })

  test.each([
    ['ru', ru],
    ['en', en],
  ])('is named and explained in %s, and so are its problems', (_, texts) => {
    const problems = type
      .problems(throughYjs(blankSlide(kind, 'en')))
      .map((problem) => texts.problems[problem])
    for (const text of [...Object.values(texts.slideTypes[kind]), ...problems]) expect(text).toMatch(/\p{L}/u)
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

  test.runIf(type.question)(
    'takes no arbitrary value for an answer, unless it is a text or a number for a slide that is typed to',
    () => {
      const isTyped = ['open', 'wall', 'cloud'].includes(kind)
      const isNumeric = (value) => kind === 'number' && typeof value !== 'object' && /\d/.test(value)
      const values = fc
        .jsonValue()
        .filter((value) => !(isTyped && typeof value === 'string') && !isNumeric(value))
      fc.assert(
        fc.property(values, (value) => type.question.parseAnswer(full, value) === null),
        { seed: 5 },
      )
      for (const text of ['', ' \u200b\n', 'я'.repeat(256)])
        expect(type.question.parseAnswer(full, text)).toBeNull()
    },
  )
})
