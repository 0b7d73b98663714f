// Compares what clients were told with what is stored. Each function returns what is wrong, in words.
import { isDeepStrictEqual } from 'node:util'
import { getResults } from '#schema/api/reports.ts'
import { readDeck } from '#schema/deck/read.ts'
import { marksIn, storedDeck } from './editors.ts'

function compare(acknowledged: string[], stored: string[]): string[] {
  const times = new Map<string, number>()
  for (const fact of stored) times.set(fact, (times.get(fact) ?? 0) + 1)
  const told = new Set(acknowledged)
  return [
    ...acknowledged.filter((fact) => !times.has(fact)).map((fact) => `lost: ${fact}`),
    ...[...times].flatMap(([fact, count]) => (count > 1 ? `doubled: ${fact}` : [])),
    ...[...times.keys()].flatMap((fact) => (told.has(fact) ? [] : `stored, but never acknowledged: ${fact}`)),
  ]
}

export async function checkDeck(postgres, { deckId, editors, acknowledged, savedEarly }): Promise<string[]> {
  const stored = await storedDeck(postgres, deckId)()
  return [
    ...compare(acknowledged, marksIn(stored)),
    ...savedEarly.map((mark) => `acknowledged before it was stored: ${mark}`),
    ...editors.flatMap(({ doc, rejection }, index) =>
      !rejection && isDeepStrictEqual(readDeck(doc), readDeck(stored)) ? [] : `editor ${index} disagrees`,
    ),
  ]
}

export async function checkRoom(
  postgres,
  host,
  { session, presenter, phones, acknowledged },
): Promise<string[]> {
  const batches = await postgres.query(
    'select events from session_batches where session_id = $1 order by seq',
    [session.id],
  )
  const seats = await postgres.query('select seat, name from seats where session_id = $1', [session.id])
  const nameOf = (number) => seats.find(({ seat }) => seat === number)?.name
  const FACTS = {
    joined: ({ seat }) => `${nameOf(seat)} joined`,
    answered: ({ seat, round, value }) => `${nameOf(seat)} answered ${round} with ${value}`,
    said: ({ seat, text }) => `${nameOf(seat)} said ${text}`,
    shown: ({ position }) => `shown ${position}`,
  }
  const stored = batches.flatMap(({ events }) => events.flatMap((event) => FACTS[event.type]?.(event) ?? []))

  const { participants } = await host.call(getResults, { query: { session_id: session.id, limit: 1000 } })
  const { stage, totals, chat } = presenter.store.getState()
  const disagreeing = phones.filter(({ name, store }) => {
    const mine = store.getState()
    const { score, rank } = participants.find((each) => each.name === name) ?? {}
    return !isDeepStrictEqual(
      [mine.stage, mine.me?.score, mine.me?.rank, mine.chat.at(-1)],
      [stage, score, rank, chat.at(-1)],
    )
  })
  return [
    ...compare(acknowledged, stored),
    ...disagreeing.map(({ name }) => `${name} disagrees with the presenter or the report`),
    ...(totals.joined === phones.length && totals.online === phones.length
      ? []
      : ['the presenter miscounts the room']),
  ]
}
