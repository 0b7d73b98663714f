// Three clients run random commands, undo them, lose their connection and get it back.

import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { LAYOUT_IDS } from '../design/layouts.ts'
import { THEME_IDS } from '../design/themes.ts'
import { aligned } from '../elements/arrange.ts'
import { ELEMENT_KINDS, newElement, parseElement } from '../elements/registry.ts'
import { KNOWN_KINDS } from '../slide-types/registry.ts'
import { applyLayout } from './commands/apply-layout.ts'
import * as comments from './commands/comments.ts'
import * as meta from './commands/deck.ts'
import * as elements from './commands/elements.ts'
import * as grid from './commands/grid.ts'
import * as options from './commands/options.ts'
import * as outline from './commands/outline.ts'
import { restoreDeck } from './commands/restore.ts'
import * as slides from './commands/slides.ts'
import * as table from './commands/table.ts'
import * as text from './commands/text.ts'
import { readThreads } from './comments.ts'
import { blankSlide, draftsOf, slideDraft } from './deck.ts'
import { readDeck } from './read.ts'
import { transact } from './records.ts'
import { createUndo } from './undo.ts'
import { watchDeck } from './watch.ts'

const pick = (list, n) => list[n % Math.max(1, list.length)]

function targetsIn(doc, n) {
  const deck = readDeck(doc)
  const slide = pick(deck.slides, n) ?? { id: 'gone', title: '', options: [], elements: [] }
  const refOf = (has) => ({
    slideId: slide.id,
    elementId: pick(
      slide.elements.filter((element) => has in element),
      n >> 1,
    )?.id,
  })
  const picked = slide.elements.filter((_, at) => (n >> (at % 5)) & 1)
  return {
    ...{
      doc,
      n,
      deck,
      slide,
      picked,
      section: pick(deck.sections, n)?.id,
      worded: refOf('body'),
      celled: refOf('cells'),
    },
    selection: { slideId: slide.id, ids: picked.map(({ id }) => id) },
  }
}

/** As Tiptap's binding does. */
function type({ doc, worded, n }) {
  const body = text.editableBody(doc, worded)
  const line = body?.get(0)?.get(0)
  transact(doc, () =>
    n % 5 === 0 ? body?.delete(0, 1) : line?.insert(0, `${n}🙂`, n % 2 ? { bold: {} } : {}),
  )
}

const COMMANDS = {
  addSlide: ({ doc, n }) => slides.addSlides(doc, [blankSlide(pick(KNOWN_KINDS, n), 'ru')], n % 4),
  duplicate: ({ doc, slide, n }) => slides.addSlides(doc, slide.type ? draftsOf([slide]) : [], n % 4),
  moveSlide: ({ doc, slide, deck, n }) =>
    outline.moveSlides(doc, [slide.id], n % 2 ? 'before' : 'after', pick(deck.slides, n >> 2)?.id),
  deleteSlide: ({ doc, slide }) => slides.deleteSlides(doc, [slide.id]),
  hideSlide: ({ doc, slide }) => slides.setSlideProps(doc, [slide.id], { hidden: !slide.hidden }),
  notes: ({ doc, slide, n }) => slides.setNotes(doc, slide.id, `${n}${slide.notes}🙂`),
  settings: ({ doc, slide, n }) => slides.setSettings(doc, slide.id, { points: n }),
  addOption: ({ doc, slide }) => options.addOption(doc, slide.id),
  deleteOption: ({ doc, slide }) =>
    options.deleteOption(doc, { slideId: slide.id, optionId: slide.options[0]?.id }),
  addSection: ({ doc, slide, n }) => outline.addSection(doc, slide.id, `${n}`),
  shiftSection: ({ doc, section, n }) => outline.shiftSection(doc, section, n % 2 ? 1 : -1),
  deleteSection: ({ doc, section }) => outline.deleteSection(doc, section),
  theme: ({ doc, n }) => meta.setTheme(doc, pick(THEME_IDS, n)),
  addElement: ({ doc, slide, n }) =>
    elements.addElements(doc, slide.id, [newElement(pick(ELEMENT_KINDS, n))], n % 3),
  props: ({ doc, selection, n }) =>
    elements.setProps(doc, selection, { opacity: n / 50, locked: n % 7 === 0, chart: 'pie' }),
  align: ({ doc, slide, picked, n }) =>
    elements.setFrames(doc, slide.id, aligned(picked, n % 2 ? 'x' : 'y', 0.5)),
  restack: ({ doc, selection, n }) => elements.restack(doc, selection, n % 2 ? 1 : -1),
  group: ({ doc, selection }) => elements.groupElements(doc, selection),
  deleteElements: ({ doc, selection }) => elements.deleteElements(doc, selection),
  layout: ({ doc, slide, n }) => applyLayout(doc, slide.id, pick(LAYOUT_IDS, n)),
  type,
  format: ({ doc, selection, n }) => text.formatText(doc, selection, { bold: n % 2 === 0, size: n }),
  list: ({ doc, selection, n }) => text.setList(doc, selection, pick(['bullet', 'number', undefined], n)),
  cells: ({ doc, celled, n }) => grid.setCells(doc, celled, { row: n % 3, column: n % 4 }, [[`${n}`, '']]),
  insertLine: ({ doc, celled, n }) => grid.insertLines(doc, celled, n % 2 ? 'rows' : 'columns', n % 3),
  styleCell: ({ doc, celled, n }) =>
    table.styleCell(doc, celled, { row: n % 3, column: n % 2 }, { size: 10 + (n % 9) }),
  merge: ({ doc, celled, n }) =>
    table.mergeCells(doc, celled, { row: n % 2, column: n % 3, rows: 2, columns: 1 + (n % 2) }),
  deleteLine: ({ doc, celled, n }) => grid.deleteLines(doc, celled, n % 2 ? 'rows' : 'columns', n % 3),
}

const COMMENTING = {
  comment: ({ doc, by, slide, n }) => comments.addComment(doc, by, { slideId: slide.id }, `${n}🙂`),
  reply: ({ doc, by, thread, n }) =>
    comments.addComment(doc, by, { slideId: thread?.slideId, threadId: thread?.id }, `${n}`),
  editComment: ({ doc, by, thread, n }) => comments.editComment(doc, by, thread?.comments[0].id, `${n}!`),
  deleteComment: ({ doc, thread, n }) => comments.deleteComment(doc, pick(thread?.comments ?? [], n)?.id),
  resolve: ({ doc, by, thread }) =>
    thread?.resolution ? comments.reopenThread(doc, thread.id) : comments.resolveThread(doc, by, thread?.id),
}

const copyOf = (doc) => {
  const copy = new Y.Doc()
  Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc))
  return copy
}

/** A server that relays updates, and clients that resend what it lacks when they reconnect. */
function network() {
  const server = new Y.Doc()
  const cells = [
    ['', 'a'],
    ['b', '1'],
  ]
  const mixed = {
    ...blankSlide('content', 'ru'),
    elements: [newElement('text'), newElement('table', { cells }), newElement('shape')],
  }
  slides.addSlides(server, [mixed, blankSlide('multiple-choice', 'ru'), mixed])
  const clients = [1, 2, 3].map((id) => {
    const doc = copyOf(server)
    doc.clientID = id
    const client = { doc, online: true, history: createUndo(doc), watched: null }
    const read = watchDeck(doc, () => Object.assign(client, { watched: read() }))
    client.watched = read()
    doc.on('update', (update) => client.online && Y.applyUpdate(server, update))
    server.on('update', (update) => client.online && Y.applyUpdate(doc, update))
    return client
  })
  function connect(client) {
    client.online = true
    Y.applyUpdate(server, Y.encodeStateAsUpdate(client.doc, Y.encodeStateVector(server)))
    Y.applyUpdate(client.doc, Y.encodeStateAsUpdate(server, Y.encodeStateVector(client.doc)))
  }
  return { server, clients, connect }
}

function expectValid(deck) {
  const ids = deck.slides.map(({ id }) => id)
  expect(new Set(ids).size).toBe(ids.length)
  expect(deck.slides.map(({ type }) => type)).not.toContain('unknown')
  expect(JSON.stringify(deck)).not.toMatch(/\\ud[89a-f]|\ufffd/)
  for (const draft of draftsOf(deck.slides)) slideDraft.parse(draft)
  for (const element of deck.slides.flatMap((slide) => slide.elements)) {
    expect(element.kind).not.toBe('unknown')
    expect(parseElement(JSON.parse(JSON.stringify(element)), element.id)).toEqual(element)
  }
}

test('three clients running random commands through disconnections converge on a valid deck', () => {
  const names = [
    ...Object.keys(COMMANDS),
    ...Object.keys(COMMENTING),
    'comment',
    'type',
    'addElement',
    'addSection',
    'shiftSection',
    'undo',
    'undo',
    'redo',
    'restore',
    'toggle',
    'toggle',
    'toggle',
  ]
  const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...names), fc.nat(99)), {
    minLength: 30,
    maxLength: 90,
  })
  const effective = new Set()
  let offlineEdits = 0

  fc.assert(
    fc.property(steps, (plan) => {
      const { server, clients, connect } = network()
      let version = copyOf(server)
      for (const [at, [who, name, n]] of plan.entries()) {
        const client = clients[who]
        const before = client.watched
        const threads = readThreads(client.doc)
        const commenting = { by: { authorId: who + 1, at: n }, thread: pick(threads, n) }
        if (at === 15) version = copyOf(server)
        if (name === 'toggle' && client.online) client.online = false
        else if (name === 'toggle') connect(client)
        else if (name === 'restore') restoreDeck(client.doc, version)
        else if (name in COMMANDS) COMMANDS[name](targetsIn(client.doc, n))
        else if (name in COMMENTING) COMMENTING[name]({ ...targetsIn(client.doc, n), ...commenting })
        else client.history[name]()
        client.history.stopCapturing()
        if (name === 'restore') expect(readDeck(client.doc)).toEqual(readDeck(version))
        if (name in COMMENTING) expect(client.watched).toBe(before)
        else if (name !== 'toggle') expect(readThreads(client.doc)).toEqual(threads)
        if (JSON.stringify(readThreads(client.doc)) !== JSON.stringify(threads)) effective.add(name)
        if (client.watched !== before) effective.add(name)
        if (client.watched !== before && !client.online) offlineEdits++
      }
      clients.forEach(connect)
      const deck = readDeck(copyOf(server))
      for (const { doc, watched } of clients) expect([readDeck(doc), watched]).toEqual([deck, deck])
      for (const { doc } of clients) expect(readThreads(doc)).toEqual(readThreads(copyOf(server)))
      expectValid(deck)
    }),
    { seed: 12, numRuns: 80 },
  )
  expect(names.filter((name) => !effective.has(name))).toEqual([])
  expect(offlineEdits).toBeGreaterThan(300)
})
