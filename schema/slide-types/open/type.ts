import type { z } from 'zod'
import { flag } from '../../design/fields.ts'
import { inset } from '../../elements/frame.ts'
import { LIMITS } from '../../plans/limits.ts'
import { cleanLine, squeezeText } from '../../text.ts'
import { type Prompt, problemsOf, promptOf } from '../asking.ts'
import { BETWEEN } from '../chart.ts'
import { blankOptions, hasText } from '../option.ts'
import { points, scoringSettings } from '../scoring.ts'
import type { SlideContent, SlideType } from '../slide-type.ts'
import { stillPrompt, stillText, stillTick, stillTile } from '../still.ts'
import { commonest, countWord, typing, type Words, type WordTally } from '../typed.ts'
import { isAccepted } from './accepted.ts'

const settings = scoringSettings.extend({
  /** An accepted answer with a slip or two in it is right. */
  typos: flag(),
})
type Settings = z.output<typeof settings>

const SHOWN = { phones: 5, projector: 10 }

const knownKeys = new WeakMap<object, string[]>()

function accepted({ options }: SlideContent<unknown>): string[] {
  const key = knownKeys.get(options) ?? options.filter(hasText).map(({ text }) => cleanLine(text))
  knownKeys.set(options, key)
  return key
}

const isRight = (slide: SlideContent<Settings>, text: string) =>
  isAccepted(accepted(slide), text, slide.settings.typos)
const spellKey = (slide: SlideContent<unknown>) => accepted(slide).join(BETWEEN)

/** Its options are the accepted answers, so nobody is shown them before the reveal. */
export const open: SlideType<Settings, Prompt & { typos?: true }, string, WordTally, string[]> = {
  code: 2,
  quotesParticipants: true,
  family: 'quiz',
  settings,
  optionCount: { min: 1, max: LIMITS.acceptedAnswers },
  blank: () => ({ title: '', options: blankOptions(1) }),
  problems: (slide) => problemsOf(slide, { no_accepted: accepted(slide).length === 0 }),
  view: (slide) => ({ ...promptOf(slide), ...(slide.settings.typos && { typos: true }) }),
  withoutKey: () => [],
  still(slide, _palette, keyed) {
    const { prompt, rest } = stillPrompt(slide)
    const field = { x: 280, y: rest.y + 70, width: 720, height: 130 }
    return [
      ...prompt,
      stillTile(field, 'surface', { border: { color: 'muted', width: 3, style: 'solid' } }),
      ...(keyed && spellKey(slide)
        ? [stillText(spellKey(slide), inset(field, 12), { size: 56, align: 'center' }), stillTick(field)]
        : [stillText('…', field, { color: 'muted', size: 72, align: 'center' })]),
    ]
  },
  question: {
    ...typing,
    emptyCounts: () => new Map(),
    count: (words: Words, text) => countWord(words, squeezeText(text), text),
    tally: (_slide, words: Words, audience) => commonest(words, SHOWN[audience]),
    chart: (slide, words: Words) => ({
      kind: 'bars',
      rows: commonest(words).words.map((word) =>
        spellKey(slide) ? { ...word, right: isRight(slide, word.text) } : word,
      ),
    }),
    quiz: {
      points,
      spellKey,
      key: (slide) => (accepted(slide).length > 0 ? accepted(slide) : null),
      grade: (slide, text) => (isRight(slide, text) ? 1 : 0),
      rekeyed(slide, input) {
        const texts = Array.isArray(input) ? input.map((text) => typing.parseAnswer(slide, text)) : []
        if (texts.length === 0 || texts.length > LIMITS.repairedAnswers || texts.includes(null)) return null
        return {
          ...slide,
          options: texts.map((text, at) => ({ id: String(at), text: text ?? '', correct: true })),
        }
      },
      accepting: (slide, text) => [...accepted(slide), text],
    },
  },
}
