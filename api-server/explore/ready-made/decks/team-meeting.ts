import { cards, cover, timeline } from '../content-slides.ts'
import { block, disc, fade, LIFTED, line } from '../drawing.ts'
import { cloud, poll, wall, wheel } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const checklist = () => [
  block([790, 110, 400, 510], '#ffffff', 28, LIFTED),
  block([910, 84, 160, 56], '#161719', 16),
  ...[220, 170, 200, 140].flatMap((width, at) => {
    const y = 220 + at * 105
    const tick = [
      line([848, y], [861, y + 13], '#ffffff', 8),
      line([856, y + 13], [881, y - 13], '#ffffff', 8),
    ]
    return [
      disc([864, y], 32, at < 3 ? 'accent4' : '#dfe1e6'),
      ...(at < 3 ? tick : []),
      block([922, y - 11, width, 22], '#c4c8d0', 11),
    ]
  }),
]

export const teamMeeting = (say: Say) =>
  readyMade({
    key: 'team-meeting',
    name: say('Планёрка за 20 минут', 'The 20-minute team meeting'),
    description: say(
      'Еженедельная встреча, на которой слышно каждого: успехи, нагрузка, препятствия и договорённости.',
      'A weekly meeting where everyone is heard: wins, workload, blockers and next steps.',
    ),
    category: 'meetings',
    theme: 'graphite',
    occasion: 'discussion',
    slides: [
      cover(
        {
          title: say('Планёрка', 'Team\nmeeting'),
          subtitle: say('Главное за 20 минут', 'What matters, in 20 minutes'),
          background: fade(135, '#ffb259', '#ff7a3d'),
          picture: checklist(),
          place: [80, 120, 690, say(260, 320)],
          style: { size: 128 },
        },
        say(
          'Все пишут одновременно, а вслух обсуждаем только то, что требует решения.',
          'Everyone writes at once, and only what needs a decision is discussed aloud.',
        ),
      ),
      timeline(
        say('Повестка', 'Agenda'),
        say(
          [
            ['3 мин', 'Успехи', 'Что получилось на прошлой неделе'],
            ['5 мин', 'Планы', 'Что главное сейчас и хватает ли сил'],
            ['8 мин', 'Препятствия', 'Где застряли и кто может помочь'],
            ['4 мин', 'Решения', 'Кто, что и к какому сроку делает'],
          ],
          [
            ['3 min', 'Wins', 'What went well last week'],
            ['5 min', 'Plans', 'What matters now, and whether we have room'],
            ['8 min', 'Blockers', 'Where we are stuck, and who can help'],
            ['4 min', 'Decisions', 'Who does what, and by when'],
          ],
        ),
        say(
          'Тему, которая касается двоих, выносите за пределы встречи.',
          'Take anything that concerns only two people out of the meeting.',
        ),
      ),
      wheel(
        say('Кто сегодня записывает решения?', 'Who takes the notes today?'),
        [],
        say(
          'Имена участников попадают на колесо сами.',
          'The wheel fills itself with the participants’ names.',
        ),
      ),
      wall(
        say('Что получилось на прошлой неделе?', 'What went well last week?'),
        say('Благодарности коллегам тоже считаются.', 'Thanks to colleagues count too.'),
        2,
      ),
      cloud(
        say('Что для команды главное на этой неделе?', 'What is the team’s top priority this week?'),
        say(
          'Одно-два слова. Если ответы сильно расходятся, договоритесь о приоритете сейчас.',
          'A word or two. If the answers differ widely, agree on the priority now.',
        ),
        1,
      ),
      poll(
        say('Как у вас с нагрузкой?', 'How is your workload?'),
        say(
          ['Могу взять ещё', 'В самый раз', 'На пределе', 'Нужна помощь'],
          ['I can take more', 'About right', 'At my limit', 'I need help'],
        ),
        say(
          'Сведите тех, у кого есть время, с теми, кому нужна помощь.',
          'Pair those who have room with those who need help.',
        ),
      ),
      wall(
        say('Что вас тормозит и чья помощь нужна?', 'What is blocking you, and whose help do you need?'),
        say(
          'Ответы идут без имён, поэтому попросите подписаться. Каждому препятствию найдите ответственного.',
          'Entries have no names, so ask people to sign them. Find an owner for each blocker.',
        ),
      ),
      cards(
        say('Договорённость — это три ответа', 'An agreement has three parts'),
        [
          [
            say('Кто?', 'Who?'),
            say('Один человек', 'One person'),
            say('Помогать могут многие, но отвечает кто-то один', 'Many can help, but only one owns it'),
          ],
          [
            say('Что?', 'What?'),
            say('Ясный результат', 'A clear result'),
            say('Не «подумать о плане», а «прислать план»', 'Not “think about a plan” but “send the plan”'),
          ],
          [
            say('Когда?', 'When?'),
            say('Точный день', 'A set day'),
            say('Не «на днях», а «в четверг до обеда»', 'Not “soon” but “by noon on Thursday”'),
          ],
        ],
        say(
          'Пусть тот, кто вёл записи, прочитает решения вслух.',
          'Have the note-taker read the decisions aloud.',
        ),
      ),
      poll(
        say('Встреча стоила потраченного времени?', 'Was this meeting worth the time?'),
        say(['Да', 'Отчасти', 'Хватило бы письма'], ['Yes', 'Partly', 'It could have been an email']),
        say(
          'Если побеждает письмо, измените формат или встречайтесь реже.',
          'If the email wins, change the format or meet less often.',
        ),
        { chart: 'doughnut' },
      ),
    ],
  })
