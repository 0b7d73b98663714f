import { type ChoiceType, choiceQuiz } from '../choice/rules.ts'
import { type ScoringSettings, scoringSettings } from '../scoring.ts'

const LABELS = { ru: ['Верно', 'Неверно'], en: ['True', 'False'] }

export const binary: ChoiceType<ScoringSettings> = {
  ...choiceQuiz,
  code: 5,
  settings: scoringSettings,
  optionCount: { min: 2, max: 2 },
  blank: (language) => ({ title: '', options: LABELS[language].map((text) => ({ text, correct: false })) }),
}
