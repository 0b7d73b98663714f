import { stillTile, stillTitle } from '../still.ts'
import { type TitledType, titledRules } from '../titled.ts'

const TITLE = { ru: 'Рейтинг участников', en: 'Leaderboard' }
const BAR_WIDTHS = [960, 780, 640, 440]

export const leaderboard: TitledType = {
  ...titledRules,
  code: 6,
  showsLeaders: true,
  anchored: true,
  blank: (language) => ({ title: TITLE[language], options: [] }),
  still: ({ title }) => [
    stillTitle(title, { x: 80, y: 48, width: 1120, height: 140 }),
    ...BAR_WIDTHS.map((width, index) =>
      stillTile({ x: 160, y: 230 + index * 108, width, height: 84 }, index === 0 ? 'highlight' : 'surface'),
    ),
  ],
}
