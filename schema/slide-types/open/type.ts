import { LIMITS } from '../../plans/limits.ts'
import { cleanLine, squeezeText } from '../../text.ts'
import { type Prompt, problemsOf, promptOf } from '../asking.ts'
import { blankOptions, hasText } from '../option.ts'
import { points, type ScoringSettings, scoringSettings } from '../scoring.ts'
import type { SlideContent, SlideType } from '../slide-type.ts'
import { stillPrompt, stillText, stillTile } from '../still.ts'
import { commonest, countWord, parseTyped, type Words, type WordTally } from '../typed.ts'

const SHOWN = { phones: 5, projector: 10 }

const accepted = ({ options }: SlideContent<unknown>) =>
  options.filter(hasText).map(({ text }) => cleanLine(text))

/** Its options are the accepted answers, so nobody is shown them before the reveal. */
export const open: SlideType<ScoringSettings, Prompt, string, WordTally, string[]> = {
  code: 2,
  family: 'quiz',
  settings: scoringSettings,
  optionCount: { min: 1, max: LIMITS.acceptedAnswers },
  blank: () => ({ title: '', options: blankOptions(1) }),
  problems: (slide) => problemsOf(slide, { no_accepted: accepted(slide).length === 0 }),
  view: promptOf,
  withoutKey: () => [],
  still(slide) {
    const { prompt, rest } = stillPrompt(slide)
    const field = { x: 280, y: rest.y + 70, width: 720, height: 130 }
    return [
      ...prompt,
      stillTile(field, 'surface', { border: { color: 'muted', width: 3, style: 'solid' } }),
      stillText('…', field, { color: 'muted', size: 72, align: 'center' }),
    ]
  },
  question: {
    parseAnswer: parseTyped,
    emptyCounts: () => new Map(),
    count: (words: Words, text) => countWord(words, squeezeText(text), text),
    tally: (_slide, words: Words, audience) => commonest(words, SHOWN[audience]),
    quiz: {
      points,
      key: (slide) => (accepted(slide).length > 0 ? accepted(slide) : null),
      grade: (slide, text) => (accepted(slide).map(squeezeText).includes(squeezeText(text)) ? 1 : 0),
    },
  },
}
