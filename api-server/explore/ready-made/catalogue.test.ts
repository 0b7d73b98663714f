import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { CATEGORIES } from '#schema/deck/categories.ts'
import { setDeckSettings } from '#schema/deck/commands/deck.ts'
import { addSlides } from '#schema/deck/commands/slides.ts'
import { slideDraft } from '#schema/deck/deck.ts'
import { readDeck } from '#schema/deck/read.ts'
import { parseElement } from '#schema/elements/registry.ts'
import { LANGUAGES } from '#schema/language.ts'
import { exceededBy } from '#schema/plans/deck-size.ts'
import { DEFAULT_PRICE_LIST } from '#schema/plans/price-list.ts'
import { FREE_TARIFF } from '#schema/plans/tariffs.ts'
import { KNOWN_KINDS, typeOf } from '#schema/slide-types/registry.ts'
import { type ReadyMade, readyMadeDecks } from './catalogue.ts'

function stored({ slides, settings }: ReadyMade) {
  const [written, read] = [new Y.Doc(), new Y.Doc()]
  setDeckSettings(written, settings)
  addSlides(written, slides)
  Y.applyUpdate(read, Y.encodeStateAsUpdate(written))
  return readDeck(read)
}

describe.each(LANGUAGES)('in %s', (language) => {
  const decks = readyMadeDecks(language)

  test('the tour comes first, and has every type of slide', () => {
    expect(decks[0].key).toBe('tour')
    expect(new Set(decks[0].slides.map(({ type }) => type))).toEqual(new Set(KNOWN_KINDS))
  })

  test('every category has a deck', () => {
    expect(new Set(decks.map(({ categoryId }) => categoryId))).toEqual(
      new Set(CATEGORIES.map(({ id }) => id)),
    )
  })

  test('no two decks share a key', () => {
    expect(new Set(decks.map(({ key }) => key)).size).toBe(decks.length)
  })

  test('the decks are the same at every call', () => {
    expect(JSON.stringify(readyMadeDecks(language))).toBe(JSON.stringify(decks))
  })

  describe.each(decks)('$key', (deck) => {
    const { slides, settings } = stored(deck)

    test('it is read back from a document as it was written', () => {
      const withoutIds = (element) => ({ ...parseElement(element), group: Boolean(element.group) })
      expect(settings).toEqual(deck.settings)
      expect(slides).toMatchObject(
        deck.slides.map(({ title, elements = [], ...draft }) => ({
          ...draft,
          ...(draft.type !== 'content' && { title }),
          elements: elements.map(({ kind }) => ({ kind })),
        })),
      )
      expect(slides.flatMap(({ elements }) => elements.map(withoutIds))).toEqual(
        deck.slides.flatMap(({ elements = [] }) => elements.map(withoutIds)),
      )
      for (const draft of deck.slides) expect(slideDraft.safeParse(draft).error).toBeUndefined()
    })

    // A preview mixes items by the slide's words alone.
    test('nothing that is to be matched or ordered is previewed already solved', () => {
      for (const slide of slides.filter(({ type }) => type === 'match' || type === 'order'))
        expect(typeOf(slide).view(slide).items, slide.title).not.toEqual(
          slide.options.map(({ text, pair }) => pair ?? text),
        )
    })

    test('the free plan can run it', () => {
      expect(exceededBy(DEFAULT_PRICE_LIST.plans[FREE_TARIFF].limits, slides)).toBeUndefined()
    })

    test('it opens with a cover, and runs with no editing', () => {
      expect(slides[0].type).toBe('content')
      expect(settings.description).not.toBe('')
      expect(slides.flatMap((slide) => typeOf(slide).problems(slide))).toEqual([])
      expect(slides.filter(({ notes }) => notes === '')).toEqual([])
    })
  })
})

test('both languages have the same structure, and the same options marked right', () => {
  const structure = ({ name: _name, settings, slides, ...deck }: ReadyMade) => ({
    ...deck,
    settings: { ...settings, description: '' },
    slides: slides.map(({ type, settings, options, elements = [] }) => ({
      type,
      settings: { ...settings, unit: '', lowLabel: '', highLabel: '', pictureAlt: '' },
      // Each language has its own number of accepted spellings.
      key: type === 'open' ? [] : options.map(({ correct }) => correct),
      elements: elements.map(({ kind }) => kind),
    })),
  })
  expect(readyMadeDecks('en').map(structure)).toEqual(readyMadeDecks('ru').map(structure))
})

test('the English decks have no Cyrillic', () => {
  expect(JSON.stringify(readyMadeDecks('en')).match(/\p{Script=Cyrillic}+/gu)).toBeNull()
})
