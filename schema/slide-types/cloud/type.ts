import { foldAnswer, shortened } from '../../text.ts'
import type { EntrySettings } from '../asking.ts'
import type { SlideType } from '../slide-type.ts'
import { answerTile, stillPrompt } from '../still.ts'
import {
  commonest,
  countWord,
  type EntryView,
  entryRules,
  typing,
  type Words,
  type WordTally,
} from '../typed.ts'

const SHOWN = { phones: 30, projector: 100 }
/** One sentence at its full length would shrink every word around it. */
const LETTERS_SHOWN = 40
/** Bars that stand for words in the still picture: left, top, width, height. */
const SKETCH = [
  [440, 110, 400, 96],
  [230, 128, 190, 60],
  [860, 132, 210, 54],
  [380, 36, 230, 56],
  [630, 48, 290, 44],
  [330, 224, 300, 50],
  [650, 224, 220, 66],
] as const

export const cloud: SlideType<EntrySettings, EntryView, string, WordTally, never> = {
  ...entryRules,
  code: 11,
  quotesParticipants: true,
  still(slide, palette) {
    const { prompt, rest } = stillPrompt(slide)
    const bars = SKETCH.map(([x, y, width, height], index) =>
      answerTile({ x, y: rest.y + y, width, height }, index, palette),
    )
    return [...prompt, ...bars]
  },
  question: {
    ...typing,
    emptyCounts: () => new Map(),
    count: (words: Words, text) => countWord(words, foldAnswer(text), text),
    tally(_slide, counts: Words, audience) {
      const { words, distinct } = commonest(counts, SHOWN[audience])
      return {
        words: words.map(({ text, count }) => ({ text: shortened(text, LETTERS_SHOWN), count })),
        distinct,
      }
    },
    chart: (_slide, words: Words) => ({ kind: 'cloud', rows: commonest(words).words }),
    survey: { entries: ({ entries }) => entries },
  },
}
