import { stillTitle } from '../still.ts'
import { type TitledType, titledRules } from '../titled.ts'

/** Stands in for a slide written by a newer version. Its record is left as it is, and sessions skip it. */
export const unknown: TitledType = {
  ...titledRules,
  code: 0,
  blank: () => ({ title: '', options: [] }),
  still: ({ title }) => [stillTitle(title || '?', { x: 80, y: 200, width: 1120, height: 320 })],
}
