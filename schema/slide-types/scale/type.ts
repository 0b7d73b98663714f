import type { z } from 'zod'
import { shortText, whole } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { hasTwins, type Prompt, problemsOf, promptOf, surveySettings } from '../asking.ts'
import { BETWEEN } from '../chart.ts'
import { blankOptions, hasText } from '../option.ts'
import type { QuestionRules, SlideContent, SlideType } from '../slide-type.ts'
import { type Ends, pointsOf, ratingRows } from './ratings.ts'
import { scaleStill } from './still.ts'

export const SCALE = {
  from: { min: 0, max: 1, unset: 1 },
  to: { min: 2, max: 10, unset: 5 },
  labelLength: 40,
} as const

const settings = surveySettings.extend({
  from: whole(SCALE.from),
  to: whole(SCALE.to),
  lowLabel: shortText(SCALE.labelLength),
  highLabel: shortText(SCALE.labelLength),
})
type Settings = z.output<typeof settings>
type ScaleSlide = SlideContent<Settings>

/** A point for each statement, or null for one that was not rated in time. */
type Ratings = (number | null)[]

/** With no statement written, the question itself is rated: it is one statement with no text. */
function statementsOf({ options }: ScaleSlide): string[] {
  const texts = options.filter(hasText).map(({ text }) => text.trim())
  return texts.length > 0 ? texts : ['']
}

function view(slide: ScaleSlide): Prompt & Ends & { statements: string[] } {
  const { from, to, lowLabel, highLabel } = slide.settings
  return {
    ...promptOf(slide),
    from,
    to,
    lowLabel: lowLabel.trim(),
    highLabel: highLabel.trim(),
    statements: statementsOf(slide),
  }
}

/** Counts are by statement, and then by the point itself. A tally's start from the scale's first point. */
const tally = (slide: ScaleSlide, counts: number[][]) => counts.map((row) => row.slice(slide.settings.from))

const question: QuestionRules<Settings, Ratings, number[][], never, number[][]> = {
  parseAnswer(slide, input) {
    if (!Array.isArray(input) || input.length !== statementsOf(slide).length) return null
    const points = pointsOf(slide.settings)
    const ratings = input.map((given) => (given === null ? null : points.find((point) => point === given)))
    return ratings.every((each) => each !== undefined) && ratings.some((each) => each !== null)
      ? ratings
      : null
  },
  emptyCounts: (slide) => statementsOf(slide).map(() => Array<number>(slide.settings.to + 1).fill(0)),
  count(counts, ratings) {
    ratings.forEach((point, statement) => {
      const row = counts[statement]
      if (row && point !== null) row[point] = (row[point] ?? 0) + 1
    })
  },
  tally,
  spell: (slide, ratings) =>
    statementsOf(slide)
      .map((text, at) => `${text && `${text}: `}${ratings[at] ?? '—'}`)
      .join(BETWEEN),
  chart: (slide, counts) => ({ kind: 'ratings', rows: ratingRows(view(slide), tally(slide, counts)) }),
  survey: { entries: () => 1 },
}

/** Its options are the statements to rate. */
export const scale: SlideType<Settings, ReturnType<typeof view>, Ratings, number[][], never> = {
  code: 14,
  family: 'survey',
  settings,
  optionCount: { min: 1, max: LIMITS.optionsPerSlide },
  blank: () => ({ title: '', options: blankOptions(1) }),
  problems: (slide) => problemsOf(slide, { same_options: hasTwins(statementsOf(slide)) }),
  view,
  still: (slide, palette) => scaleStill(slide, statementsOf(slide), palette),
  question,
}
