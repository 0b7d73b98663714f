import { ApiError } from '#schema/api/errors.ts'
import { QUIZ_CATEGORY } from '#schema/deck/categories.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { decodeText } from './decode-text.ts'
import { excerptOf, giftSlide } from './gift/question.ts'
import { splitGift } from './gift/split.ts'
import { type ImportSource, listSkipped, type Reading } from './reading.ts'

/** For true and false. `fallback` is for a question whose own text does not show a language. */
function languageOf(question: string, fallback: Language): Language {
  const words = question.replace(/\{[^{}]*\}|\[\w+\]/g, '')
  if (/[а-яё]/i.test(words)) return 'ru'
  return /[a-z]{3}/i.test(words) ? 'en' : fallback
}

/** Reads a GIFT file. One bad question never fails the rest. */
export function readQuestions({ file, from, language }: ImportSource): Reading | undefined {
  const text = decodeText(file)
  if (text?.trim() === '') throw new ApiError('file_empty')
  if (!text?.includes('{')) return undefined

  const { found, skipped }: Pick<Reading, 'found' | 'skipped'> = { found: [], skipped: [] }
  for (const [index, entry] of splitGift(text).entries()) {
    if (index + 1 < from) continue
    if (found.length > LIMITS.slidesPerDeck) break
    const slide = giftSlide(entry.text, languageOf(entry.text, language))
    const place = () => ({ line: entry.line, excerpt: excerptOf(entry.text) })
    if (typeof slide === 'string') listSkipped(skipped, place, slide)
    else found.push({ ...place(), number: index + 1, draft: slide })
  }
  return { found, skipped, deck: { categoryId: QUIZ_CATEGORY }, ifEmpty: 'no_questions' }
}
