import { cards, cover, illustrated, statement } from '../content-slides.ts'
import { block, CENTRED, disc, fade, grouped, line, orbit, repeat, saying, shape, text } from '../drawing.ts'
import { cloud, wall, wheel } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const BULB: [number, number] = [990, 310]

const lightBulb = () => [
  ...repeat(7, (at) => line(orbit(BULB, 190, at * 36 - 108), orbit(BULB, 250, at * 36 - 108), '#ffe27a', 14)),
  shape('trapezoid', [895, 400, 190, 120, 180], '#ffc93d'),
  disc(BULB, 150, fade(180, '#fff6c4', '#ffc93d', '#ffc93d')),
  shape('star', [925, 240, 130, 124], '#ffffff'),
  ...repeat(3, (at) => block([930 + at * 12, 528 + at * 32, 120 - at * 24, 24], '#ffffff', 12)),
]

const priorities = (say: Say) => [
  block([710, 180, 240, 205], 'accent4', 16, saying(say('Делаем\nсейчас', 'Do it\nnow'), 32)),
  block([960, 180, 240, 205], 'accent1', 16, saying(say('Планируем', 'Plan it'), 32)),
  block([710, 395, 240, 205], '#ffffff26', 16, saying(say('Если будет\nвремя', 'If there’s\ntime'), 32)),
  block([960, 395, 240, 205], '#ffffff26', 16, saying(say('Не делаем', 'Drop it'), 32)),
  text(say('Усилия →', 'Effort →'), [710, 608, 490, 40], { ...CENTRED, size: 26 }),
  text(say('Польза →', 'Impact →'), [530, 370, 300, 40, -90], { ...CENTRED, size: 26 }),
]

export const brainstorm = (say: Say) =>
  readyMade({
    key: 'brainstorm',
    name: say('Мозговой штурм', 'Brainstorm'),
    description: say(
      'Как сделать место, где мы учимся или работаем, лучше? Разминка, три раунда идей и выбор первого шага за полчаса.',
      'How could the place where we study or work be better? A warm-up, three rounds of ideas and a first step, in half an hour.',
    ),
    category: 'brainstorming',
    theme: 'sunset',
    occasion: 'discussion',
    slides: [
      cover(
        {
          title: say('Мозговой\nштурм', 'Let’s\nbrainstorm'),
          subtitle: say('От сотни идей к первому шагу', 'From a hundred ideas to a first step'),
          background: fade(135, '#6a1b9a', '#d42a62'),
          picture: lightBulb(),
          style: { size: say(116, 108) },
        },
        say(
          'Тема уже задана, но эти же раунды подойдут для любой другой.',
          'A topic is provided, but the same rounds work for any other.',
        ),
      ),
      cards(
        say('Правила штурма', 'The ground rules'),
        [
          [
            '🚀',
            say('Больше идей', 'Go for quantity'),
            say('Смелые и странные тоже нужны', 'Bold and odd ideas are welcome too'),
          ],
          [
            '🤐',
            say('Без критики', 'Hold the criticism'),
            say('Оценивать будем позже, в самом конце', 'Judging comes later, at the very end'),
          ],
          [
            '🧩',
            say('«Да, и ещё…»', '“Yes, and…”'),
            say('Подхватывайте и развивайте чужие мысли', 'Pick up other people’s ideas and build on them'),
          ],
        ],
        say('Мягко останавливайте любое «это не сработает».', 'Gently stop any “that won’t work”.'),
      ),
      cloud(
        say('Разминка: чем может стать скрепка?', 'Warm-up: what could a paper clip be used for?'),
        say(
          'Одна минута. Похвалите самый неожиданный ответ.',
          'One minute. Praise the most unexpected answer.',
        ),
        5,
      ),
      statement(
        '💡',
        say(
          'Что сделать, чтобы сюда хотелось приходить?',
          'How might we make this a place we love coming to?',
        ),
        say(
          'Подумайте о пространстве, расписании, привычках и людях',
          'Think about the space, the timetable, our habits and each other',
        ),
        say('Дайте минуту подумать молча.', 'Allow a minute of silent thought.'),
      ),
      wall(
        say(
          'Раунд 1. Что можно улучшить? Пишите всё подряд',
          'Round 1. What could be better? Write anything',
        ),
        say('Четыре минуты. Одна идея — одно сообщение.', 'Four minutes, one idea to an entry.'),
        10,
      ),
      wall(
        say(
          'Раунд 2. Наоборот: как сделать это место невыносимым?',
          'Round 2. Flip it: how could we make this place unbearable?',
        ),
        say(
          'Затем переверните каждый вредный совет: получится полезный.',
          'Then turn each terrible idea round to get a useful one.',
        ),
        5,
      ),
      wheel(
        say('Меняем условия: а если…', 'Change the rules: what if…'),
        say(
          [
            'Денег нет совсем',
            'Есть миллиард',
            'Есть только день',
            'Решают дети',
            'Нет интернета',
            'Всё это — игра',
          ],
          [
            'We had no money',
            'We had a billion',
            'We had one day',
            'Children decided',
            'We were offline',
            'It were all a game',
          ],
        ),
        say(
          'Выпавшее условие действует весь третий раунд.',
          'The result applies to the whole of round three.',
        ),
      ),
      wall(
        say(
          'Раунд 3. Какие идеи подсказывает новое условие?',
          'Round 3. What ideas does the new rule give you?',
        ),
        say(
          'Три минуты. Можно развивать идеи прошлых раундов.',
          'Three minutes. Building on earlier ideas is welcome.',
        ),
        5,
      ),
      illustrated(
        say('Теперь выбираем', 'Now we choose'),
        say(
          ['Сколько пользы принесёт идея?', 'Сколько сил она потребует?', 'Начинаем с полезного и простого'],
          [
            'How much good would the idea do?',
            'How much work would it take?',
            'Start with what is useful and easy',
          ],
        ),
        grouped(priorities(say)),
        say(
          'Разложите по клеткам пять–семь идей, которые запомнились.',
          'Place five to seven memorable ideas in the grid.',
        ),
      ),
      cloud(
        say(
          'С какой идеи начнём? Назовите её в двух словах',
          'Which idea do we start with? Name it in two words',
        ),
        say(
          'Заранее договоритесь о коротких названиях, чтобы голоса сложились.',
          'Agree on short names first, so that the votes add up.',
        ),
        1,
      ),
      wall(
        say(
          'Какой первый шаг вы готовы сделать на этой неделе?',
          'What first step could you take this week?',
        ),
        say(
          'Попросите подписаться и назначьте день, когда сверите результаты.',
          'Ask people to sign their entries, and set a day to check in.',
        ),
        1,
      ),
    ],
  })
