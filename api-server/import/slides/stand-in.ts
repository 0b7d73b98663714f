import type { ElementOf } from '#schema/elements/element.ts'
import type { Frame } from '#schema/elements/frame.ts'
import { newElement } from '#schema/elements/registry.ts'
import { fromPlainText } from '#schema/elements/text/rich-text.ts'
import type { Language } from '#schema/language.ts'

const en = {
  picture: 'Picture not imported',
  object: 'Object not imported',
  chart: 'Chart not imported',
  diagram: 'SmartArt not imported',
}

export const STAND_IN_LABELS: Record<Language, typeof en> = {
  en,
  ru: {
    picture: 'Рисунок не импортирован',
    object: 'Объект не импортирован',
    chart: 'Диаграмма не импортирована',
    diagram: 'SmartArt не импортирован',
  },
}

/** Marks the place of what could not be imported. `detail` is its name, or what it said. */
export function standIn(
  { language }: { language: Language },
  frame: Frame,
  what: keyof typeof en,
  detail = '',
): ElementOf<'shape'> {
  return newElement('shape', {
    frame,
    fill: '#f0f1f8',
    border: { color: '#8a8ca3', width: 2, style: 'dashed' },
    color: '#44455a',
    size: 22,
    padding: 4,
    body: fromPlainText(`${STAND_IN_LABELS[language][what]}\n${detail}`.trim()),
  })
}
