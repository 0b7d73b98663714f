import { z } from 'zod'
import { flag, whole } from '../../design/fields.ts'
import { upright } from '../../elements/frame.ts'
import { newElement } from '../../elements/registry.ts'
import { LIMITS } from '../../plans/limits.ts'
import { blankOptions, hasText, type Option } from '../option.ts'
import type { SlideContent, SlideType } from '../slide-type.ts'
import { stillTitle } from '../still.ts'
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

export const wheel: SlideType<
  WheelSettings,
  { title: string; elimination: boolean },
  unknown,
  unknown,
  unknown,
  'no_sections'
> = {
  code: 12,
  family: 'survey',
  settings,
  optionCount: { min: 0, max: LIMITS.wheelSections },
  blank: (language) => ({ title: TITLE[language], options: blankOptions(3) }),
  ownProblems: { no_sections: 'unplayable' },
  problems: (slide) => (sectionsOf(slide).length === 0 && !slide.settings.autofill ? ['no_sections'] : []),
  view: ({ title, settings: { elimination } }) => ({ title, elimination }),
  still(slide, { series }) {
    const named = sectionsOf(slide)
    const sections: Omit<Option, 'id'>[] = named.length > 0 ? named : blankOptions(6)
    return [
      stillTitle(slide.title, { x: 80, y: 36, width: 1120, height: 130 }),
      newElement('chart', {
        frame: upright({ x: 140, y: 184, width: 1000, height: 500 }),
        chart: 'pie',
        legend: named.length > 0 && named.length <= LEGEND_ROWS,
        size: 28,
        cells: [
          ['', ''],
          ...sections
            .slice(0, LIMITS.gridRows - 1)
            .map((each) => [each.text, sizeOf(each, slide.settings).toFixed(6)]),
        ],
        colors: sections.map(
          ({ color }, index) => color ?? series[colorIndex(index, sections.length)]?.fill ?? null,
        ),
      }),
    ]
  },
}
