// Names that PowerPoint shows in its panes and menus.
import type { ElementKind } from '#schema/elements/element.ts'
import type { Language } from '#schema/language.ts'

export type ShapeKind = ElementKind | 'title' | 'content' | 'group' | 'notes' | 'slide'

const en = {
  tag: 'en-US',
  shapes: {
    ...{ text: 'Text', image: 'Picture', video: 'Video', shape: 'Shape', line: 'Line', table: 'Table' },
    ...{ chart: 'Chart', code: 'Code', contact: 'Contact', qr: 'QR code', unknown: 'Object' },
    ...{ title: 'Title', content: 'Content', group: 'Group', notes: 'Notes', slide: 'Slide' },
  } satisfies Record<ShapeKind, string>,
  layouts: { obj: 'Title and Content', titleOnly: 'Title Only', blank: 'Blank' },
  firstSection: 'Default Section',
}

const ru: typeof en = {
  tag: 'ru-RU',
  shapes: {
    ...{ text: 'Текст', image: 'Рисунок', video: 'Видео', shape: 'Фигура', line: 'Линия', table: 'Таблица' },
    ...{ chart: 'Диаграмма', code: 'Код', contact: 'Контакт', qr: 'QR-код', unknown: 'Объект' },
    ...{ title: 'Заголовок', content: 'Содержимое', group: 'Группа', notes: 'Заметки', slide: 'Слайд' },
  },
  layouts: { obj: 'Заголовок и объект', titleOnly: 'Только заголовок', blank: 'Пустой слайд' },
  firstSection: 'Раздел по умолчанию',
}

export const TEXTS = { en, ru } satisfies Record<Language, typeof en>
