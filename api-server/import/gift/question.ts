import type { SkipCode } from '#schema/import/reasons.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { GAP, gapQuestions } from '../questions/gaps.ts'
import { isOverlong, type Question } from '../questions/question.ts'
import { giftAnswers, holdsAnswers } from './answers.ts'
import { formatOf, giftWording } from './wording.ts'

const TITLE = /^::([\s\S]*?)::/
const BLOCK = /\{([^{}]*)\}/g

/** How a question begins, for the list of what was skipped. */
export function excerptOf(entry: string): string {
  const start = entry.slice(0, 2000)
  const [stem = ''] = start.replace(TITLE, '').split('{')
  return giftWording(stem).text || giftWording(start).text
}

/** The blocks of answers. Other braces are text, such as a set, unless they are alone: `{Paris}` is a short answer. */
function blocksOf(source: string) {
  const all = [...source.matchAll(BLOCK)].map(({ 0: whole, 1: inner = '', index }) => ({
    start: index,
    end: index + whole.length,
    inner: inner.trim(),
  }))
  const marked = all.filter(({ inner }) => holdsAnswers(inner))
  const filled = marked.filter(({ inner }) => inner !== '')
  return [filled, marked].find(({ length }) => length > 0) ?? all
}

/** One entry of a GIFT file as questions, or why it cannot be any. */
export function giftQuestions(entry: string): Question[] | SkipCode {
  if (isOverlong(entry)) return 'question_long'
  const name = giftWording(TITLE.exec(entry)?.[1] ?? '').text
  const source = entry.replace(TITLE, '').replace(/\}[ \t]*\/\/.*/g, '}')
  const format = formatOf(source)
  const blocks = blocksOf(source)
  const outside = source.replace(BLOCK, '')
  if (blocks.length === 0 ? /[{}]/.test(outside) : /\{\s?[=~#]/.test(outside)) return 'unclosed'
  const last = blocks.at(-1)
  if (!last) {
    if (/^[=~]\S/m.test(source)) return 'unclosed'
    return [{ name, stem: giftWording(source), answers: { kind: 'description' } }]
  }

  if (blocks.length > LIMITS.gapsPerQuestion) return 'many_gaps'
  const parts = blocks.map(({ inner }) => inner.split('####'))
  const gaps = parts.map(([block = '']) => giftAnswers(block.trim(), format))
  const explanation = parts
    .flatMap(([, ...general]) => general.map((text) => giftWording(text, format).text))
    .join('\n')
  const pieces = blocks.map(({ start }, at) => source.slice(blocks[at - 1]?.end ?? 0, start))
  const [before, after] = [pieces.join(GAP), source.slice(last.end)]
  const [first] = gaps
  const fillsIn = typeof first === 'object' && ['choice', 'typed', 'number'].includes(first.kind)
  const { text: start } = giftWording(before)
  // Answers in the middle of a sentence make it a missing-word question.
  const hasWordsAfter = /[\p{L}\p{N}]/u.test(giftWording(after, format).text)
  const isFinished = /[?.!]$/.test(start) && !hasWordsAfter
  const isGap = gaps.length > 1 || (fillsIn && !isFinished && giftWording(after, format).text !== '')
  const ending = isFinished ? after.replace(/^[^<]*/, '') : after
  const stem = giftWording(isGap ? before + GAP + after : before.trimEnd() + ending)
  return gapQuestions({ name, stem, explanation }, gaps)
}
