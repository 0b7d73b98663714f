import { z } from 'zod'
import type { SlideDraft } from '#schema/deck/deck.ts'
import type { Ask } from '../model/ask.ts'
import { Unfit } from '../model/read-json.ts'
import { extra, filled, list, text } from '../model/shapes.ts'
import { atLeast, distinct, option } from '../questions/forms.ts'
import type { Brief } from './outline.ts'
import type { Place } from './plan.ts'

const LONGEST = { question: 300, option: 150 }

const KINDS = {
  cloud: 'a question that everyone answers with one word, for a word cloud',
  poll: 'a poll of opinion or experience, with four options of which none is wrong',
  wall: 'an open question that everyone answers in one sentence',
}
const MOMENTS = {
  opening: 'It warms the audience up before they have been told anything',
  closing: 'It comes at the end, and has the audience reflect on what they have learned',
}

export function writeSurvey(
  ask: Ask,
  brief: Brief,
  { kind, when }: Place & { is: 'survey' },
): Promise<SlideDraft> {
  const base = z.object({
    question: filled('Up to 100 characters'),
    notes: extra('What the speaker does with the answers, in one or two sentences'),
  })
  const shape: z.ZodType<z.output<typeof base> & { options?: string[] }> =
    kind === 'poll' ? base.extend({ options: list(text('Up to 50 characters'), 4, 4) }) : base
  return ask({
    name: `survey_${kind}`,
    task: `Write, for ${brief.occasion}, ${KINDS[kind]}. ${MOMENTS[when]}.`,
    input: { topic: brief.topic },
    language: brief.language,
    shape,
    read({ question, notes, options }) {
      const texts = options ? atLeast(2, distinct(options), 'options').slice(0, 5) : []
      if (question.length > LONGEST.question || texts.some(({ length }) => length > LONGEST.option))
        throw new Unfit('The question or its options are far too long.')
      return { type: kind, title: question, options: texts.map((each) => option(each)), notes }
    },
  })
}
