import { z } from 'zod'
import type { AiLanguage } from '#schema/ai/languages.ts'
import { cutTo, lengthOf, linesOf, type Room } from '#schema/ai/text-room.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import type { Prompt } from '../model/ask.ts'
import { Unfit } from '../model/read-json.ts'
import { list, point, verbatim } from '../model/shapes.ts'

export type TextPrompt = Prompt<{ lines: string[] }, string[]>

/** However small a box, it takes a few words once they shrink; however large, a slide is not a page. */
const BUDGET = { min: 30, max: 900 }
/** Twice the room fits at 70% of the size. */
const OVERFLOW = 2

const budgetOf = ({ lines, perLine }: Room) => Math.max(BUDGET.min, Math.floor(lines * perLine * 0.85))
const totalOf = (lines: readonly string[]) => lengthOf(lines.join(' '))
const linesIn = (content: string) => content.split('\n').filter((line) => line.trim())

function written({ lines }: { lines: string[] }): string[] {
  const kept = lines.filter(Boolean)
  if (kept.length === 0) throw new Unfit('The text was empty.')
  if (totalOf(kept) > 3 * LIMITS.aiTextLength) throw new Unfit('The text was far too long.')
  return kept
}

const tooLong = (lines: string[], budget: number) =>
  `The text has ${totalOf(lines)} characters and does not fit. Use at most ${budget}.`

const FORMS = {
  paragraph: ['a short, flowing text of one or two paragraphs', 1, 2],
  list: ['a list of short points, without bullets or numbers', 2, 6],
  heading: ['one heading, without a full stop', 1, 1],
} as const

interface Brief {
  topic: string
  wishes?: string | null
  language: AiLanguage
  form?: keyof typeof FORMS
}

export function creation(room: Room, { topic, wishes, language, form = 'paragraph' }: Brief): TextPrompt {
  const [what, least, most] = FORMS[form]
  const budget = Math.min(budgetOf(room), most === 1 ? 70 : BUDGET.max)
  const count = Math.max(least, Math.min(most, Math.floor(room.lines / 1.5)))
  return {
    name: 'text_create',
    task: `Write ${what} on the topic, for a box on a slide, heeding the author's wishes. Use at most ${budget} characters in all.`,
    input: { topic, wishes },
    language,
    shape: z.object({ lines: list(point('One paragraph or point'), least, count) }),
    read(reply) {
      const lines = written(reply).slice(0, count)
      if (totalOf(lines) <= budget * OVERFLOW) return lines
      return lines.map((line) => cutTo(line, Math.floor((budget * OVERFLOW) / lines.length)))
    },
    flaw: ({ lines }) =>
      totalOf(lines) > budget && linesOf(lines, room) > room.lines && tooLong(lines, budget),
  }
}

/** An author's text is never cut: what is still too long shrinks in its box. */
function rework(name: string, task: string, content: string, budget: number, least = 1): TextPrompt {
  const source = linesIn(content)
  // An author's own bullets and asterisks are theirs to keep.
  const line = /^\s*[#•*-]|\*\*/m.test(content) ? verbatim : point
  return {
    name,
    task: `${task} Keep the meaning, names and figures. Use at most ${budget} characters in all.`,
    input: { text: source },
    language: undefined,
    shape: z.object({ lines: list(line('One line of the new text'), least, source.length) }),
    read: written,
    flaw: ({ lines }) => totalOf(lines) > budget * 1.15 && tooLong(lines, budget),
  }
}

export function resizing(room: Room, content: string, change: 'shorten' | 'lengthen'): TextPrompt {
  const [fitting, length] = [budgetOf(room), totalOf(linesIn(content))]
  if (change === 'lengthen')
    return rework('text_lengthen', 'Add detail to this text of a slide.', content, Math.max(fitting, length))
  const budget = Math.max(1, Math.min(fitting, Math.ceil(length * 0.65)))
  return {
    ...rework('text_shorten', 'Shorten this text of a slide.', content, budget),
    read(reply) {
      const lines = written(reply)
      if (totalOf(lines) >= length) throw new Unfit(tooLong(lines, budget))
      return lines
    },
  }
}

const TONES = {
  neutral: 'more clearly, and without mistakes',
  simple: 'in simple words that a child understands',
  formal: 'in a formal, businesslike tone',
  lively: 'in a lively, engaging tone',
}

export function rewriting(room: Room, content: string, tone: keyof typeof TONES = 'neutral'): TextPrompt {
  const source = linesIn(content)
  const budget = Math.min(budgetOf(room), Math.ceil(totalOf(source) * 1.3) + BUDGET.min)
  const task = `Rewrite this text of a slide ${TONES[tone]}, line for line.`
  // A text that is over its box already is rewritten, and not shortened unasked.
  return rework('text_rewrite', task, content, Math.max(budget, totalOf(source)), source.length)
}

export function translation(room: Room, content: string, language: AiLanguage): TextPrompt {
  const source = linesIn(content)
  const { length } = source
  const budget = Math.max(budgetOf(room), Math.ceil(totalOf(source) * 1.5))
  const prompt = rework(
    'text_translate',
    'Translate all of this text, line for line.',
    content,
    budget,
    length,
  )
  return {
    ...prompt,
    language,
    flaw: (reply) =>
      written(reply).length === length ? prompt.flaw?.(reply) : `Give exactly ${length} lines.`,
  }
}
