import { LIMITS } from '../../plans/limits.ts'
import { hasTwins, type Prompt, problemsOf, promptOf } from '../asking.ts'
import { blankOptions, hasText, type Option } from '../option.ts'
import { type PlacingSlide, type PlacingType, placing, scrambled, unsolved } from '../placing.ts'
import { scoringSettings } from '../scoring.ts'
import { cellsOf, stillLabel, stillPrompt, stillTick } from '../still.ts'

const hasPair = ({ pair = '' }: Option) => pair.trim() !== ''
const wholePairs = ({ options }: PlacingSlide) =>
  options.filter((option) => hasText(option) && hasPair(option))
const placesOf = (slide: PlacingSlide) => wholePairs(slide).map(({ text }) => text.trim())
const itemsOf = (slide: PlacingSlide) => wholePairs(slide).map(({ pair = '' }) => pair.trim())

const withItems = (slide: PlacingSlide, items: string[]): Option[] =>
  wholePairs(slide).map((option, place) => ({ ...option, pair: items[place] }))
const withoutKey = (slide: PlacingSlide) => withItems(slide, scrambled(slide, itemsOf(slide)))

export const match: PlacingType<Prompt & { places: string[]; items: string[] }, 'few_pairs' | 'half_pair'> = {
  code: 3,
  family: 'quiz',
  paired: true,
  settings: scoringSettings,
  optionCount: { min: 2, max: LIMITS.optionsPerSlide },
  blank: () => ({ title: '', options: blankOptions(3) }),
  ownProblems: { few_pairs: 'unplayable', half_pair: 'flawed' },
  problems: (slide) =>
    problemsOf(slide, {
      few_pairs: wholePairs(slide).length < 2,
      half_pair: slide.options.some((option) => hasText(option) !== hasPair(option)),
      same_options: hasTwins(placesOf(slide)),
    }),
  view: (slide) => ({ ...promptOf(slide), places: placesOf(slide), items: scrambled(slide, itemsOf(slide)) }),
  dealt: (slide, seed) => unsolved(slide, itemsOf(slide), seed),
  withoutKey,
  still(slide, palette, keyed) {
    const { prompt, rest } = stillPrompt(slide, 'long')
    const texts = (keyed ? wholePairs(slide) : withoutKey(slide)).flatMap(({ text, pair = '' }) => [
      text,
      pair,
    ])
    const tiles = cellsOf(rest, texts.length > 0 ? texts : Array<string>(6).fill(''), 2).flatMap(
      ({ item, box }, index) => {
        const isPlace = index % 2 === 0
        const label = stillLabel(item, box, palette, isPlace || keyed ? Math.floor(index / 2) : undefined)
        return keyed && item && !isPlace ? [...label, stillTick(box)] : label
      },
    )
    return [...prompt, ...tiles]
  },
  question: placing({
    itemsOf,
    withItems,
    credit: (share) => share,
    inWords: (slide, place, item) => `${placesOf(slide)[place]} → ${item}`,
  }),
}
