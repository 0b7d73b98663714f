import type { Language } from '#schema/language.ts'

const en = {
  contents: 'Contents',
  notice: 'AI wrote this text from the slides. Check it before you use it.',
}

const ru: typeof en = {
  contents: 'Содержание',
  notice: 'Этот текст написал ИИ по слайдам. Проверьте его перед использованием.',
}

export const TEXTS = { en, ru } satisfies Record<Language, typeof en>
