import { z } from 'zod'
import { LIMITS } from '../../plans/limits.ts'
import { type ChoiceType, choiceRules } from '../choice/rules.ts'
import { scoringSettings } from '../scoring.ts'

const settings = scoringSettings.extend({
  /** Participants may pick several options. Each right pick earns its share, and a wrong one gives 0. */
  multiple: z.boolean().catch(false),
})

export const multipleChoice: ChoiceType<z.output<typeof settings>> = {
  ...choiceRules,
  code: 1,
  settings,
  optionCount: { min: 2, max: LIMITS.optionsPerSlide },
  blank: () => ({ title: '', options: Array.from({ length: 4 }, () => ({ text: '', correct: false })) }),
}
