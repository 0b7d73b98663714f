import type { z } from 'zod'
import { within } from '../../design/fields.ts'
import { type Prompt, problemsOf, promptOf } from '../asking.ts'
import { BETWEEN, type ChartRow } from '../chart.ts'
import { points, scoringSettings } from '../scoring.ts'
import type { QuestionRules, SlideContent, SlideType } from '../slide-type.ts'
import { type Area, contains, type Pin, percentOf, SIDE, zoneOf } from './area.ts'
import { countPin, noPins, type PinCounts, pinsFor } from './counts.ts'
import { type Pins, totalOf } from './heat.ts'
import { pinStill } from './still.ts'
import { areas } from './stored-area.ts'

const settings = scoringSettings.extend({
  /** A pin in any of them is right. With none, the slide is a survey. */
  areas: areas.catch([]),
  /** The picture's width over its height, for the still picture, which is laid out without the file. */
  ratio: within({ min: 0.01, max: 100 }).catch(1.5),
})
type Settings = z.output<typeof settings>
type PinSlide = SlideContent<Settings>

/** The picture is the `board`, and not the prompt's, which every screen would show a second time. */
type PinView = Pick<Prompt, 'title'> & { board: Prompt['picture'] | null; graded: boolean }
type PinType = SlideType<Settings, PinView, Pin, Pins, Area[], 'no_picture'>

const ARROWS = [...'↖↑↗←•→↙↓↘']
const THIRDS = ['0–33%', '33–67%', '67–100%']

const isRight = (slide: PinSlide, pin: Pin) => slide.settings.areas.some((area) => contains(area, pin))

const span = (start: number, length: number) => `${percentOf(start)}–${percentOf(start + length)}%`
const spellKey = ({ settings }: PinSlide) =>
  settings.areas.map(({ x, y, width, height }) => `x ${span(x, width)}, y ${span(y, height)}`).join(BETWEEN)

function chartRows(slide: PinSlide, counts: PinCounts): ChartRow[] {
  const [exact, { cell, spots }] = [[...counts.exact.values()], pinsFor(counts, 'projector')]
  const zones = ARROWS.map((arrow, zone) => ({
    text: `${arrow} x ${THIRDS[zone % 3]}, y ${THIRDS[Math.floor(zone / 3)]}`,
    count: totalOf(exact.filter((spot) => zoneOf(spot) === zone)),
    pins: { cell, spots: spots.filter((spot) => zoneOf(spot) === zone) },
  }))
  const hit = totalOf(exact.filter(([x, y]) => isRight(slide, [x, y])))
  const { areas } = slide.settings
  return [
    ...(areas.length > 0 ? [{ text: spellKey(slide), count: hit, right: true, areas }] : []),
    ...zones.filter(({ count, pins }) => count + pins.spots.length > 0).sort((a, b) => b.count - a.count),
  ]
}

const pinning: QuestionRules<Settings, Pin, Pins, Area[], PinCounts> = {
  parseAnswer(_slide, input) {
    if (!Array.isArray(input) || input.length !== 2) return null
    const isOnPicture = input.every((value) => Number.isInteger(value) && value >= 0 && value <= SIDE)
    return isOnPicture ? [input[0] + 0, input[1] + 0] : null
  },
  emptyCounts: noPins,
  count: countPin,
  tally: (_slide, counts, audience) => pinsFor(counts, audience),
  spell: (_slide, [x, y]) => `x ${percentOf(x)}%, y ${percentOf(y)}%`,
  chart: (slide, counts) => ({ kind: 'pins', rows: chartRows(slide, counts) }),
}

export const pin: PinType = {
  code: 15,
  family: 'quiz',
  settings,
  secretSettings: ['areas'],
  optionCount: { min: 0, max: 0 },
  blank: () => ({ title: '', options: [] }),
  ownProblems: { no_picture: 'unplayable' },
  problems: (slide) => problemsOf(slide, { no_picture: !slide.settings.picture }),
  view: (slide) => ({
    title: slide.title,
    board: promptOf(slide).picture ?? null,
    graded: slide.settings.areas.length > 0,
  }),
  still: (slide, _palette, keyed) => pinStill(slide, keyed),
  variant: ({ areas }) => (areas?.length ? pin : opinions),
  question: {
    ...pinning,
    quiz: {
      points,
      spellKey,
      key: ({ settings }) => (settings.areas.length > 0 ? settings.areas : null),
      grade: (slide, answer) => (isRight(slide, answer) ? 1 : 0),
      rekeyed(slide, input) {
        const { data } = areas.safeParse(input)
        return data?.length ? { ...slide, settings: { ...slide.settings, areas: data } } : null
      },
    },
  },
}

const opinions: PinType = { ...pin, family: 'survey', question: { ...pinning, survey: { entries: () => 1 } } }
