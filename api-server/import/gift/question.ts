import type { SkipCode } from '#schema/api/imports.ts'
import { blankSlide, type SlideDraft } from '#schema/deck/deck.ts'
import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanText } from '#schema/text.ts'
import { formatOf, plainText } from './plain-text.ts'

const BLANK = '_____'
/** Far above any real question with its markup and feedback. It keeps the patterns below quick. */
const MAX_SOURCE_LENGTH = 100_000
const TITLE = /^::([\s\S]*?)::/
const WEIGHT = /^\s*%\s*(-?\d+(?:[.,]\d+)?)\s*%/

interface Answer {
  mark: string
  weight: number
  text: string
}

/** People write `=2+2=4` without escaping. Where each answer has its own line, only a line's start counts. */
function splitAnswers(block: string): string[] {
  const lines = block.split(/\n(?=[~=])/)
  if (lines.length > 1 && lines.every((line) => !/\s~\S|\s=[^\s\d-]/.test(line.split('#')[0] ?? '')))
    return lines
  return block.split(/(?=[~=])/)
}

function parseAnswers(block: string, format: string): Answer[] {
  return splitAnswers(block).map((source) => {
    const mark = /^[~=]/.test(source) ? source.charAt(0) : ''
    const [body = ''] = source.slice(mark.length).split('#')
    const weight = WEIGHT.exec(body)?.[1]?.replace(',', '.') ?? (mark === '=' ? '100' : '0')
    return { mark, weight: Number(weight), text: plainText(body.replace(WEIGHT, ''), format) }
  })
}

function choiceSlide(title: string, answers: readonly Answer[]): SlideDraft | SkipCode {
  if (answers.every(({ mark }) => mark !== '~')) {
    return answers.some(({ text }) => text.includes('->')) ? 'matching' : 'short_answer'
  }
  const offered = answers.filter(({ mark, text }) => mark !== '' && text !== '')
  // Beside a full-credit answer, partial credit counts as wrong. With none, the positive ones are the key.
  const hasFullCredit = offered.some(({ weight }) => weight >= 100)
  const options = offered.map(({ text, weight }) => ({
    text,
    correct: hasFullCredit ? weight >= 100 : weight > 0,
  }))
  const keys = options.filter(({ correct }) => correct).length
  if (options.length < 2) return 'few_options'
  if (options.length > LIMITS.optionsPerSlide) return 'many_options'
  if (options.some(({ text }) => text.length > LIMITS.optionLength)) return 'option_long'
  if (keys === 0) return 'no_key'
  return { type: 'multiple-choice', title, options, settings: { multiple: !hasFullCredit && keys > 1 } }
}

/** How a question begins, for the list of what was skipped. */
export function excerptOf(entry: string): string {
  const start = entry.slice(0, 2000)
  const [stem = ''] = start.replace(TITLE, '').split('{')
  return cleanText(plainText(stem) || plainText(start), 120)
}

/** One entry of a GIFT file as a slide, or why it cannot be one. */
export function giftSlide(entry: string, language: Language): SlideDraft | SkipCode {
  if (entry.length > MAX_SOURCE_LENGTH) return 'question_long'
  const name = TITLE.exec(entry)?.[1] ?? ''
  const source = entry.replace(TITLE, '')
  const opening = source.indexOf('{')
  const closing = source.indexOf('}', opening)
  if (opening < 0) return 'no_answers'
  if (closing < 0) return 'unclosed'
  const [before, after] = [source.slice(0, opening), source.slice(closing + 1)]
  const [block = ''] = source
    .slice(opening + 1, closing)
    .split('####')
    .map((part) => part.trim())
  if (block.includes('{')) return 'unclosed'
  if (after.includes('{')) return 'several_blocks'
  if (block === '') return 'essay'
  if (block.startsWith('#')) return 'numerical'

  // Answers in the middle of a sentence make it a missing-word question.
  const title = plainText(after.trim() === '' ? before : `${before}${BLANK}${after}`) || plainText(name)
  if (title === '') return 'no_question'
  if (title.length > LIMITS.titleLength) return 'question_long'

  const truth = /^(?:(t|true)|f|false)\s*(?:#|$)/i.exec(block)
  if (!truth) return choiceSlide(title, parseAnswers(block, formatOf(before)))
  const { options } = blankSlide('binary', language)
  return {
    type: 'binary',
    title,
    options: options.map(({ text }, index) => ({ text, correct: index === (truth[1] ? 0 : 1) })),
  }
}
