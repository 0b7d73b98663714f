import { cover, steps } from '../content-slides.ts'
import { block, fade, LIFTED, line, shape } from '../drawing.ts'
import { leaderboard, scoredBySpeed, trueOrFalse } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const verdicts = () => [
  shape('burst', [700, 40, 640, 640, 8], '#ffffff55'),
  block([800, 110, 270, 270, -10], 'accent4', 48, LIFTED),
  line([862, 256], [922, 308], '#ffffff', 34),
  line([900, 308], [1004, 178], '#ffffff', 34),
  block([940, 350, 270, 270, 9], 'accent2', 48, LIFTED),
  shape('cross', [990, 400, 170, 170, 54], '#ffffff'),
]

export const myths = (say: Say) =>
  readyMade({
    key: 'myths',
    name: say('Правда или миф?', 'Fact or myth?'),
    description: say(
      'Восемь утверждений, в которых легко ошибиться. Быстрая игра на десять минут с объяснением каждого ответа в заметках.',
      'Eight claims that are easy to get wrong. A fast ten-minute game, with every answer explained in the notes.',
    ),
    category: 'games',
    theme: 'sunny',
    occasion: 'game',
    slides: scoredBySpeed([
      cover(
        {
          title: say('Правда\nили миф?', 'Fact\nor myth?'),
          subtitle: say('Проверим то, что «все знают»', 'Testing what “everyone knows”'),
          background: fade(135, '#ffe873', '#ffc233'),
          picture: verdicts(),
          style: { size: 124 },
        },
        say(
          'На ответ — 20 секунд, скорость приносит баллы. После каждого вопроса читайте объяснение из заметок.',
          'There are 20 seconds to answer, and speed earns points. Read out the explanation after each claim.',
        ),
      ),
      trueOrFalse(
        say,
        say('Красный цвет приводит быка в ярость', 'The colour red makes bulls angry'),
        false,
        say(
          'Быки плохо различают красный. Они бросаются на движущуюся ткань любого цвета.',
          'Bulls can barely tell red from other colours. They charge at a moving cloth of any colour.',
        ),
      ),
      trueOrFalse(
        say,
        say('Акулы появились на Земле раньше динозавров', 'Sharks were around before the dinosaurs'),
        true,
        say(
          'Предки акул плавали в морях около 400 миллионов лет назад, а динозавры появились около 230 миллионов лет назад.',
          'Early sharks swam the seas some 400 million years ago. Dinosaurs appeared about 230 million years ago.',
        ),
      ),
      trueOrFalse(
        say,
        say('Для ботаника банан — это ягода', 'To a botanist, a banana is a berry'),
        true,
        say(
          'Плод банана развивается из одной завязи, он сочный и без косточки. Помидор — тоже ягода.',
          'A banana is a fleshy fruit with no stone that grows from a single ovary. A tomato is a berry too.',
        ),
      ),
      trueOrFalse(
        say,
        say('Человек использует только 10% мозга', 'We use only 10% of our brains'),
        false,
        say(
          'Томография показывает, что работают все отделы мозга, хотя и не все одновременно.',
          'Scans show that every part of the brain is used, though not all at once.',
        ),
      ),
      leaderboard(
        say('Половина пути', 'Halfway there'),
        say('Спросите, какой ответ удивил сильнее всего.', 'Ask which answer was the biggest surprise.'),
      ),
      trueOrFalse(
        say,
        say('Молния не бьёт дважды в одно место', 'Lightning never strikes the same place twice'),
        false,
        say(
          'В Останкинскую башню и другие высокие сооружения молнии попадают много раз в год.',
          'The Empire State Building and other tall structures are struck many times a year.',
        ),
      ),
      trueOrFalse(
        say,
        say(
          'Клеопатра жила ближе по времени к полёту на Луну, чем к постройке пирамиды Хеопса',
          'Cleopatra lived closer in time to the Moon landing than to the building of the Great Pyramid',
        ),
        true,
        say(
          'От постройки пирамиды до Клеопатры — около 2500 лет, от Клеопатры до высадки на Луну — около 2000.',
          'About 2,500 years separate her from the pyramid, and about 2,000 from the Moon landing.',
        ),
      ),
      trueOrFalse(
        say,
        say('Верблюд хранит в горбах воду', 'Camels store water in their humps'),
        false,
        say(
          'В горбах жир — запас энергии на время, когда нет корма.',
          'The humps hold fat, a store of energy for when food is scarce.',
        ),
      ),
      trueOrFalse(
        say,
        say('Летом Эйфелева башня выше, чем зимой', 'The Eiffel Tower is taller in summer than in winter'),
        true,
        say(
          'При нагревании железо расширяется, и башня подрастает на несколько сантиметров.',
          'Iron expands as it warms, so the tower gains some centimetres.',
        ),
      ),
      steps(
        say('Как не поверить в следующий миф', 'How not to fall for the next myth'),
        say(
          [
            ['Найдите источник', 'Кто это сказал и откуда он знает?'],
            ['Сравните', 'Что пишут независимые друг от друга специалисты?'],
            ['Усомнитесь', 'Что бы мы увидели, будь это неправдой?'],
          ],
          [
            ['Find the source', 'Who says so, and how do they know?'],
            ['Compare', 'What do independent experts say?'],
            ['Doubt it', 'What would we see if it were false?'],
          ],
        ),
        say(
          'Предложите проверить дома один «общеизвестный факт». Дальше — пьедестал.',
          'Invite everyone to check one “well-known fact” at home. The podium comes next.',
        ),
      ),
    ]),
  })
