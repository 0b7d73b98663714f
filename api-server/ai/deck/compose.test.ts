import { setMaxListeners } from 'node:events'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import * as Y from 'yjs'
import { startModelFake } from '#e2e/fakes/model.ts'
import { textAreaOf } from '#render/elements/text.ts'
import { layOutText } from '#render/text/text-layout.ts'
import { AI_LANGUAGES, languageName } from '#schema/ai/languages.ts'
import { pictureCount, SLIDE_COUNTS } from '#schema/ai/prices.ts'
import { AI_TEMPLATES } from '#schema/ai/templates.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import { readDeck } from '#schema/deck/read.ts'
import { DEFAULT_LOOK, paletteOf } from '#schema/design/look.ts'
import { textOf } from '#schema/elements/registry.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { createHost } from '../../export/canvas/host.ts'
import { readConfig } from '../../platform/config.ts'
import { asker } from '../model/ask.ts'
import { createChat } from '../model/chat.ts'
import { composeDeck } from './compose.ts'
import { fillLayout } from './fill-layout.ts'
import { FORMS, layoutsFor, planOf } from './plan.ts'

const model = await startModelFake()
afterAll(model.close)

/** The template with the most content slides, and so every layout. */
async function compose(template = AI_TEMPLATES[3]) {
  model.wordiness = 6
  const { signal } = new AbortController()
  setMaxListeners(0, signal)
  const { slides } = await composeDeck({
    ask: asker(createChat(readConfig(model.settings).ai.text, 20), signal),
    brief: { topic: 'Вода', occasion: 'a talk', language: 'ru' },
    ...{ template, slides: 20, pictures: 4, steps: {} },
    picture: async () => ({ id: 'a'.repeat(21), alt: '', credit: null }),
    onFault: (error) => expect.unreachable(error.said),
  })
  const doc = new Y.Doc()
  addSlides(doc, slides)
  return readDeck(doc).slides
}

const slides = await compose()

test.each(AI_TEMPLATES)(
  'in the $key template even overlong Russian text fits its box, in type that can be read',
  (template) => {
    const setting = { host: createHost('ru'), palette: paletteOf({ ...DEFAULT_LOOK, theme: template.theme }) }
    const texts = slides.flatMap(({ elements }) => elements.filter(({ kind }) => kind === 'text'))
    expect(texts.length).toBeGreaterThan(25)
    for (const text of texts) {
      const area = textAreaOf(text)
      const { height, scale } = layOutText(setting, text, area)
      expect(height, textOf(text)).toBeLessThanOrEqual(area.height + 1)
      expect(text.size * scale, textOf(text)).toBeGreaterThanOrEqual(18)
    }
    expect(slides.flatMap((slide) => typeOf(slide).problems(slide))).toEqual([])
    expect(model.faults).toEqual([])
  },
)

test('what is cut from a slide is whole in its notes', () => {
  const point = 'Очень длинная мысль, которой нет конца, '.repeat(20).trim()
  const words = { title: [['Заголовок']], body: [[point, 'Коротко', 'Ясно', 'Точно']] }
  const { elements, notes } = fillLayout({ layout: 'bullets', words, notes: 'Скажите', language: 'en' })
  expect(elements[1].body[0].runs[0].text).toMatch(/^Очень длинная .{100,300}\p{L}…$/u)
  expect(notes).toBe(`Скажите\n\n${point}`)
})

test('a long number is never cut', () => {
  const number = '1 386 000 000 кубических километров'
  for (const [layout, count] of [
    ['fact', 1],
    ['numbers', 3],
  ]) {
    const { elements } = fillLayout({
      layout,
      words: { number: Array(count).fill([number]) },
      notes: '',
      language: 'en',
    })
    expect(elements.flatMap(({ body }) => body?.[0].runs[0].text ?? [])).toEqual(Array(count).fill(number))
  }
})

test('every plan has the slides that were ordered, a survey and a quiz, and asks only of what has been shown', () => {
  for (const { asking } of AI_TEMPLATES) {
    for (const count of SLIDE_COUNTS) {
      const { places, contents } = planOf(count, asking)
      expect(places).toHaveLength(count - 1)
      expect(new Set(places.map(({ is }) => is))).toEqual(new Set(['content', 'survey', 'quiz']))
      expect(places.flatMap(({ index }) => index ?? [])).toEqual([...Array(contents).keys()])
      expect(contents).toBeGreaterThanOrEqual(pictureCount(count) - 1)
      for (const [at, { about = [] }] of places.entries())
        expect(places.slice(0, at).map(({ index }) => index)).toEqual(expect.arrayContaining(about))
    }
  }
})

test('whatever forms a model picks, no layout follows itself, and each picture has a place', () => {
  const forms = fc.array(fc.constantFrom(...FORMS), { minLength: 6, maxLength: 15 })
  const property = fc.property(forms, fc.integer({ min: 0, max: 6 }), (picked, pictures) => {
    const layouts = layoutsFor(picked, pictures)
    expect(layouts.filter((layout, at) => layout === layouts[at - 1])).toEqual([])
    expect(layouts.filter((layout) => layout.startsWith('picture'))).toHaveLength(pictures)
  })
  fc.assert(property, { seed: 8 })
  expect(new Set(layoutsFor(Array(8).fill('list'), 0)).size).toBe(4)
})

test('there are about 90 languages, each with a name in both of ours', () => {
  expect(new Set(AI_LANGUAGES).size).toBeGreaterThanOrEqual(90)
  for (const code of AI_LANGUAGES) {
    expect(languageName(code, 'ru')).toMatch(/^[А-Я]/)
    expect(languageName(code, 'en').toLowerCase()).not.toBe(code)
  }
})
