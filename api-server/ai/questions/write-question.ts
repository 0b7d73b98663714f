import { z } from 'zod'
import type { AiLanguage } from '#schema/ai/languages.ts'
import type { Difficulty, GeneratedQuestion, QuestionKind } from '#schema/ai/question.ts'
import { cutTo, lengthOf } from '#schema/ai/text-room.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { foldText } from '#schema/text.ts'
import type { Ask } from '../model/ask.ts'
import { Unfit } from '../model/read-json.ts'
import { extra, verbatim } from '../model/shapes.ts'
import { QUESTION_FORMS } from './forms.ts'

/** Past `good` a projector shows it small. A question is never cut, since that could make its answer wrong. */
const LENGTHS = { good: { title: 200, option: 100 }, most: { title: 400, option: LIMITS.optionLength } }
/** How many earlier questions the model is reminded of. */
const REMINDED = 10

const LEVELS = {
  easy: 'easy: it asks for a basic fact that a beginner knows',
  medium: 'of medium difficulty: it takes understanding, and not only memory',
  hard: 'hard: it takes detailed knowledge or reasoning',
} satisfies Record<Difficulty, string>

export interface QuestionOrder {
  kind: QuestionKind
  difficulty: Difficulty
  language: AiLanguage | undefined
  topic?: string
  /** What the audience has been told. */
  source?: string
  /** Finds a quotation in the source. With it, the model is asked for one. */
  findPassage?(quotation: string): string | undefined
  asked: readonly GeneratedQuestion[]
}

const fits = ({ title, options }: Pick<GeneratedQuestion, 'title' | 'options'>, most: typeof LENGTHS.good) =>
  title.length <= most.title &&
  options.every(({ text, pair = '' }) => Math.max(text.length, pair.length) <= most.option)

/** Tasks to match and to order often share their wording, so they differ by their items. */
export const keyOf = ({ type, title, options }: GeneratedQuestion): string =>
  foldText(type === 'match' || type === 'order' ? options.map(({ text }) => text).join() : title)

/** One question a call, which a small model copes with. It has no `passage` if the model's was not in the source. */
export function writeQuestion(ask: Ask, order: QuestionOrder): Promise<GeneratedQuestion> {
  const { kind, difficulty, language, topic, source, findPassage, asked } = order
  const { task, fields, read } = QUESTION_FORMS[kind](language)
  // The passage comes first, so that the question is written from it.
  const passage = verbatim(
    'One or two sentences of the source that give the answer, copied exactly and not translated',
  )
  const shape = z.object({
    ...(findPassage && { passage }),
    ...fields,
    explanation: extra('Why the answer is right, in one sentence'),
  })

  function questionOf(reply: z.output<typeof shape>): GeneratedQuestion {
    const written = {
      type: kind,
      ...read(reply),
      explanation: cutTo(reply.explanation, LIMITS.explanationLength),
      passage: findPassage?.(String(reply.passage)),
    }
    if (!fits(written, LENGTHS.most)) throw new Unfit('The question or its answers are far too long.')
    return written
  }

  return ask({
    name: `question_${kind}`,
    task: [
      `Write, for a live quiz, ${task}. Make it ${LEVELS[difficulty]}.`,
      source
        ? 'It must be answerable from the source alone, and must not mention the source, a text or a slide.'
        : 'It is about the topic. If the topic is itself a question and none has been asked yet, keep that question.',
      asked.length > 0 ? 'Ask about something other than what has been asked already.' : '',
    ].join(' '),
    input: { topic, source, asked_already: asked.slice(-REMINDED).map(({ title }) => title) },
    language,
    shape,
    read: questionOf,
    flaw(reply) {
      const written = questionOf(reply)
      if (findPassage && !written.passage)
        return 'The passage is not in the source. Copy it letter for letter.'
      if (asked.some((each) => keyOf(each) === keyOf(written)))
        return 'That has been asked. Ask something else.'
      return (
        !(fits(written, LENGTHS.good) && lengthOf(written.title) <= LENGTHS.good.title) &&
        'The question or its answers are too long. Shorten them.'
      )
    },
  })
}
