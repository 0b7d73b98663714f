import { cover, medallions, statement } from '../content-slides.ts'
import { block, fade } from '../drawing.ts'
import { cloud, poll, wall, wheel } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const SPINES = [
  [70, 330, 1],
  [56, 390, 2],
  [84, 300, 3],
  [60, 360, 4],
  [72, 410, 5],
] as const

const bookshelf = () => [
  ...SPINES.flatMap(([width, height, accent], at) => {
    const x = 90 + SPINES.slice(0, at).reduce((sum, [each]) => sum + each + 6, 0)
    return [
      block([x, 570 - height, width, height], `accent${accent}`, 6),
      ...[600 - height, 614 - height, 530].map((y) => block([x + 8, y, width - 16, 6], '#faf5ea', 3)),
    ]
  }),
  block([488, 232, 62, 340, -14], 'accent6', 6),
  block([60, 570, 580, 24], '#5a3d22', 6),
]

export const bookClub = (say: Say) =>
  readyMade({
    key: 'book-club',
    name: say('Книжный клуб', 'Book club'),
    description: say(
      'Разговор о литературе. Сценарий встречи для любой художественной книги: впечатления, герои, финал и выбор следующего чтения.',
      'Talking about literature. A meeting plan for any novel or story: impressions, characters, the ending and what to read next.',
    ),
    category: 'other',
    theme: 'paper',
    occasion: 'discussion',
    slides: [
      cover(
        {
          title: say('Книжный\nклуб', 'Book\nclub'),
          subtitle: say('Прочитали? Обсудим', 'You’ve read it. Let’s talk'),
          background: fade(135, '#fbf3df', '#ecd7ae'),
          picture: bookshelf(),
          place: [690, 150, 560, 300],
          style: { size: say(106, 132) },
        },
        say(
          'Встреча рассчитана на час. Попросите держать книгу под рукой.',
          'Allow an hour. Ask everyone to keep the book to hand.',
        ),
      ),
      poll(
        say('Только честно: дочитали?', 'Be honest: did you finish it?'),
        say(
          ['До последней страницы', 'Осталось чуть-чуть', 'Только начало', 'Я сегодня послушаю'],
          ['Every page', 'Nearly', 'Only the beginning', 'I’m here to listen'],
        ),
        say('Договоритесь, можно ли раскрывать финал.', 'Agree on whether spoilers are allowed.'),
        { chart: 'doughnut' },
      ),
      cloud(
        say('Опишите книгу тремя словами', 'Describe the book in three words'),
        say(
          'Каждое слово — отдельным ответом. Начните разговор с самого неожиданного.',
          'One word to an entry. Start the conversation with the least expected.',
        ),
      ),
      medallions(
        say('Три взгляда на книгу', 'Three ways into a book'),
        [
          [
            'I',
            say('Герои', 'Characters'),
            say(
              'Чего они хотят, чего боятся и как меняются к финалу?',
              'What do they want, what do they fear, and how do they change?',
            ),
          ],
          [
            'II',
            say('Голос', 'Voice'),
            say(
              'Кто рассказывает историю и можно ли ему верить?',
              'Who tells the story, and can we trust them?',
            ),
          ],
          [
            'III',
            say('Смысл', 'Meaning'),
            say(
              'Какой вопрос задаёт автор и есть ли на него ответ?',
              'What question does the author ask, and is it answered?',
            ),
          ],
        ],
        say(
          'Разделитесь на три группы, по одной на каждый взгляд. Пять минут на обсуждение.',
          'Split into three groups, one for each. Allow five minutes.',
        ),
      ),
      cloud(
        say('Кто из героев запомнился больше всех?', 'Which character stayed with you most?'),
        say(
          'Спросите, чем именно: запомниться — не значит понравиться.',
          'Ask why: memorable is not the same as likeable.',
        ),
        1,
      ),
      wall(
        say('Какую сцену или фразу хочется перечитать?', 'Which scene or line would you read again?'),
        say('Прочитайте два-три отрывка вслух.', 'Read two or three passages aloud.'),
        2,
      ),
      wheel(
        say('О чём поспорим?', 'What shall we argue about?'),
        say(
          [
            'Смысл названия',
            'Ошибка героя',
            'Лишний герой',
            'Что было дальше',
            'Кого снять в кино',
            'Замысел автора',
          ],
          ['The title', 'The big mistake', 'Who to cut', 'The sequel', 'The film cast', 'The author’s aim'],
        ),
        say(
          'По пять минут на тему. Просите подкреплять мнение эпизодом из книги.',
          'Five minutes a topic. Ask for a passage to back each opinion.',
        ),
      ),
      poll(
        say('Как вам финал?', 'How was the ending?'),
        say(
          ['Иначе и быть не могло', 'Застал врасплох', 'Оставил вопросы', 'Хочется переписать'],
          ['Just right', 'It caught me off guard', 'It left me wondering', 'I’d rewrite it'],
        ),
        say('Первое слово дайте тем, кто оказался в меньшинстве.', 'Let the minority speak first.'),
      ),
      wall(
        say('Что читаем дальше? Автор и название', 'What shall we read next? Title and author'),
        say(
          'Дайте каждому полминуты, чтобы представить свою книгу, и проголосуйте.',
          'Give everyone half a minute to pitch their book, then vote.',
        ),
        1,
      ),
      statement(
        '📖',
        say('До следующей главы!', 'Until the next chapter'),
        say('Выберем день встречи и того, кто её проведёт', 'Let’s pick a date, and someone to host'),
        say(
          'Запишите книгу и дату, пока все на месте.',
          'Write down the book and the date while everyone is still here.',
        ),
      ),
    ],
  })
