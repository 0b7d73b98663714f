import { and, desc, eq } from 'drizzle-orm'
import type { FastifyReply } from 'fastify'
import type { AiLanguage } from '#schema/ai/languages.ts'
import { PRICES } from '#schema/ai/prices.ts'
import type { Difficulty, GeneratedQuestion, QuestionKind } from '#schema/ai/question.ts'
import { ApiError } from '#schema/api/errors.ts'
import { type Generation, generations } from '#schema/db/ai.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { within } from '../../platform/deadline.ts'
import type { Services } from '../../services.ts'
import { awaitGeneration, logFault } from '../generations/run.ts'
import { asker, chatOf } from '../model/ask.ts'
import { keyOf, writeQuestion } from './write-question.ts'

/** A slow model gives the questions that it has written by then. */
const WRITING_MS = (LIMITS.awaitedGenerationSeconds - 5) * 1000
const RECALLED = 4

interface Wish {
  topic: string
  kind: QuestionKind
  difficulty: Difficulty
  language?: AiLanguage
  total: number
}

/** So that asking for more gives others. */
async function askedBefore({ db }: Services, userId: number, topic: string): Promise<GeneratedQuestion[]> {
  const rows = await db
    .select()
    .from(generations)
    .where(
      and(eq(generations.userId, userId), eq(generations.kind, 'questions'), eq(generations.subject, topic)),
    )
    .orderBy(desc(generations.createdAt))
    .limit(RECALLED)
  return rows.toReversed().flatMap((row) => (row as Generation<'questions'>).result?.questions ?? [])
}

export async function questionsOnTopic(
  services: Services,
  reply: FastifyReply,
  userId: number,
  { topic, kind, difficulty, language, total }: Wish,
) {
  const chat = chatOf(services)
  const earlier = await askedBefore(services, userId, topic)
  const order = { userId, kind: 'questions', subject: topic, cost: total * PRICES.question } as const
  return awaitGeneration(services, reply, order, async ({ signal }) => {
    const questions: GeneratedQuestion[] = []
    await within(signal, WRITING_MS, new ApiError('ai_timeout'), async (limited) => {
      for (let count = 0; count < total; count++) {
        const asked = [...earlier, ...questions]
        const written = await writeQuestion(asker(chat, limited, true), {
          kind,
          difficulty,
          language,
          topic,
          asked,
        })
        if (!questions.some((each) => keyOf(each) === keyOf(written))) questions.push(written)
      }
    }).catch((error: unknown) => {
      if (questions.length === 0) throw error
      logFault(services, error, 'A question')
    })
    return { result: { questions }, reply: { questions }, cost: questions.length * PRICES.question }
  })
}
