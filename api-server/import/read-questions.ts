import { SKIP_REASONS, type SkipCode, type Skipped } from '#schema/api/imports.ts'
import type { SlideDraft } from '#schema/deck/deck.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { decodeText } from './decode-text.ts'
import { excerptOf, giftSlide } from './gift/question.ts'
import { splitGift } from './gift/split.ts'

const MAX_LISTED = 1000

interface Place {
  line: number
  excerpt: string
}

export interface QuestionFile {
  file: Uint8Array
  /** The first question to take, counted from 1. */
  from: number
  /** For true and false, where the file's own text does not show a language. */
  language: Language
}

export type Questions =
  | { fault: 'file_empty' | 'wrong_file_type' }
  | {
      /** At most one more than a deck holds, so that the importer can say where it had to stop. */
      found: (Place & { number: number; slide: SlideDraft })[]
      skipped: Skipped[]
    }

export function skippedAt({ line, excerpt }: Place, code: SkipCode): Skipped {
  return { where: `line ${line}`, reason: SKIP_REASONS[code], code, line, excerpt }
}

function languageOf(question: string, fallback: Language): Language {
  const words = question.replace(/\{[^{}]*\}|\[\w+\]/g, '')
  if (/[а-яё]/i.test(words)) return 'ru'
  return /[a-z]{3}/i.test(words) ? 'en' : fallback
}

/** Reads a file of questions. One bad question never fails the rest. */
export function readQuestions({ file, from, language }: QuestionFile): Questions {
  const text = decodeText(file)
  if (text?.trim() === '') return { fault: 'file_empty' }
  if (!text?.includes('{')) return { fault: 'wrong_file_type' }

  const questions: Questions = { found: [], skipped: [] }
  for (const [index, entry] of splitGift(text).entries()) {
    if (index + 1 < from) continue
    if (questions.found.length > LIMITS.slidesPerDeck) break
    const slide = giftSlide(entry.text, languageOf(entry.text, language))
    const place = () => ({ line: entry.line, excerpt: excerptOf(entry.text) })
    if (typeof slide !== 'string') questions.found.push({ ...place(), number: index + 1, slide })
    else if (questions.skipped.length <= MAX_LISTED) {
      questions.skipped.push(
        skippedAt(place(), questions.skipped.length < MAX_LISTED ? slide : 'many_skipped'),
      )
    }
  }
  return questions
}
