import { expect, test } from 'vitest'
import { CATEGORIES } from '#schema/deck/categories.ts'
import { ELEMENT_KINDS } from '#schema/elements/registry.ts'
import { LANGUAGES } from '#schema/language.ts'
import { SLIDE_TYPES } from '#schema/slide-types/registry.ts'

const PLURAL = /_(zero|one|two|few|many|other)$/

const flatten = (tree, prefix) =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  )

async function textsOf(language) {
  const namespaces = {
    ...(await import(`./${language}/app.ts`)),
    ...(await import(`./${language}/live.ts`)),
    ...(await import(`./${language}/answering.ts`)),
    ...(await import(`./${language}/spoken.ts`)),
  }
  return new Map(flatten(namespaces, ''))
}

const texts = { ru: await textsOf('ru'), en: await textsOf('en') }
const placeholders = (text) => [...text.matchAll(/\{\{(.+?)\}\}/g)].map(([, inside]) => inside).sort()

test('both languages have the same keys, with the same placeholders', () => {
  const shape = (language) =>
    [
      ...new Set(
        [...texts[language]].map(([key, text]) => `${key.replace(PLURAL, '_#')} ${placeholders(text)}`),
      ),
    ].sort()
  expect(shape('ru')).toEqual(shape('en'))
  expect(shape('ru').length).toBeGreaterThan(200)
})

test.each(LANGUAGES)('%s has every plural form that the language needs', (language) => {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories
  const plurals = [...texts[language].keys()].filter((key) => PLURAL.test(key))
  expect(new Set(plurals)).toEqual(
    new Set(plurals.flatMap((key) => forms.map((form) => key.replace(PLURAL, `_${form}`)))),
  )
})

test.each(LANGUAGES)('%s names every slide type, element kind and category', (language) => {
  const needed = [
    ...Object.keys(SLIDE_TYPES).map((kind) => `app.slideTypes.${kind}.name`),
    ...ELEMENT_KINDS.map((kind) => `app.elements.${kind}`),
    ...CATEGORIES.map(({ key }) => `app.categories.${key}`),
  ]
  expect(needed.filter((key) => !texts[language].get(key))).toEqual([])
})

test('no text is left in the other language', () => {
  const words = (text) => text.replace(/\{\{.+?\}\}|Email|VK ID/g, '')
  expect([...texts.ru].filter(([, text]) => /[a-z]/i.test(words(text)) && !/[а-яё]/i.test(text))).toEqual([])
  expect([...texts.en].filter(([, text]) => /[а-яё]/i.test(text))).toEqual([])
})

test.each(LANGUAGES)('%s Help calls a group’s gradebook what its tab does', (language) => {
  const answers = [...texts[language]].filter(([key]) => key.startsWith('app.help.')).join(' ')
  expect(answers).toContain(texts[language].get('app.groups.tabs.report'))
})
