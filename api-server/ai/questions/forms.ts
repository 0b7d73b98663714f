// How each kind of quiz question is asked of a model. The right answer has a field of its own, since small models
// miscount indexes, and put it first.

import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { AiLanguage } from '#schema/ai/languages.ts'
import type { GeneratedQuestion, QuestionKind } from '#schema/ai/question.ts'
import { shuffled } from '#schema/chance.ts'
import type { Language } from '#schema/language.ts'
import { readTarget, takesComma, targetOption } from '#schema/slide-types/number/target.ts'
import { UNIT_LENGTH } from '#schema/slide-types/number/type.ts'
import { SLIDE_TYPES } from '#schema/slide-types/registry.ts'
import { foldText } from '#schema/text.ts'
import { Unfit } from '../model/read-json.ts'
import { extra, filled, flag, list, text } from '../model/shapes.ts'

type Written = Pick<GeneratedQuestion, 'title' | 'options' | 'unit'>

export interface Form {
  task: string
  fields: z.ZodRawShape
  read(reply: unknown): Written
}

function form<Fields extends z.ZodRawShape>(
  task: string,
  fields: Fields,
  read: (reply: z.output<z.ZodObject<Fields>>) => Written,
): Form {
  return { task, fields, read: (reply) => read(z.object(fields).parse(reply)) }
}

/** Without blanks and repeats. Case tells CO from Co, and a stress; a capital that starts a word tells nothing. */
export function distinct<Item>(items: readonly Item[], textOf: (item: Item) => string = String): Item[] {
  const keys = items.map((item) =>
    textOf(item).replace(/^\p{Lu}(?=\p{Ll}{3})/u, (capital) => capital.toLowerCase()),
  )
  return items.filter((_, at) => keys[at] && keys.indexOf(keys[at]) === at)
}

export function atLeast<Item>(count: number, items: Item[], what: string): Item[] {
  if (items.length < count) throw new Unfit(`Give at least ${count} different ${what}.`)
  return items
}

export const option = (text: string, correct = false) => ({ text, correct })

/** A model's own "A)" or "2." would give the order away once the items are shuffled. */
function unlabelled(texts: string[]): string[] {
  const label = /^(?:\d|\p{L})\) +|^\d\. +/u
  return texts.every((each) => label.test(each)) ? texts.map((each) => each.replace(label, '')) : texts
}

/** Nobody types a longer answer letter for letter. */
const TYPED_LENGTH = 40

/** Our own words for true and false where we have them, since a model may give them in English, or swapped. */
function labelsFor(statement: string, language: AiLanguage | undefined, given: string[]): string[] {
  const ours = (own: Language) => SLIDE_TYPES.binary.blank(own).options.map(({ text }) => text)
  const looksRussian = /[а-я]{3}/i.test(statement) && !/(?![а-яё])\p{Script=Cyrillic}/iu.test(statement)
  if (language ? language === 'ru' : looksRussian) return ours('ru')
  const isEnglish = language === 'en' || given.some((label) => foldText(label) === 'true')
  return isEnglish || given.length < 2 ? ours('en') : given
}

const question = filled('Up to 150 characters')

export const QUESTION_FORMS = {
  'multiple-choice': () =>
    form(
      'a multiple-choice question with one right answer and three plausible wrong ones of similar length',
      {
        question,
        right_answer: filled('Up to 60 characters'),
        wrong_answers: list(text('Up to 60 characters'), 3, 3),
      },
      (reply) => {
        const texts = atLeast(
          3,
          distinct(unlabelled([reply.right_answer, ...reply.wrong_answers])),
          'answers',
        )
        const options = texts.slice(0, 4).map((each, at) => option(each, at === 0))
        return { title: reply.question, options: shuffled(options, randomUUID(), ({ text }) => text) }
      },
    ),

  open: () =>
    form(
      'a question whose one right answer is typed in, and is a number or one or two words',
      { question, accepted_answers: list(text('The answer, or another way to spell it'), 1, 4) },
      (reply) => ({
        title: reply.question,
        options: atLeast(
          1,
          distinct(reply.accepted_answers).filter(({ length }) => length <= TYPED_LENGTH),
          'answers of one or two words',
        )
          .slice(0, 6)
          .map((each) => option(each, true)),
      }),
    ),

  number: () =>
    form(
      'a question whose answer is one number, which is typed in. Say in the question how to round it, if it is not exact',
      {
        question,
        right_number: filled('In digits only, with no unit and no separators of thousands'),
        tolerance: extra('How far from it an answer may be and still be right. 0 for an exact answer'),
        unit: extra('The short name of its unit, or nothing'),
      },
      (reply) => {
        const unit = reply.unit.length <= UNIT_LENGTH ? reply.unit : ''
        // 1,500 would be read as one and a half, and a model may well mean thousands.
        if (/^\D?[1-9]\d{0,2},\d{3}(?!\d)/.test(reply.right_number))
          throw new Unfit('Write right_number with a decimal point, and with no commas.')
        const target = readTarget(reply.right_number, reply.tolerance, unit)
        if (!target) throw new Unfit('Give right_number and tolerance in digits only.')
        return { title: reply.question, unit, options: [targetOption(target, takesComma(reply.question))] }
      },
    ),

  match: () =>
    form(
      'a task to match pairs, in which each left side suits exactly one right side',
      {
        question: filled('What to match, up to 150 characters'),
        pairs: list(
          z.object({ left: text('Up to 40 characters'), right: text('Up to 60 characters') }),
          3,
          4,
        ),
      },
      (reply) => {
        const pairs = distinct(
          distinct(reply.pairs, ({ left }) => left),
          ({ right }) => right,
        )
        return {
          title: reply.question,
          options: atLeast(2, pairs, 'pairs')
            .slice(0, 6)
            .map(({ left, right }) => ({ ...option(left), pair: right })),
        }
      },
    ),

  order: () =>
    form(
      'a task to put items in their one right order. No item may reveal its place by a date or a number',
      {
        question: filled('What to order and from what to what, without the items. Up to 150 characters'),
        items_in_right_order: list(text('Up to 60 characters'), 3, 5),
      },
      (reply) => ({
        title: reply.question,
        options: atLeast(3, distinct(unlabelled(reply.items_in_right_order)), 'items')
          .slice(0, 6)
          .map((each) => option(each)),
      }),
    ),

  binary: (language) =>
    form(
      'a statement that is plainly true or plainly false. About half of such statements should be false',
      {
        statement: question,
        is_true: flag('Whether the statement is true'),
        true_label: extra('The word "True" in the language of the statement'),
        false_label: extra('The word "False" in the language of the statement'),
      },
      ({ statement, is_true, true_label, false_label }) => {
        const labels = labelsFor(statement, language, distinct([true_label, false_label]))
        return { title: statement, options: labels.map((label, at) => option(label, is_true === (at === 0))) }
      },
    ),
} satisfies Record<QuestionKind, (language: AiLanguage | undefined) => Form>
