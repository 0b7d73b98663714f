import type { EntrySettings } from '../asking.ts'
import type { SlideType } from '../slide-type.ts'
import { cellsOf, stillPrompt, stillTile } from '../still.ts'
import { type EntryView, entryRules, typing } from '../typed.ts'

const SHOWN = { phones: 10, projector: 200 }

/** The latest of `count` entries, the newest last. */
export interface WallTally {
  latest: string[]
  count: number
}

export const wall: SlideType<EntrySettings, EntryView, string, WallTally, never> = {
  ...entryRules,
  code: 10,
  quotesParticipants: true,
  still(slide, { series }) {
    const { prompt, rest } = stillPrompt(slide)
    const cards = cellsOf(rest, series.slice(0, 6), 3).flatMap(({ item, box }) => [
      stillTile(box, 'surface'),
      stillTile({ x: box.x + 28, y: box.y + 44, width: box.width - 56, height: 22 }, item.fill),
      stillTile({ x: box.x + 28, y: box.y + 88, width: box.width / 2, height: 22 }, item.fill),
    ])
    return [...prompt, ...cards]
  },
  question: {
    ...typing,
    emptyCounts: () => [],
    count: (entries: string[], text) => void entries.push(text),
    tally: (_slide, entries: string[], audience) => ({
      latest: entries.slice(-SHOWN[audience]),
      count: entries.length,
    }),
    chart: (_slide, entries: string[]) => ({
      kind: 'texts',
      rows: entries.map((text) => ({ text, count: 1 })),
    }),
    survey: { entries: ({ entries }) => entries },
  },
}
