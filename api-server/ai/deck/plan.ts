// The order of a generated deck. The model says what each slide is about; the mix and the variety are decided here,
// so they do not depend on how good the model is.

import type { QuestionKind } from '#schema/ai/question.ts'

export const FORMS = [
  'list',
  'comparison',
  'three_parts',
  'steps',
  'figures',
  'one_figure',
  'key_idea',
] as const
export type Form = (typeof FORMS)[number]

const SUITS = {
  list: 'bullets',
  comparison: 'comparison',
  three_parts: 'cards',
  steps: 'timeline',
  figures: 'numbers',
  one_figure: 'fact',
  key_idea: 'quote',
} as const satisfies Record<Form, string>

/** These suit any subject, unlike figures or steps. */
const SPARE = ['cards', 'bullets', 'quote', 'twoColumns'] as const

export type ContentLayout = (typeof SUITS)[Form] | 'twoColumns' | 'pictureRight' | 'pictureLeft'
type SurveyKind = 'cloud' | 'poll' | 'wall'

export type Place =
  | { is: 'content'; index: number }
  | { is: 'survey'; kind: SurveyKind; when: 'opening' | 'closing' }
  /** `about` are indexes of content slides. */
  | { is: 'quiz'; kind: QuestionKind; about: number[] }

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, at) => from + at)

/** Multiple choice comes first and most often. */
const QUIZ_KINDS = ['multiple-choice', 'binary', 'match', 'multiple-choice', 'order', 'open'] as const

/** The slides after the cover. */
export function planOf(slides: number, askingShare: number) {
  const asking = Math.max(2, Math.round(slides * askingShare))
  const surveys = asking >= 4 ? 2 : 1
  const [quizzes, contents] = [asking - surveys, slides - 1 - asking]
  const hasSummary = contents >= 5
  const taught = contents - Number(hasSummary)
  const upTo = (quiz: number) => Math.ceil((quiz * taught) / quizzes)
  const content = (index: number): Place => ({ is: 'content', index })
  const places: Place[] = [
    { is: 'survey', kind: surveys > 1 || slides < 10 ? 'cloud' : 'poll', when: 'opening' },
    ...range(0, quizzes).flatMap((quiz): Place[] => {
      const fresh = range(upTo(quiz), upTo(quiz + 1))
      const about = fresh.length > 0 ? fresh : [upTo(quiz) - 1]
      return [
        ...fresh.map(content),
        { is: 'quiz', kind: QUIZ_KINDS[quiz % QUIZ_KINDS.length] ?? 'open', about },
      ]
    }),
    ...(hasSummary ? [content(taught)] : []),
  ]
  if (surveys > 1) places.push({ is: 'survey', kind: asking > 5 ? 'wall' : 'poll', when: 'closing' })
  return { places, contents, hasSummary }
}

/** Pictures are spread evenly, on plain lists where there are any. No layout follows itself, or takes over. */
export function layoutsFor(forms: readonly Form[], pictures: number): ContentLayout[] {
  const share = (part: number) => Math.floor((part * forms.length) / pictures)
  const pictured = range(0, Math.max(0, pictures)).map((part) => {
    const group = range(share(part), share(part + 1))
    return group.find((index) => forms[index] === 'list') ?? group[0]
  })
  const most = Math.ceil(forms.length / 6)
  const layouts: ContentLayout[] = []
  const uses = (layout: ContentLayout) => layouts.filter((each) => each === layout).length
  for (const [index, form] of forms.entries()) {
    const isFree = (layout: ContentLayout) => layout !== layouts.at(-1)
    const [spare = 'bullets'] = SPARE.filter(isFree).sort((a, b) => uses(a) - uses(b))
    if (pictured.includes(index)) layouts.push(pictured.indexOf(index) % 2 ? 'pictureRight' : 'pictureLeft')
    else layouts.push(isFree(SUITS[form]) && uses(SUITS[form]) < most ? SUITS[form] : spare)
  }
  return layouts
}
