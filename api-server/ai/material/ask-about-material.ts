import type { AiLanguage } from '#schema/ai/languages.ts'
import { PRICES } from '#schema/ai/prices.ts'
import type { Difficulty, GeneratedQuestion, QuestionKind } from '#schema/ai/question.ts'
import { slideText, tellingSlides } from '#schema/ai/slide-text.ts'
import { ApiError } from '#schema/api/errors.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanText } from '#schema/text.ts'
import { authorise } from '../../library/authorise.ts'
import { within } from '../../platform/deadline.ts'
import type { Services } from '../../services.ts'
import { logFault, startGeneration } from '../generations/run.ts'
import { type Ask, asker, chatOf } from '../model/ask.ts'
import { distinct } from '../questions/forms.ts'
import { keyOf, writeQuestion } from '../questions/write-question.ts'
import { chunksFor } from './chunks.ts'
import { passageFinder } from './passages.ts'

interface Order {
  /** The material is this text, unless a deck is named. */
  text?: string
  deckId?: number
  kinds: readonly QuestionKind[]
  difficulty: Difficulty
  language?: AiLanguage
  total: number
}

/** A slow model gives the questions that it has written by then. */
const WRITING_MS = (LIMITS.generationSeconds - 10) * 1000

async function sourceOf({ db, deckLog }: Services, userId: number, { text = '', deckId }: Order) {
  if (deckId === undefined) return cleanText(text).trim()
  await authorise(db, userId, 'read', deckId)
  const slides = tellingSlides(await deckLog.read(deckId))
  if (slides.length === 0) throw new ApiError('no_content_slides')
  const share = Math.floor(LIMITS.materialLength / slides.length)
  return slides.map((slide) => cleanText(slideText(slide), share)).join('\n\n')
}

/** Chunks go in parallel, and the questions of one in turn, so that the model knows what it has asked. */
async function writeAll(ask: Ask, text: string, order: Order, onWritten: () => void) {
  const { kinds, difficulty, language, total } = order
  const chunks = chunksFor(text, total)
  const faults: unknown[] = []
  const written = await Promise.all(
    chunks.map(async ({ text: source, count }, at) => {
      const first = chunks.slice(0, at).reduce((sum, chunk) => sum + chunk.count, 0)
      const findPassage = passageFinder(source)
      const asked: GeneratedQuestion[] = []
      for (let number = first; number < first + count; number++) {
        const kind = kinds[number % kinds.length] ?? 'multiple-choice'
        await writeQuestion(ask, { kind, difficulty, language, source, findPassage, asked }).then(
          (question) => asked.push(question),
          (error: unknown) => faults.push(error),
        )
        onWritten()
      }
      return asked
    }),
  )
  return { written: written.flat(), faults }
}

export async function askAboutMaterial(services: Services, userId: number, order: Order): Promise<string> {
  const text = await sourceOf(services, userId, order)
  const chat = chatOf(services)
  if (text.length < LIMITS.materialMin) throw new ApiError('material_short')
  const progress = { done: 0, total: order.total }
  const cost = order.total * PRICES.question
  return startGeneration(
    services,
    { userId, kind: 'material', subject: '', cost, steps: { questions: progress } },
    async ({ signal, steps }) => {
      steps.questions = progress
      const { written, faults } = await within(signal, WRITING_MS, new ApiError('ai_timeout'), (limited) =>
        writeAll(asker(chat, limited), text, order, () => progress.done++),
      )
      if (written.length === 0) throw faults[0]
      for (const fault of faults) logFault(services, fault, 'A question')
      const grounded = written.filter(({ passage }) => passage)
      if (grounded.length === 0) throw new ApiError('ai_no_passages')
      const questions = distinct(grounded, keyOf)
      return {
        result: { questions, dropped: written.length - grounded.length },
        cost: questions.length * PRICES.question,
      }
    },
  )
}
