import { z } from 'zod'
import type { AiLanguage } from '#schema/ai/languages.ts'
import { lengthOf } from '#schema/ai/text-room.ts'
import type { Ask } from '../model/ask.ts'
import { Unfit } from '../model/read-json.ts'
import { extra, filled, list } from '../model/shapes.ts'
import { FORMS } from './plan.ts'

/** What every call for one deck is told. */
export interface Brief {
  topic: string
  /** Such as "a university lecture". */
  occasion: string
  language: AiLanguage
}

const TITLE_LENGTH = 50

const picture = extra(
  'Two to four English words that would find a fitting photograph, of something that can be seen',
)

const outlineShape = (count: number) =>
  z.object({
    title: filled(`Up to ${TITLE_LENGTH} characters`),
    subtitle: extra('Up to 80 characters'),
    picture,
    slides: list(
      z.object({
        title: filled(`Up to ${TITLE_LENGTH} characters, with no number`),
        gist: extra('What the slide says, in one short sentence'),
        form: z.enum(FORMS).catch('list'),
        picture,
      }),
      count,
      count,
    ),
  })

export type Outline = z.output<ReturnType<typeof outlineShape>>

export function writeOutline(ask: Ask, brief: Brief, count: number, hasSummary: boolean): Promise<Outline> {
  return ask({
    name: 'deck_outline',
    task: [
      `Outline ${brief.occasion}, on the topic. Give exactly ${count} slides in a logical order, each about something else.`,
      'Leave out the cover, an agenda, questions and thanks: they are added later.',
      hasSummary ? 'The last slide sums up, and its form is list.' : '',
      'Vary the forms, and choose the one that suits: comparison is of two things, steps are four stages or dates,',
      'and figures and one_figure are only for well-known numbers.',
    ].join(' '),
    input: { topic: brief.topic },
    language: brief.language,
    shape: outlineShape(count),
    read({ slides, ...outline }) {
      if (slides.length < count) throw new Unfit(`It had ${slides.length} slides. Give exactly ${count}.`)
      return { ...outline, slides: [...slides.slice(0, count - 1), ...slides.slice(-1)] }
    },
    flaw: ({ title, slides }) =>
      [title, ...slides.map((slide) => slide.title)].some((each) => lengthOf(each) > 2 * TITLE_LENGTH) &&
      `Titles were too long. Keep each under ${TITLE_LENGTH} characters.`,
  })
}
