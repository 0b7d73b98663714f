import { setTimeout } from 'node:timers/promises'
import { generateDeck, getAiSettings } from '#schema/api/ai-decks.ts'
import { layoutElements } from '#schema/design/layouts.ts'

export const MATERIAL = [
  'Фотосинтез идёт в хлоропластах — зелёных пластидах клеток листа. Хлорофилл поглощает красный и синий свет.',
  'Для фотосинтеза растению нужны вода, углекислый газ и свет. В результате образуются глюкоза и кислород.',
]

/** A content slide in the layout with a title and a list. */
export const listSlide = (title, points) => ({
  type: 'content',
  title: '',
  options: [],
  elements: layoutElements('bullets', (role) => (role === 'title' ? title : points.join('\n'))),
})

/** Polls until a generation has ended. */
export async function ended(poll) {
  for (;;) {
    const reply = await poll()
    if (reply.status !== 'pending') return reply
    await setTimeout(25)
  }
}

export const startDeck = async (account, body = {}) =>
  (
    await account.call(generateDeck, {
      query: {},
      body: { topic: 'Круговорот воды', source_image: 'none', ...body },
    })
  ).generationUuid

export const deckStatus = (account, generation_uuid) =>
  account.call(generateDeck, { query: { generation_uuid } })

export async function generatedDeck(account, body) {
  const id = await startDeck(account, body)
  return ended(() => deckStatus(account, id))
}

export const balanceOf = async (account) => (await account.call(getAiSettings, { query: {} })).aiTokens
