import { expect, onTestFinished } from 'vitest'
import { readDeck } from '#schema/deck/read.ts'
import { joinDeck } from './join-deck.ts'

/** A client of a deck that lasts until the test ends. */
export function connectDeck(...where: Parameters<typeof joinDeck>) {
  const joined = joinDeck(...where)
  const { doc, provider } = joined
  onTestFinished(joined.close)

  const client = {
    ...joined,
    deck: () => readDeck(doc),
    async saved() {
      await expect.poll(() => provider.isSynced && !provider.hasUnsyncedChanges, { interval: 10 }).toBe(true)
      return client
    },
  }
  return client
}
