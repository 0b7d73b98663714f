import { setTimeout as sleep } from 'node:timers/promises'
import WebSocket from 'ws'
import * as Y from 'yjs'
import { setNotes } from '#schema/deck/commands/slides.ts'
import { readDeck } from '#schema/deck/read.ts'
import { linkDeck } from '#web/features/editor/sync/deck-link.ts'
import { question } from '../../harness/api.ts'

const EDITORS = 4
const SLIDES = 20

/** `ws` reports a close during the handshake as an error, which a browser does not. */
class Socket extends WebSocket {
  constructor(url: string) {
    super(url)
    this.on('error', () => {})
  }
}

/** Every edit adds one mark, such as `<2.17>`, to a slide's notes. */
export const marksIn = (doc: Y.Doc): string[] =>
  readDeck(doc).slides.flatMap(({ notes }) => notes.match(/<[^>]*>/g) ?? [])

/** The deck as its rows have it, read past the servers. */
export function storedDeck(postgres, deckId: number) {
  const doc = new Y.Doc()
  let seq = 0
  return async function read(): Promise<Y.Doc> {
    const ask = () =>
      postgres.read`select seq, data from deck_updates where deck_id = ${deckId} and seq > ${seq} order by seq`
    let rows = await ask().catch(() => null)
    for (; !rows; rows = await ask().catch(() => null)) await sleep(100)
    for (const row of rows) {
      Y.applyUpdate(doc, row.data)
      seq = Math.max(seq, row.seq)
    }
    return doc
  }
}

/** Editors who type without a pause, over the editor's own link, whether or not it is up. */
export async function startEditors(owner, postgres, chance: (name: string) => () => number) {
  const deckId = await owner.createDeck(
    Array.from({ length: SLIDES }, (_, n) => question(`Slide ${n}`, ['=a', 'b'])),
  )
  const stored = storedDeck(postgres, deckId)
  const acknowledged: string[] = []
  /** Marks that were not in the database when their editor was told "saved". Resending would heal these later. */
  const savedEarly: string[] = []
  const checks = []
  let stopped = false

  function open(index: number) {
    const editor = { doc: new Y.Doc(), unsaved: [], rejection: null, close: undefined }
    const server = {
      origin: owner.origin,
      accessToken: () => owner.accessToken,
      refresh: async () => {},
      WebSocket: Socket,
    }
    editor.close = linkDeck(server, editor.doc, deckId, {
      onSaveState(state) {
        const saved = state === 'saved' ? editor.unsaved.splice(0) : []
        if (saved.length === 0) return
        acknowledged.push(...saved)
        checks.push(
          stored().then((doc) => {
            const marks = new Set(marksIn(doc))
            savedEarly.push(...saved.filter((mark) => !marks.has(mark)))
          }),
        )
      },
      onRejected: (rejection) => Object.assign(editor, { rejection }),
      onAccess() {},
      onPeers() {},
    }).close
    const random = chance(`editor ${index}`)
    async function type() {
      for (let count = 0; !stopped; await sleep(50 + random() * 200)) {
        const slide = readDeck(editor.doc).slides[Math.floor(random() * SLIDES)]
        if (!slide) continue
        const mark = `<${index}.${count++}>`
        setNotes(editor.doc, slide.id, slide.notes + mark)
        editor.unsaved.push(mark)
      }
    }
    return Object.assign(editor, { typing: type() })
  }

  const editors = Array.from({ length: EDITORS }, (_, index) => open(index))
  return {
    ...{ deckId, editors, acknowledged, savedEarly },
    async stop() {
      stopped = true
      await Promise.all(editors.map(({ typing }) => typing))
      while (editors.some(({ unsaved, rejection }) => unsaved.length > 0 && !rejection)) await sleep(50)
      await Promise.all(checks)
    },
    close() {
      stopped = true
      for (const editor of editors) editor.close()
    },
  }
}
