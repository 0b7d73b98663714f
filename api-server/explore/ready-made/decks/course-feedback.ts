import { cover, medallions, statement } from '../content-slides.ts'
import { block, fade, repeat, shape } from '../drawing.ts'
import { cloud, poll, wall } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const rating = () => [
  shape('wedge', [330, 280, 90, 80], '#ffffff'),
  block([230, 90, 820, 210], '#ffffff', 48),
  ...repeat(5, (at) => shape('star', [285 + at * 146, 130, 126, 120], at < 4 ? '#f7a928' : '#dcdde8')),
]

export const courseFeedback = (say: Say) =>
  readyMade({
    key: 'course-feedback',
    name: say('Отзыв о курсе', 'Course feedback'),
    description: say(
      'Анонимный опрос на пять минут: польза, темп, понятность и что изменить. Проведите его на занятии или отправьте ссылкой.',
      'An anonymous five-minute survey on value, pace, clarity and what to change. Run it in class or send it as a link.',
    ),
    category: 'surveys',
    theme: 'daylight',
    occasion: 'feedback',
    slides: [
      cover(
        {
          title: say('Как вам курс?', 'How was the course?'),
          subtitle: say('Анонимный опрос на пять минут', 'An anonymous five-minute survey'),
          background: fade(135, '#0f8a8a', '#0b5c72'),
          picture: rating(),
          place: [60, 380, 1160, 150],
          style: { align: 'center', size: say(124, 102) },
        },
        say(
          'Чтобы чужие ответы не влияли на мнение, скройте результаты или дайте каждому пройти опрос в своём темпе.',
          'So that nobody is swayed by the others, hide the results or let everyone go at their own pace.',
        ),
      ),
      medallions(
        say('Прежде чем начать', 'Before you start'),
        [
          [
            '🔒',
            say('Без имён', 'No names'),
            say('Мы не записываем, кто как ответил', 'We don’t record who said what'),
          ],
          [
            '💬',
            say('Честно', 'Be honest'),
            say('Критика помогает не меньше похвалы', 'Criticism helps just as much as praise'),
          ],
          [
            '🎯',
            say('Конкретно', 'Be specific'),
            say('Один пример полезнее общих слов', 'One example says more than a general remark'),
          ],
        ],
        say('Расскажите, как будете использовать ответы.', 'Explain how you will use the answers.'),
      ),
      poll(
        say('Насколько полезным оказался курс?', 'How useful was the course?'),
        say(
          ['Очень полезным', 'Скорее полезным', 'Скорее бесполезным', 'Бесполезным'],
          ['Very useful', 'Fairly useful', 'Not very useful', 'Not at all useful'],
        ),
        say(
          'Сохраняйте формулировку, чтобы сравнивать группы между собой.',
          'Keep the wording the same, so that you can compare groups.',
        ),
      ),
      poll(
        say('Каким был темп?', 'How was the pace?'),
        say(['Слишком медленным', 'В самый раз', 'Слишком быстрым'], ['Too slow', 'About right', 'Too fast']),
        say(
          'Если много голосов с обеих сторон, нужны задания разного уровня.',
          'Many votes at both ends call for tasks at different levels.',
        ),
        { chart: 'doughnut' },
      ),
      poll(
        say('Как часто объяснения были понятны?', 'How often were the explanations clear?'),
        say(['Почти всегда', 'Часто', 'Иногда', 'Редко'], ['Almost always', 'Often', 'Sometimes', 'Rarely']),
        say(
          'Какие темы давались труднее, покажет открытый вопрос дальше.',
          'A later question shows which topics were hardest.',
        ),
      ),
      poll(
        say('Что помогало учиться? Можно выбрать несколько', 'What helped you learn? Pick all that apply'),
        say(
          ['Объяснения', 'Практика', 'Обсуждения', 'Материалы', 'Домашние задания', 'Разбор ошибок'],
          ['Explanations', 'Practice', 'Discussions', 'Course materials', 'Homework', 'Feedback on my work'],
        ),
        say(
          'Сравните с тем, на что уходило больше всего времени.',
          'Compare this with where most of the time went.',
        ),
        { multiple: true },
      ),
      cloud(
        say('Какая тема запомнилась больше всего?', 'Which topic stayed with you most?'),
        say(
          'Заметьте и те темы, которых в облаке нет.',
          'Notice which topics are missing from the cloud, too.',
        ),
        2,
      ),
      wall(
        say(
          'Что осталось непонятным и что стоит изменить?',
          'What is still unclear, and what would you change?',
        ),
        say(
          'Не спорьте с ответами: поблагодарите и запишите.',
          'Don’t argue with the answers: say thank you and take note.',
        ),
      ),
      poll(
        say('Посоветуете курс знакомым?', 'Would you recommend the course?'),
        say(['Да', 'Скорее да', 'Скорее нет', 'Нет'], ['Yes', 'Probably', 'Probably not', 'No']),
        say(
          'Итоговая оценка идёт последней, когда курс уже вспомнили в подробностях.',
          'The overall verdict comes last, once the details are fresh in mind.',
        ),
        { chart: 'doughnut' },
      ),
      statement(
        '🌱',
        say('Спасибо!', 'Thank you!'),
        say(
          'Ваши ответы помогут сделать курс лучше для тех, кто придёт после вас',
          'Your answers will make the course better for those who come after you',
        ),
        say(
          'Позже расскажите группе, что изменили по её отзывам.',
          'Later, tell the group what you changed because of them.',
        ),
      ),
    ],
  })
