import { describe, expect, test } from 'vitest'
import * as Y from 'yjs'
import { question } from '#e2e/harness/api.ts'
import { LIMITS } from '../plans/limits.ts'
import * as optionCommands from './commands/options.ts'
import * as outlineCommands from './commands/outline.ts'
import * as slideCommands from './commands/slides.ts'
import { draftsOf, slidesIn } from './deck.ts'
import { slidesOf } from './document.ts'
import { readDeck } from './read.ts'
import { createUndo } from './undo.ts'

const edit = { ...slideCommands, ...optionCommands, ...outlineCommands }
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
    edit.moveSlides(mine, [ids[0]], 'after', ids[2])
    edit.setTitle(mine, edit.addSlides(mine, draftsOf([readDeck(mine).slides[1]]), 2)[0], 'Copy')
    edit.deleteSlides(mine, [ids[2]])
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

  test('sections keep their slides as slides are added and moved, and move whole', () => {
    const { mine, ids } = pair('A', 'B', 'C', 'D')
    const outline = () => {
      const deck = readDeck(mine)
      return deck.sections.map(
        ({ id, name }) =>
          `${name}:${slidesIn(deck, id)
            .map(({ title }) => title)
            .join('')}`,
      )
    }
    const [one, two] = [edit.addSection(mine, ids[0], ' One '), edit.addSection(mine, ids[2], 'Two')]
    edit.addSlides(mine, [draft('x')], 2)
    edit.addSlides(mine, [draft('y')], 0)
    edit.shiftSlides(mine, [ids[2]], -1)
    expect(outline()).toEqual(['One:yABxC', 'Two:D'])
    edit.shiftSection(mine, two, -1)
    edit.shiftSection(mine, two, -1)
    expect(outline()).toEqual(['Two:D', 'One:yABxC'])
    edit.shiftSection(mine, two, 1)
    edit.moveSlides(mine, [ids[3], ids[0]], 'before', two)
    expect(outline()).toEqual(['One:yBxCAD', 'Two:'])
    edit.deleteSection(mine, one)
    expect([outline(), titles(mine).join('')]).toEqual([['Two:'], 'yBxCAD'])
  })
})

describe('together', () => {
  test('a slide that two people move exists once', () => {
    const { mine, theirs, ids } = pair('A', 'B', 'C')
    edit.shiftSlides(mine, [ids[0]], 1)
    edit.moveSlides(theirs, [ids[0]], 'after', ids[2])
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
    edit.deleteSlides(mine, [ids[0]])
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
