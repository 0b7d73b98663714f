import { z } from 'zod'
import { flag, whole } from '../../design/fields.ts'
import { upright } from '../../elements/frame.ts'
import { newElement } from '../../elements/registry.ts'
import { hasNotation, splitNotation } from '../../notation/split.ts'
import { LIMITS } from '../../plans/limits.ts'
import { blankOptions, hasText, type Option } from '../option.ts'
import type { SlideContent, SlideType } from '../slide-type.ts'
import { cellsOf, stillText, stillTile, stillTitle } from '../still.ts'
import { colorIndex } from './colors.ts'

export const SPIN_TIME = { min: 1, max: 60, unset: 10 } as const
const TITLE = { ru: 'Крутим колесо!', en: 'Spin the wheel!' }
const LEGEND_ROWS = 16

const settings = z.object({
  spinTime: whole(SPIN_TIME),
  /** The section that is drawn drops out, until one is left. A heavier one drops out less often. */
  elimination: flag(),
  /** Every participant gets a section of weight 1. */
  autofill: flag(),
})

export type WheelSettings = z.output<typeof settings>

/** A section's share of the wheel, and so of the chance, in proportion to the others'. */
export const sizeOf = ({ weight = 1 }: Pick<Option, 'weight'>, { elimination }: WheelSettings): number =>
  elimination ? 1 / weight : weight

export const sectionsOf = ({ options }: SlideContent<unknown>): Option[] => options.filter(hasText)

export const wordedOf = ({ options }: SlideContent<unknown>): string[] =>
  options.map(({ text }) => text).filter((text) => hasNotation(splitNotation(text)))

interface WheelSlideView {
  title: string
  elimination: boolean
  /** The author's sections that have formulas or code. A participant's name is always shown as it is. */
  worded?: string[]
}

/** A chart's own legend cannot show formulas. */
function wordedLegend(sections: readonly Pick<Option, 'text'>[], colors: readonly (string | null)[]) {
  const height = Math.min(sections.length * 110, 500)
  const whole = { x: 720, y: 434 - height / 2, width: 500, height }
  return cellsOf(whole, sections, sections.length > 8 ? 2 : 1).flatMap(({ item, box }, at) => [
    stillTile({ x: box.x, y: box.y + box.height / 2 - 14, width: 28, height: 28 }, colors[at] ?? 'surface'),
    stillText(item.text, { ...box, x: box.x + 44, width: box.width - 44 }, { size: 32, bold: false }),
  ])
}

export const wheel: SlideType<WheelSettings, WheelSlideView, unknown, unknown, unknown, 'no_sections'> = {
  code: 12,
  shares: ({ options }, colors) =>
    options.map(({ weight = 1, color }, index) => ({
      weight,
      color: color ?? colors[colorIndex(index, options.length)] ?? 'surface',
    })),
  quotesParticipants: true,
  family: 'survey',
  settings,
  optionCount: { min: 0, max: LIMITS.wheelSections },
  blank: (language) => ({ title: TITLE[language], options: blankOptions(3) }),
  ownProblems: { no_sections: 'unplayable' },
  problems: (slide) => (sectionsOf(slide).length === 0 && !slide.settings.autofill ? ['no_sections'] : []),
  view(slide) {
    const worded = wordedOf(slide)
    return {
      title: slide.title,
      elimination: slide.settings.elimination,
      ...(worded.length > 0 && { worded }),
    }
  },
  still(slide, { series }) {
    const named = sectionsOf(slide)
    const sections: Omit<Option, 'id'>[] = named.length > 0 ? named : blankOptions(6)
    const colors = sections.map(
      ({ color }, index) => color ?? series[colorIndex(index, sections.length)]?.fill ?? null,
    )
    const hasLegend = named.length > 0 && named.length <= LEGEND_ROWS
    const isOwn = hasLegend && wordedOf(slide).length > 0
    return [
      stillTitle(slide.title, { x: 80, y: 36, width: 1120, height: 130 }),
      newElement('chart', {
        frame: upright({ x: 140, y: 184, width: isOwn ? 540 : 1000, height: 500 }),
        chart: 'pie',
        legend: hasLegend && !isOwn,
        size: 28,
        cells: [
          ['', ''],
          ...sections
            .slice(0, LIMITS.gridRows - 1)
            .map((each) => [each.text, sizeOf(each, slide.settings).toFixed(6)]),
        ],
        colors,
      }),
      ...(isOwn ? wordedLegend(named, colors) : []),
    ]
  },
}
