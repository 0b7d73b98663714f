import { qrElement } from '../../elements/qr/qr.ts'
import { stillTitle } from '../still-title.ts'
import { type TitledType, titledRules } from '../titled.ts'

const TITLE = { ru: 'Присоединяйтесь!', en: 'Join in!' }

export const qr: TitledType = {
  ...titledRules,
  code: 7,
  blank: (language) => ({ title: TITLE[language], options: [] }),
  still: ({ title }) => [
    stillTitle(title, { x: 80, y: 48, width: 1120, height: 140 }),
    // The real link exists only in a session.
    qrElement({ frame: { x: 420, y: 220, width: 440, height: 440 }, content: 'Rostra' }),
  ],
}
