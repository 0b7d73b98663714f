import { cover, statement, table, timeline } from '../content-slides.ts'
import { block, disc, fade, LIFTED, saying } from '../drawing.ts'
import { cloud, poll, wall } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const stickyNotes = (say: Say) => [
  block([130, 370, 310, 280, -5], '#ffd95e', 8, {
    ...LIFTED,
    ...saying(say('Что\nудалось?', 'What\nworked?'), 46),
  }),
  block([485, 350, 310, 280, 3], '#ffa9b8', 8, {
    ...LIFTED,
    ...saying(say('Что\nмешало?', 'What\ndidn’t?'), 46),
  }),
  block([840, 375, 310, 280, -3], '#9fd4f5', 8, {
    ...LIFTED,
    ...saying(say('Что\nизменим?', 'What\nnext?'), 46),
  }),
  disc([275, 396], 13, 'accent2'),
  disc([646, 376], 13, 'accent4'),
  disc([989, 401], 13, 'accent5'),
]

export const retrospective = (say: Say) =>
  readyMade({
    key: 'retrospective',
    name: say('Ретроспектива команды', 'Team retrospective'),
    description: say(
      'Разговор о том, что удалось, что мешало и что изменить. Сорок пять минут, ответы анонимны.',
      'Talk through what worked, what got in the way and what to change. Forty-five minutes, with anonymous answers.',
    ),
    category: 'work',
    theme: 'mint',
    occasion: 'feedback',
    slides: [
      cover(
        {
          title: say('Ретроспектива', 'Retrospective'),
          subtitle: say('Оглянемся, чтобы двигаться дальше', 'A look back, to move forward'),
          background: fade(160, '#e0f8ec', '#9fe3c8'),
          picture: stickyNotes(say),
          place: [80, 60, 1120, 160],
          style: { align: 'center', size: 124 },
        },
        say(
          'Назовите период, который обсуждаете: спринт, проект или четверть.',
          'Say which period you are discussing: a sprint, a project or a term.',
        ),
      ),
      statement(
        '🧭',
        say('Ищем причины,\nа не виноватых', 'Look for causes,\nnot culprits'),
        say(
          'Считаем, что каждый сделал всё, что мог, с теми знаниями и временем, которые у него были',
          'We assume that everyone did their best with the knowledge and the time they had',
        ),
        say('Напомните, что имена не записываются.', 'Remind the team that no names are recorded.'),
      ),
      timeline(
        say('План на 45 минут', 'The next 45 minutes'),
        say(
          [
            ['5 мин', 'Настроимся', 'С каким чувством мы пришли'],
            ['15 мин', 'Вспомним', 'Что помогало и что мешало'],
            ['15 мин', 'Разберёмся', 'Почему так получилось'],
            ['10 мин', 'Решим', 'Что изменим и кто за это возьмётся'],
          ],
          [
            ['5 min', 'Check in', 'How we feel coming in'],
            ['15 min', 'Recall', 'What helped and what held us back'],
            ['15 min', 'Dig in', 'Why it turned out that way'],
            ['10 min', 'Decide', 'What we will change, and who takes it on'],
          ],
        ),
        say('Попросите кого-нибудь следить за временем.', 'Ask someone to keep time.'),
      ),
      cloud(
        say('Опишите этот период одним словом', 'Describe this stretch of work in one word'),
        say(
          'Обратите внимание на слова, которые противоречат друг другу.',
          'Look for words that contradict each other.',
        ),
        1,
      ),
      wall(
        say('Что удалось и что стоит сохранить?', 'What went well and is worth keeping?'),
        say('Три минуты пишем молча, потом читаем.', 'Write in silence for three minutes, then read.'),
      ),
      wall(
        say('Что мешало работать?', 'What got in the way?'),
        say(
          'Просите описывать события, а не людей. Похожие ответы обсуждайте вместе.',
          'Ask for events, not people. Discuss similar entries together.',
        ),
      ),
      poll(
        say('Что улучшим в первую очередь?', 'What should we improve first?'),
        say(
          ['Планирование', 'Общение', 'Качество', 'Нагрузку', 'Инструменты', 'Ясность целей'],
          ['Planning', 'Communication', 'Quality', 'Workload', 'Tools', 'Clarity of goals'],
        ),
        say(
          'Возьмите тему-победителя и спрашивайте «почему?», пока не дойдёте до причины.',
          'Take the winning topic and keep asking “why?” until you reach a cause.',
        ),
      ),
      table(
        say('От пожелания к действию', 'From a wish to an action'),
        say(
          [
            ['Пожелание', 'Действие'],
            ['Больше общаться', 'Созваниваться на 10 минут каждое утро'],
            ['Лучше планировать', 'Делить задачи, которые длиннее двух дней'],
            ['Меньше отвлекаться', 'Не назначать встреч по средам'],
          ],
          [
            ['A wish', 'An action'],
            ['Talk more', 'Hold a ten-minute call every morning'],
            ['Plan better', 'Split any task longer than two days'],
            ['Focus more', 'Keep Wednesdays free of meetings'],
          ],
        ),
        [2, 3.4],
        say(
          'Хорошее действие можно проверить: оно либо сделано, либо нет.',
          'A good action can be checked: either it happened or it did not.',
        ),
      ),
      wall(
        say('Какое одно действие вы предлагаете?', 'What one action do you propose?'),
        say(
          'Выберите не больше трёх. У каждого должны быть ответственный и срок.',
          'Choose three at most, each with an owner and a date.',
        ),
        1,
      ),
      poll(
        say('Верите, что мы это сделаем?', 'How confident are you that we’ll do it?'),
        say(
          ['Да, точно', 'Скорее да', 'Сомневаюсь', 'Нет'],
          ['Certain', 'Fairly sure', 'Doubtful', 'Not at all'],
        ),
        say(
          'Если сомнений много, уменьшите шаг. Следующую встречу начните с проверки этих решений.',
          'If there is much doubt, make the step smaller. Open the next retrospective by reviewing these actions.',
        ),
        { chart: 'doughnut' },
      ),
    ],
  })
