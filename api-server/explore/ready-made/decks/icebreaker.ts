import { cover, medallions, statement } from '../content-slides.ts'
import { block, disc, fade, saying, shape } from '../drawing.ts'
import { cloud, poll, wall, wheel } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

function face([x, y]: [number, number], color: string) {
  return [
    disc([x, y], 92, color),
    disc([x, y + 8], 50, '#3d1730'),
    block([x - 56, y - 46, 112, 62], color),
    disc([x - 30, y - 22], 11, '#3d1730'),
    disc([x + 30, y - 22], 11, '#3d1730'),
  ]
}

const greetings = (say: Say) => [
  ...face([190, 590], 'accent3'),
  ...face([490, 610], 'accent4'),
  ...face([790, 590], 'accent6'),
  ...face([1090, 610], 'accent5'),
  shape('speech', [130, 370, 230, 112, -6], 'accent1', saying(say('Привет!', 'Hi!'), 40)),
  shape('speech', [1010, 390, 200, 112, 6], 'accent2', saying(say('Салют!', 'Hello!'), 40)),
]

export const icebreaker = (say: Say) =>
  readyMade({
    key: 'icebreaker',
    name: say('Давайте знакомиться', 'Let’s break the ice'),
    description: say(
      'Лёгкая разминка для нового класса, группы или команды. Десять минут, без баллов и неверных ответов.',
      'A light warm-up for a new class, group or team. Ten minutes, with no points and no wrong answers.',
    ),
    category: 'warmup',
    theme: 'candy',
    occasion: 'discussion',
    slides: [
      cover(
        {
          title: say('Давайте\nзнакомиться', 'Let’s break\nthe ice'),
          subtitle: say('Разминка на десять минут', 'A ten-minute warm-up'),
          background: fade(135, '#ffdbe8', '#e6dcff'),
          picture: greetings(say),
          place: [140, 60, 1000, 270],
          style: { align: 'center', size: 120 },
        },
        say(
          'Отвечайте вместе со всеми: так группе проще раскрыться.',
          'Answer along with everyone else: it helps the group to open up.',
        ),
      ),
      medallions(
        say('Три простых правила', 'Three simple rules'),
        [
          [
            '⚡',
            say('Не раздумывайте', 'Don’t overthink'),
            say('Первый ответ обычно самый честный', 'Your first answer is usually the most honest'),
          ],
          [
            '🤝',
            say('Ищите своих', 'Find your people'),
            say('Замечайте, кто выбрал то же, что и вы', 'Notice who chose the same as you'),
          ],
          [
            '🙂',
            say('Можно промолчать', 'Feel free to pass'),
            say('Любой вопрос разрешается пропустить', 'You can skip any question you like'),
          ],
        ],
        say('Скажите, что баллов сегодня не будет.', 'Tell everyone that there are no points today.'),
      ),
      poll(
        say('Какая у вас сегодня погода внутри?', 'What’s your inner weather today?'),
        say(
          ['☀️ Ясно', '⛅ Переменная облачность', '🌧️ Моросит', '⚡ Гроза'],
          ['☀️ Sunny', '⛅ Sunny spells', '🌧️ Drizzle', '⚡ Stormy'],
        ),
        say(
          'Если много дождя и гроз, начните помягче.',
          'If there is a lot of rain about, take things gently.',
        ),
      ),
      poll(
        say('Вы жаворонок или сова?', 'Early bird or night owl?'),
        say(
          ['Жаворонок', 'Сова', 'Зависит от дня', 'Сплю при любой возможности'],
          ['Early bird', 'Night owl', 'Depends on the day', 'I sleep whenever I can'],
        ),
        say(
          'Попросите сов и жаворонков по очереди поднять руки.',
          'Ask the owls and the early birds to raise their hands in turn.',
        ),
        { chart: 'doughnut' },
      ),
      cloud(
        say('Чем вы любите заниматься в свободное время?', 'What do you love doing in your free time?'),
        say(
          'Крупные слова — общие интересы. О самых необычных расспросите.',
          'The big words are shared interests. Ask about the most unusual ones.',
        ),
      ),
      poll(
        say('Вам подарили билет. Куда едем?', 'You’ve won a free ticket. Where to?'),
        say(
          ['К морю', 'В горы', 'В большой город', 'Домой, на диван'],
          ['The seaside', 'The mountains', 'A big city', 'Home to the sofa'],
        ),
        say(
          'Дайте каждому лагерю одну фразу, чтобы переманить остальных.',
          'Give each camp one sentence to win the others over.',
        ),
      ),
      wall(
        say(
          'Напишите факт о себе, которого здесь никто не знает',
          'Share a fact about you that nobody here knows',
        ),
        say(
          'Ответы появляются без имён. Угадывайте авторов, а признаваться или нет — решают они.',
          'Entries have no names. Guess the authors, and let them choose whether to own up.',
        ),
        1,
      ),
      wheel(
        say('Расскажите соседу…', 'Tell the person next to you about…'),
        say(
          [
            'О любимом кино',
            'О детской мечте',
            'О лучшей поездке',
            'О своём таланте',
            'О любимом блюде',
            'О недавней удаче',
          ],
          [
            'A favourite film',
            'A childhood dream',
            'Your best trip',
            'A hidden talent',
            'A favourite meal',
            'A recent win',
          ],
        ),
        say(
          'По минуте каждому в паре. Затем смените пары и крутите снова.',
          'One minute each. Then swap partners and spin again.',
        ),
      ),
      statement(
        '🔎',
        say('Найдите три сходства', 'Find three things\nin common'),
        say(
          'Две минуты в паре с тем, кого вы знаете меньше всего. Внешность не считается!',
          'Take two minutes with the person you know least. Looks don’t count!',
        ),
        say(
          'В конце попросите несколько пар назвать самое неожиданное совпадение.',
          'To finish, ask a few pairs for their most surprising match.',
        ),
      ),
    ],
  })
