// What match and order slides share: a participant puts one item in each place. Items are offered in an order that
// follows from their texts and a seed, and are named by their index in it, so neither order nor ids tell the key.

import { shuffled } from '../chance.ts'
import { BETWEEN } from './chart.ts'
import type { Option } from './option.ts'
import { points, type ScoringSettings } from './scoring.ts'
import type { QuestionRules, SlideContent, SlideType } from './slide-type.ts'

/** Only the copy of a slide that a run or an export shows has a `deal`, the seed of its items' order. */
type PlacingSettings = ScoringSettings & { deal?: string }
export type PlacingSlide = SlideContent<PlacingSettings>

/** A place that was left empty. */
const NOTHING = -1

/** An answer and a key are an item's index for each place. A tally counts, for each place, each item. */
export type PlacingType<View, OwnProblem extends string = never> = SlideType<
  PlacingSettings,
  View,
  number[],
  number[][],
  number[],
  OwnProblem
>

export const scrambled = ({ title, settings }: PlacingSlide, items: readonly string[]): string[] =>
  shuffled(items, settings.deal ?? title)

const DEALS = 50

/** Two items are left to chance: if they were never offered solved, they would always be the key reversed. */
export function unsolved(
  { settings }: PlacingSlide,
  items: readonly string[],
  seed: string,
): PlacingSettings {
  const isSolved = (deal: string) => shuffled(items, deal).every((item, place) => item === items[place])
  let deal = seed
  for (let again = 0; items.length > 2 && again < DEALS && isSolved(deal); again++) deal = `${seed} ${again}`
  return { ...settings, deal }
}

interface Placing {
  /** The items in their right places. */
  itemsOf(slide: PlacingSlide): string[]
  /** The options with which these are the items in their right places. */
  withItems(slide: PlacingSlide, items: string[]): Option[]
  /** The grade for a share of right places. */
  credit(share: number): number
  inWords(slide: PlacingSlide, place: number, item: string): string
}

export function placing({
  itemsOf,
  withItems,
  credit,
  inWords,
}: Placing): QuestionRules<PlacingSettings, number[], number[][], number[], number[][]> {
  function key(slide: PlacingSlide): number[] {
    const items = scrambled(slide, itemsOf(slide))
    return itemsOf(slide).map((text) => items.indexOf(text))
  }
  function spell(slide: PlacingSlide, answer: number[]): string {
    const items = scrambled(slide, itemsOf(slide))
    return answer.map((item, place) => inWords(slide, place, items[item] ?? '—')).join(BETWEEN)
  }
  function parseAnswer(slide: PlacingSlide, input: unknown): number[] | null {
    const items = scrambled(slide, itemsOf(slide))
    if (!Array.isArray(input) || input.length !== items.length) return null
    const placed = input.filter((index) => index !== NOTHING)
    const isItem = (index: unknown) => typeof index === 'number' && items[index] !== undefined
    if (placed.length === 0 || !placed.every(isItem) || new Set(placed).size < placed.length) return null
    // Items with one text are one item.
    return input.map((index) => (index === NOTHING ? NOTHING : items.indexOf(items[index] ?? '')))
  }
  return {
    parseAnswer,
    emptyCounts: (slide) => itemsOf(slide).map((_, __, all) => all.map(() => 0)),
    count(counts, answer) {
      answer.forEach((item, place) => {
        const row = counts[place]
        if (row && item !== NOTHING) row[item] = (row[item] ?? 0) + 1
      })
    },
    tally: (_slide, counts) => counts.map((row) => [...row]),
    spell,
    chart(slide, counts) {
      const items = scrambled(slide, itemsOf(slide))
      const rows = key(slide).map((right, place) => {
        const wrong = (counts[place] ?? []).map((count, item) => (item === right ? 0 : count))
        const count = Math.max(0, ...wrong)
        return {
          text: inWords(slide, place, items[right] ?? ''),
          count: counts[place]?.[right] ?? 0,
          ...(count > 0 && { mistake: { text: items[wrong.indexOf(count)] ?? '', count } }),
        }
      })
      return { kind: 'places', rows }
    },
    quiz: {
      points,
      spellKey: (slide) => spell(slide, key(slide)),
      key,
      grade: (slide, answer) =>
        credit(key(slide).filter((item, place) => answer[place] === item).length / answer.length),
      rekeyed(slide, input) {
        const items = scrambled(slide, itemsOf(slide))
        const placed = Array.isArray(input)
          ? input.map((index) => (typeof index === 'number' && items[index]) || '')
          : []
        const isWhole = JSON.stringify(placed.toSorted()) === JSON.stringify(items.toSorted())
        return isWhole ? { ...slide, options: withItems(slide, placed) } : null
      },
    },
  }
}
