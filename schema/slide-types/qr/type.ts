import { newElement } from '../../elements/registry.ts'
import { stillTitle } from '../still.ts'
import { type TitledType, titledRules } from '../titled.ts'

const TITLE = { ru: 'Присоединяйтесь!', en: 'Join in!' }

export const qr: TitledType = {
  ...titledRules,
  code: 7,
  anchored: true,
  blank: (language) => ({ title: TITLE[language], options: [] }),
  still: ({ title }) => [
    stillTitle(title, { x: 80, y: 48, width: 1120, height: 140 }),
    // The real link exists only in a session.
    newElement('qr', { frame: { x: 420, y: 220, width: 440, height: 440, rotation: 0 }, content: 'Rostra' }),
  ],
}
