import * as calls from '#schema/api/ai-decks.ts'
import { ApiError } from '#schema/api/errors.ts'
import { languageOf } from '../../account/profile.ts'
import type { Route } from '../../http/route.ts'
import type { Services } from '../../services.ts'
import { fail } from '../generations/end.ts'
import { ownGeneration, statusOf } from '../generations/status.ts'
import { generateDeck } from './generate-deck.ts'
import { aiSettings, languagesFor } from './settings.ts'

export function aiDeckRoutes(route: Route, services: Services): void {
  async function deckStatus(userId: number, id: string) {
    const row = await ownGeneration(services, userId, id, 'deck')
    const { name = row.subject, missing = { pictures: 0, slides: 0 } } = row.result ?? {}
    const deck = { presentationId: row.deckId, presentationName: name, steps: row.steps, missing }
    return { ...(await statusOf(services, row)), ...deck }
  }

  route(calls.listAiLanguages, async ({ query, me }) => ({
    languages: languagesFor(query.language ?? (await languageOf(services, me.userId))),
  }))

  route(calls.getAiSettings, ({ query, me }) => aiSettings(services, me.userId, query.language))

  route(calls.generateDeck, async ({ query, body, me: { userId } }) => {
    if (query.generation_uuid) return deckStatus(userId, query.generation_uuid)
    if (!body?.topic) throw new ApiError('topic_length')
    const { num: slideCount, id_ai_templates: templateId, lang: language, source_image: source } = body
    const order = { topic: body.topic, slideCount, templateId, language, source, visible: body.visible }
    return deckStatus(userId, await generateDeck(services, userId, order))
  })

  route(calls.stopGeneration, async ({ query, me: { userId } }) => {
    const find = () => ownGeneration(services, userId, query.generation_uuid)
    await fail(services, await find(), 'ai_stopped')
    return statusOf(services, await find())
  })
}
