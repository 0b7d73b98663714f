import { PRICES } from '#schema/ai/prices.ts'
import { DIFFICULTIES, QUESTION_KINDS } from '#schema/ai/question.ts'
import * as calls from '#schema/api/ai-questions.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { SLIDE_TYPES } from '#schema/slide-types/registry.ts'
import type { Route } from '../../http/route.ts'
import { readUpload } from '../../http/upload.ts'
import { authorise } from '../../library/authorise.ts'
import type { Services } from '../../services.ts'
import { ownGeneration, statusOf } from '../generations/status.ts'
import { askAboutMaterial } from '../material/ask-about-material.ts'
import { readMaterial } from '../material/read-material.ts'
import { insertQuestions } from './insert-questions.ts'
import { questionsOnTopic } from './on-topic.ts'

export function questionRoutes(route: Route, services: Services): void {
  async function materialStatus(userId: number, id: string) {
    const row = await ownGeneration(services, userId, id, 'material')
    const { questions = [], dropped = 0 } = row.result ?? {}
    return { ...(await statusOf(services, row)), progress: row.steps.questions ?? null, questions, dropped }
  }

  route(calls.listPrompts, async () => ({
    prompts: QUESTION_KINDS.map((kind) => ({ id: SLIDE_TYPES[kind].code, prompt_type: kind })),
    difficulties: [...DIFFICULTIES],
    cost: PRICES.question,
  }))

  route(calls.generateQuestions, ({ query, reply, me }) => {
    const { question: topic, prompt_type: kind, difficulty, lang: language, num: total } = query
    return questionsOnTopic(services, reply, me.userId, { topic, kind, difficulty, language, total })
  })

  route(calls.insertGeneration, async ({ body, me: { userId } }) => {
    const { presentation_id: deckId, slide_id: slideId, generated_content } = body
    await authorise(services.db, userId, 'edit', deckId)
    const slideIds = await insertQuestions(
      services,
      userId,
      { deckId, slideId: slideId ?? undefined },
      [generated_content].flat(),
    )
    return { slideIds }
  })

  route(calls.readMaterialFile, async ({ query, request }) => {
    const { file } = await readUpload(request, LIMITS.importBytes, 'file_too_large')
    return readMaterial(services, file, query.from)
  })

  route(calls.askAboutMaterial, async ({ body, me: { userId } }) => {
    const { presentation_id: deckId, prompt_types: kinds, lang: language, num: total, ...rest } = body
    const order = { ...rest, deckId, kinds, language, total }
    return materialStatus(userId, await askAboutMaterial(services, userId, order))
  })

  route(calls.getMaterialQuestions, ({ query, me }) => materialStatus(me.userId, query.generation_uuid))
}
