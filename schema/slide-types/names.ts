import type { Language } from '../language.ts'
import type { KnownKind } from './registry.ts'

/** Here and not among the interface's texts, because the server's report files name types too. */
export const TYPE_NAMES = {
  ru: {
    content: 'Текст и медиа',
    qr: 'QR-код',
    'multiple-choice': 'Выбор ответа',
    open: 'Открытый вопрос',
    match: 'Сопоставление',
    order: 'Правильный порядок',
    binary: 'Верно или неверно',
    number: 'Числовой ответ',
    pin: 'Метка на картинке',
    scale: 'Шкала оценок',
    poll: 'Голосование',
    wall: 'Стена ответов',
    cloud: 'Облако слов',
    wheel: 'Колесо фортуны',
    leaderboard: 'Рейтинг',
  },
  en: {
    content: 'Text and pictures',
    qr: 'QR code',
    'multiple-choice': 'Multiple choice',
    open: 'Open question',
    match: 'Match the pairs',
    order: 'Correct order',
    binary: 'True or false',
    number: 'Number',
    pin: 'Pin on a picture',
    scale: 'Rating scale',
    poll: 'Poll',
    wall: 'Text wall',
    cloud: 'Word cloud',
    wheel: 'Spinner wheel',
    leaderboard: 'Leaderboard',
  },
} satisfies Record<Language, Record<KnownKind, string>>
