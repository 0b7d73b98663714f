import { shuffled } from '../../chance.ts'
import { LIMITS } from '../../plans/limits.ts'
import { hasTwins, type Prompt, problemsOf, promptOf } from '../asking.ts'
import { blankOptions, hasText } from '../option.ts'
import { type PlacingType, placing, scrambled, unsolved } from '../placing.ts'
import { scoringSettings } from '../scoring.ts'
import type { SlideContent } from '../slide-type.ts'
import { cellsOf, stillLabel, stillPrompt, stillTick } from '../still.ts'

const itemsOf = ({ options }: SlideContent<unknown>) => options.filter(hasText).map(({ text }) => text.trim())

const numbered = (item: string, place: number) => `${place + 1}. ${item}`

/** Its options are stored in the right order. */
export const order: PlacingType<Prompt & { items: string[] }> = {
  code: 4,
  family: 'quiz',
  settings: scoringSettings,
  optionCount: { min: 2, max: LIMITS.optionsPerSlide },
  blank: () => ({ title: '', options: blankOptions(4) }),
  problems: (slide) =>
    problemsOf(slide, { few_options: itemsOf(slide).length < 2, same_options: hasTwins(itemsOf(slide)) }),
  view: (slide) => ({ ...promptOf(slide), items: scrambled(slide, itemsOf(slide)) }),
  dealt: (slide, seed) => unsolved(slide, itemsOf(slide), seed),
  withoutKey: ({ title, options }) => shuffled(options.filter(hasText), title, ({ text }) => text.trim()),
  still(slide, palette, keyed) {
    const { prompt, rest } = stillPrompt(slide, 'long')
    const items = keyed ? itemsOf(slide).map(numbered) : scrambled(slide, itemsOf(slide))
    const column = { ...rest, x: 240, width: 800 }
    const tiles = cellsOf(column, items.length > 0 ? items : Array<string>(4).fill(''), 1).flatMap(
      ({ item, box }, index) => [
        ...stillLabel(item, box, palette, index),
        ...(keyed && item ? [stillTick(box)] : []),
      ],
    )
    return [...prompt, ...tiles]
  },
  question: placing({
    itemsOf,
    withItems: ({ options }, items) =>
      options.filter(hasText).map((option, place) => ({ ...option, text: items[place] ?? '' })),
    credit: Math.floor,
    inWords: (_slide, place, item) => numbered(item, place),
  }),
}
