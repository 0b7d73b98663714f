import type { Language } from '#schema/language.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { TIME_LIMIT } from '#schema/slide-types/asking.ts'

type Example = [
  question: string,
  answers: string[],
  key: string,
  seconds?: number,
  type?: string,
  notes?: string,
]

interface TemplateTexts {
  name: string
  columns: Record<'question' | 'answer' | 'key' | 'time' | 'type' | 'notes', string>
  examples: Example[]
  guide: { name: string; columns: [string, string]; rows: [string, string][] }
}

export const TEMPLATE_TEXTS: Record<Language, TemplateTexts> = {
  ru: {
    name: 'Вопросы',
    columns: {
      question: 'Вопрос',
      answer: 'Ответ',
      key: 'Правильный ответ',
      time: 'Время',
      type: 'Тип',
      notes: 'Пояснение',
    },
    // biome-ignore format: one row a line
    examples: [
      ['Какая планета самая большая?', ['Сатурн', 'Юпитер', 'Нептун', 'Земля'], '2', 20, '', 'Юпитер в 11 раз шире Земли.'],
      ['У каких планет нет спутников?', ['Меркурий', 'Марс', 'Венера', 'Уран'], '1, 3', 30],
      ['Солнце — это звезда.', ['Верно', 'Неверно'], '1', 10],
      ['Кто первым полетел в космос?', [], 'Гагарин; Юрий Гагарин', 30],
      ['Расставьте планеты по удалению от Солнца', ['Меркурий', 'Венера', 'Земля', 'Марс'], '', 45, 'Порядок'],
      ['Чей это спутник?', ['Луна = Земля', 'Фобос = Марс', 'Титан = Сатурн'], '', 45, 'Пары'],
      ['Куда бы вы полетели?', ['На Луну', 'На Марс', 'Останусь дома'], '', undefined, 'Опрос'],
      ['Что вас сегодня удивило?', [], '', undefined, 'Свободный ответ'],
    ],
    guide: {
      name: 'Как заполнять',
      columns: ['Что нужно', 'Как записать'],
      // biome-ignore format: one row a line
      rows: [
        ['Свои вопросы', 'Замените примеры на первом листе: одна строка — один вопрос. Заголовки столбцов оставьте.'],
        ['Выбор ответа', 'Впишите варианты, а в «Правильный ответ» — номер, букву или текст верного. Если верных несколько, перечислите их через запятую.'],
        ['Ввод ответа', 'Варианты оставьте пустыми, а в «Правильный ответ» впишите все подходящие ответы через точку с запятой.'],
        ['Число', 'Укажите тип «Число», а в «Правильный ответ» впишите число, если нужно — с погрешностью и единицей: 9,8 ± 0,1 м/с².'],
        ['Порядок', 'Укажите тип «Порядок» и впишите варианты в верном порядке. Участники увидят их перемешанными.'],
        ['Пары', 'Укажите тип «Пары» и впишите по паре в ячейку: Луна = Земля.'],
        ['Вопрос без баллов', 'Укажите тип «Опрос», «Свободный ответ» или «Облако слов». Варианты нужны только опросу.'],
        ['Время', `В секундах, от ${TIME_LIMIT.min} до ${TIME_LIMIT.max}. Если не указать, на вопрос с баллами даётся ${TIME_LIMIT.unset}.`],
        ['Пояснение', `Участники увидят его вместе с правильным ответом. Если в нём больше ${LIMITS.explanationLength} знаков, оно попадёт в заметки к слайду.`],
        ['Длина', `Знаков в вопросе — до ${LIMITS.titleLength}, в варианте — до ${LIMITS.optionLength}.`],
      ],
    },
  },
  en: {
    name: 'Questions',
    columns: {
      question: 'Question',
      answer: 'Answer',
      key: 'Correct answer',
      time: 'Time',
      type: 'Type',
      notes: 'Explanation',
    },
    // biome-ignore format: one row a line
    examples: [
      ['Which planet is the largest?', ['Saturn', 'Jupiter', 'Neptune', 'Earth'], '2', 20, '', 'Jupiter is 11 times as wide as Earth.'],
      ['Which planets have no moons?', ['Mercury', 'Mars', 'Venus', 'Uranus'], '1, 3', 30],
      ['The Sun is a star.', ['True', 'False'], '1', 10],
      ['Who was the first person in space?', [], 'Gagarin; Yuri Gagarin', 30],
      ['Order the planets from the Sun outwards', ['Mercury', 'Venus', 'Earth', 'Mars'], '', 45, 'Order'],
      ['Match each moon to its planet', ['The Moon = Earth', 'Phobos = Mars', 'Titan = Saturn'], '', 45, 'Match'],
      ['Where would you fly?', ['To the Moon', 'To Mars', 'I would stay at home'], '', undefined, 'Poll'],
      ['What surprised you today?', [], '', undefined, 'Open-ended'],
    ],
    guide: {
      name: 'How to fill it in',
      columns: ['What you want', 'What to write'],
      // biome-ignore format: one row a line
      rows: [
        ['Your own questions', 'Replace the examples on the first sheet, one question a row. Keep the column headings.'],
        ['Multiple choice', 'Fill in the answers, and put the number, letter or text of the right one under "Correct answer". Part several with commas.'],
        ['A typed answer', 'Leave the answers empty, and put all that you accept under "Correct answer", parted by semicolons.'],
        ['A number', 'Set the type to "Number" and put it under "Correct answer", with a tolerance and a unit if you like: 9.8 ± 0.1 m/s².'],
        ['Order', 'Set the type to "Order" and give the answers in the right order. Participants see them shuffled.'],
        ['Match', 'Set the type to "Match" and give one pair a cell: The Moon = Earth.'],
        ['No points', 'Set the type to "Poll", "Open-ended" or "Word cloud". Only a poll needs answers.'],
        ['Time', `In seconds, from ${TIME_LIMIT.min} to ${TIME_LIMIT.max}. Left empty, a question with points gets ${TIME_LIMIT.unset}.`],
        ['Explanation', `Participants see it with the right answer. One of over ${LIMITS.explanationLength} characters goes to the slide's notes.`],
        ['Length', `Up to ${LIMITS.titleLength} characters in a question, and ${LIMITS.optionLength} in an answer.`],
      ],
    },
  },
}
