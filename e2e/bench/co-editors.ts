// What the server does for editors, measured with headless clients.
import { setTimeout as sleep } from 'node:timers/promises'
import * as Y from 'yjs'
import { setNotes } from '#schema/deck/commands/slides.ts'
import { readDeck } from '#schema/deck/read.ts'
import type { Account } from '../harness/api.ts'
import { joinDeck } from '../harness/join-deck.ts'

const EDIT_EVERY_MS = 500
const GIVE_UP_MS = 60_000

type Client = ReturnType<typeof joinDeck>

const isSaved = ({ provider }: Client) => provider.isSynced && !provider.hasUnsyncedChanges

/** Gives up quietly, so that its caller can count what is missing. */
async function until(isDone: () => boolean): Promise<void> {
  for (const start = performance.now(); !isDone() && performance.now() - start < GIVE_UP_MS; ) await sleep(10)
}

async function join(account: Account, deckId: number): Promise<Client> {
  const client = joinDeck(account, deckId)
  await until(() => isSaved(client))
  if (!isSaved(client)) throw new Error('An editor could not open the deck')
  return client
}

/** Each editor types on a slide of their own, and moves the cursor, twice a second. Gives every delivery's delay. */
export async function propagation(account: Account, deckId: number, editors: number, editsEach: number) {
  const clients: Client[] = []
  while (clients.length < editors) clients.push(await join(account, deckId))
  const { slides } = readDeck(clients[0]?.doc ?? new Y.Doc())
  /** By author, then by the author's Yjs clock before the edit. */
  const sentAt = new Map(clients.map(({ doc }) => [doc.clientID, new Map<number, number>()]))
  const delays: number[] = []

  for (const { doc } of clients) {
    doc.on('afterTransaction', ({ local, beforeState, afterState }) => {
      const now = performance.now()
      for (const [author, clock] of local ? [] : afterState) {
        for (let at = beforeState.get(author) ?? 0; at < clock; at++) {
          const sent = sentAt.get(author)?.get(at)
          if (sent !== undefined) delays.push(now - sent)
        }
      }
    })
  }

  const start = performance.now()
  const typing = clients.map(async ({ doc, provider }, seat) => {
    const { id = '', notes = '' } = slides[seat % slides.length] ?? {}
    for (let edit = 1; edit <= editsEach; edit++) {
      // From when it was due, so that a driver that falls behind hides nothing.
      const due = start + EDIT_EVERY_MS * (edit + seat / editors)
      await sleep(due - performance.now())
      sentAt.get(doc.clientID)?.set(Y.getState(doc.store, doc.clientID), due)
      setNotes(doc, id, notes + 'а'.repeat(edit))
      provider.awareness?.setLocalState({ slideId: id, cursor: { x: edit, y: seat } })
    }
  })
  await Promise.all(typing)
  const expected = editors * editsEach * (editors - 1)
  await until(() => delays.length >= expected)
  for (const client of clients) client.close()
  return { delays, undelivered: expected - delays.length }
}

/** From an edit until the server has committed it. Every other one is a deletion. */
export async function commitTimes(account: Account, deckId: number, edits: number): Promise<number[]> {
  const client = await join(account, deckId)
  const { id = '' } = readDeck(client.doc).slides[0] ?? {}
  const times: number[] = []
  let onSaved = () => {}
  client.provider.on('unsyncedChanges', () => isSaved(client) && onSaved())
  for (let edit = 0; edit < edits; edit++) {
    const start = performance.now()
    await new Promise<void>((resolve) => {
      onSaved = resolve
      setNotes(client.doc, id, edit % 2 ? 'а' : 'аб')
    })
    times.push(performance.now() - start)
  }
  client.close()
  return times
}
