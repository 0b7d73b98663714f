import type { z } from 'zod'
import { flag } from '../../design/fields.ts'
import { LIMITS } from '../../plans/limits.ts'
import { type ChoiceType, choiceQuiz } from '../choice/rules.ts'
import { blankOptions } from '../option.ts'
import { scoringSettings } from '../scoring.ts'

const settings = scoringSettings.extend({
  /** Participants may pick several options. Each right pick earns its share, and a wrong one gives 0. */
  multiple: flag(),
  shuffle: flag(),
})

export const multipleChoice: ChoiceType<z.output<typeof settings>> = {
  ...choiceQuiz,
  code: 1,
  settings,
  optionCount: { min: 2, max: LIMITS.optionsPerSlide },
  blank: () => ({ title: '', options: blankOptions(4) }),
}
