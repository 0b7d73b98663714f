import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { question } from '#e2e/harness/api.ts'
import { LIMITS } from '../plans/limits.ts'
import { KNOWN_KINDS } from '../slide-types/registry.ts'
import * as edit from './commands.ts'
import { blankSlide } from './deck.ts'
import { slidesOf } from './layout.ts'
import { readDeck } from './read.ts'
import { createUndo } from './undo.ts'
import { watchDeck } from './watch.ts'

const titles = (doc) => readDeck(doc).slides.map(({ title }) => title)
const draft = (title) => question(title, ['=a', 'b'])
const send = (from, to) => Y.applyUpdate(to, Y.encodeStateAsUpdate(from))
function sync(...docs) {
  for (const from of docs) for (const to of docs) send(from, to)
}
function pair(...slideTitles) {
  const [mine, theirs] = [new Y.Doc(), new Y.Doc()]
  const ids = edit.addSlides(mine, slideTitles.map(draft))
  send(mine, theirs)
  return { mine, theirs, ids }
}

describe('alone', () => {
  test('slides are added, moved, duplicated and deleted', () => {
    const { mine, ids } = pair('A', 'B', 'C')
    edit.addSlides(mine, [draft('First')], 0)
    edit.moveSlide(mine, ids[0], 3)
    edit.setTitle(mine, edit.duplicateSlide(mine, ids[1]), 'Copy')
    edit.deleteSlide(mine, ids[2])
    expect(titles(mine)).toEqual(['First', 'B', 'Copy', 'A'])
  })

  test('a deck and a slide stay within their limits', () => {
    const { mine, ids } = pair('A')
    const options = () => readDeck(mine).slides[0].options
    for (let n = 0; n < 20; n++) edit.addOption(mine, ids[0])
    expect(options()).toHaveLength(8)
    for (const { id } of options()) edit.deleteOption(mine, { slideId: ids[0], optionId: id })
    expect(options()).toHaveLength(2)
    expect(edit.addSlides(mine, Array(600).fill(draft('More')))).toHaveLength(LIMITS.slidesPerDeck - 1)
  })

  test('editing beside an emoji, or cutting at the limit, never splits it', () => {
    const { mine, theirs, ids } = pair('😀😁')
    edit.setTitle(mine, ids[0], '😂😁')
    send(mine, theirs)
    expect(titles(theirs)).toEqual(['😂😁'])
    edit.setTitle(mine, ids[0], `${'x'.repeat(LIMITS.titleLength - 1)}😀`)
    expect(titles(mine)).toEqual(['x'.repeat(LIMITS.titleLength - 1)])
  })

  test('a watcher gets new objects only for the slides that changed', () => {
    const { mine, ids } = pair('A', 'B')
    const seen = []
    watchDeck(mine, (deck) => seen.push(deck.slides))
    edit.setTitle(mine, ids[1], 'Changed')
    expect(seen[1][0]).toBe(seen[0][0])
    expect(seen[1][1].title).toBe('Changed')
  })
})

describe('together', () => {
  test('a slide that two people move exists once', () => {
    const { mine, theirs, ids } = pair('A', 'B', 'C')
    edit.moveSlide(mine, ids[0], 1)
    edit.moveSlide(theirs, ids[0], 2)
    sync(mine, theirs)
    expect(titles(mine)).toEqual(titles(theirs))
    expect(titles(mine).sort()).toEqual(['A', 'B', 'C'])
  })

  test('a slide fits between two that were added at one place at once', () => {
    const { mine, theirs } = pair('A')
    edit.addSlides(mine, [draft('Mine')])
    edit.addSlides(theirs, [draft('Theirs')])
    sync(mine, theirs)
    const [, second, third] = titles(mine)
    edit.addSlides(mine, [draft('Between')], 2)
    expect(titles(mine)).toEqual(['A', second, 'Between', third])
  })

  test("undoing a deletion brings back a colleague's typing, and undoes nothing of theirs", () => {
    const { mine, theirs, ids } = pair('A')
    const history = createUndo(mine)
    edit.deleteSlide(mine, ids[0])
    edit.setTitle(theirs, ids[0], 'A, typed meanwhile')
    sync(mine, theirs)
    history.undo()
    history.undo()
    expect(titles(mine)).toEqual(['A, typed meanwhile'])
  })

  test('when two people choose different keys for a binary slide, one wins', () => {
    const { mine, theirs, ids } = pair('A')
    const options = readDeck(mine).slides[0].options
    edit.setOnlyCorrect(mine, { slideId: ids[0], optionId: options[0].id })
    edit.setOnlyCorrect(theirs, { slideId: ids[0], optionId: options[1].id })
    sync(mine, theirs)
    expect(readDeck(mine).slides[0].options.filter(({ correct }) => correct)).toHaveLength(1)
  })

  test('three clients running random commands, and syncing now and then, converge', () => {
    const commands = [
      (doc, _slide, n) => edit.addSlides(doc, [blankSlide(KNOWN_KINDS[n % KNOWN_KINDS.length], 'ru')], n),
      (doc, slide, n) => edit.moveSlide(doc, slide.id, n),
      (doc, slide) => edit.duplicateSlide(doc, slide.id),
      (doc, slide) => edit.deleteSlide(doc, slide.id),
      (doc, slide, n) => edit.setTitle(doc, slide.id, `${n}${slide.title}🙂`),
      (doc, slide, n) => edit.setSettings(doc, slide.id, { points: n }),
      (doc, slide) => edit.addOption(doc, slide.id),
      (doc, slide) => edit.deleteOption(doc, { slideId: slide.id, optionId: slide.options[0]?.id }),
    ]
    let slidesSeen = 0
    const step = fc.tuple(fc.nat(2), fc.nat(commands.length + 1), fc.nat(9))
    fc.assert(
      fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
        const { mine, theirs } = pair('A', 'B')
        const docs = [mine, theirs, new Y.Doc()]
        const histories = docs.map(createUndo)
        let watched = null
        watchDeck(mine, (deck) => {
          watched = deck
        })
        for (const [who, what, n] of steps) {
          const { slides } = readDeck(docs[who])
          if (what === commands.length) send(docs[n % 3], docs[who])
          else if (what > commands.length) histories[who].undo()
          else
            commands[what](docs[who], slides[n % slides.length] ?? { id: 'gone', title: '', options: [] }, n)
          histories[who].stopCapturing()
        }
        sync(...docs)
        for (const doc of docs) expect(readDeck(doc)).toEqual(watched)
        slidesSeen += watched.slides.length
      }),
      { seed: 11, numRuns: 120 },
    )
    expect(slidesSeen).toBeGreaterThan(400)
  })
})

describe('a document written by something else', () => {
  test('is read with defaults, clamps and placeholders, and is left unchanged', () => {
    const { mine, ids } = pair('A', 'B')
    edit.setSettings(mine, ids[0], {
      timeLimit: -4,
      points: 1e12,
      timer: 'yes',
      speedPoints: { min: 9, max: 2 },
    })
    slidesOf(mine).get(ids[1]).set('type', 'hologram')
    slidesOf(mine).set('junk', 42)
    slidesOf(mine).set(
      'bare',
      new Y.Map([
        ['order', 'zz'],
        ['type', 'toString'],
        ['options', 'none'],
      ]),
    )
    mine.getMap('meta').set('name', { not: 'text' })
    const before = Y.encodeStateAsUpdate(mine)

    expect(readDeck(mine)).toMatchObject({
      name: '',
      slides: [
        { settings: { timeLimit: 5, points: 10_000, timer: true, speedPoints: { min: 2, max: 2 } } },
        { type: 'unknown', title: 'B' },
        { type: 'unknown', title: '', options: [] },
      ],
    })
    expect(Y.encodeStateAsUpdate(mine)).toEqual(before)
  })

  test('can still be reordered when its order keys are not ours', () => {
    const { mine, ids } = pair('A', 'B')
    slidesOf(mine).get(ids[0]).set('order', '!')
    edit.addSlides(mine, [draft('Between')], 1)
    expect(titles(mine)).toEqual(['A', 'Between', 'B'])
  })
})
