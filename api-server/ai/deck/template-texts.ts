import type { KnownTemplate } from '#schema/ai/templates.ts'
import type { Language } from '#schema/language.ts'

type Texts = Record<Language, [name: string, description: string]> & {
  /** What the model is told that it is writing. */
  brief: string
}

export const TEMPLATE_TEXTS = {
  general: {
    ru: ['Универсальный', 'Понятный рассказ для любой аудитории, с вопросами по ходу'],
    en: ['General', 'A clear story for any audience, with questions along the way'],
    brief: 'a clear, engaging talk for a general audience',
  },
  lesson: {
    ru: ['Школьный урок', 'Объяснение с примерами и проверка после каждой части'],
    en: ['School lesson', 'Explanations with examples, and a check after each part'],
    brief: 'a school lesson for teenagers, which explains with everyday examples',
  },
  lecture: {
    ru: ['Лекция', 'Определения, выводы и точные термины для студентов'],
    en: ['Lecture', 'Definitions, reasoning and exact terms, for students'],
    brief: 'a university lecture with exact terms, definitions and reasoning',
  },
  business: {
    ru: ['Деловой', 'Задача, варианты и следующие шаги — коротко и по делу'],
    en: ['Business', 'The problem, the options and the next steps, kept brief'],
    brief: 'a concise business briefing that goes from the problem to options and next steps',
  },
  game: {
    ru: ['Викторина', 'Больше вопросов, чем текста, и баллы за скорость'],
    en: ['Quiz game', 'More questions than text, and points for speed'],
    brief: 'a lively quiz game, in which surprising facts lead to questions',
  },
  training: {
    ru: ['Тренинг', 'Практические приёмы, шаги и типичные ошибки'],
    en: ['Training', 'Practical techniques, steps and common mistakes'],
    brief: 'a practical training for adults, with techniques, steps and common mistakes',
  },
  children: {
    ru: ['Для малышей', 'Короткие фразы и простые слова для начальной школы'],
    en: ['For children', 'Short sentences and simple words, for primary school'],
    brief: 'a cheerful lesson for children of seven to ten, in short sentences and simple words',
  },
  technical: {
    ru: ['Технический', 'Как это устроено и чем приходится платить — для инженеров'],
    en: ['Technical', 'How it works and what it trades off, for engineers'],
    brief: 'a technical talk for engineers on how things work and what they trade off',
  },
} satisfies Record<KnownTemplate['key'], Texts>
