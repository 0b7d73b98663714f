import { type GeneratedQuestion, questionDraft } from '#schema/ai/question.ts'
import { ApiError } from '#schema/api/errors.ts'
import { addQuestions } from '#schema/deck/commands/questions.ts'
import { readDeck } from '#schema/deck/read.ts'
import type { Services } from '../../services.ts'

/** After the slide, or with none at the end. It adds them all or none, and gives their slides' ids. */
export async function insertQuestions(
  { deckLog }: Services,
  userId: number,
  { deckId, slideId }: { deckId: number; slideId: string | undefined },
  questions: readonly GeneratedQuestion[],
): Promise<string[]> {
  const drafts = questions.map(questionDraft)
  let slideIds: string[] = []
  await deckLog.edit(deckId, userId, (doc) => {
    const { slides } = readDeck(doc)
    if (slideId && !slides.some(({ id }) => id === slideId)) throw new ApiError('slide_not_found')
    slideIds = addQuestions(doc, slides, slideId, drafts)
    if (slideIds.length < drafts.length) throw new ApiError('deck_full')
  })
  return slideIds
}
