import { z } from 'zod'
import { flag } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { problemsOf, surveySettings } from '../asking.ts'
import {
  type ChoiceType,
  type ChoiceView,
  choiceView,
  optionProblems,
  type Picks,
  picking,
  pickRows,
} from '../choice/rules.ts'
import { choiceStill } from '../choice/still.ts'
import { blankOptions } from '../option.ts'

export const POLL_CHARTS = ['bars', 'doughnut'] as const

const settings = surveySettings.extend({
  multiple: flag(),
  shuffle: flag(),
  chart: z.enum(POLL_CHARTS).catch('bars'),
})

type Settings = z.output<typeof settings>

export const poll: ChoiceType<Settings, ChoiceView & Pick<Settings, 'chart'>> = {
  code: 9,
  family: 'survey',
  settings,
  optionCount: { min: 2, max: LIMITS.optionsPerSlide },
  blank: () => ({ title: '', options: blankOptions(3) }),
  problems: (slide) => problemsOf(slide, optionProblems(slide)),
  view: (slide) => ({ ...choiceView(slide), chart: slide.settings.chart }),
  still: (slide, palette) => choiceStill(slide, palette),
  question: {
    ...picking,
    chart: (slide, counts: Picks) => ({
      // Several picks a person do not add up to a whole.
      kind: slide.settings.multiple ? 'bars' : slide.settings.chart,
      rows: pickRows(slide, counts),
    }),
    survey: { entries: () => 1 },
  },
}
