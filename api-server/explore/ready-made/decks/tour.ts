import { cards, cover, statement } from '../content-slides.ts'
import { block, disc, fade, LIFTED, outlined, shape } from '../drawing.ts'
import { AROUND_MARS, PLANETS } from '../planets.ts'
import {
  choice,
  cloud,
  joining,
  leaderboard,
  match,
  number,
  open,
  order,
  pin,
  poll,
  scale,
  scoredBySpeed,
  trueOrFalse,
  wall,
  wheel,
} from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const PHONE_KEYS = [
  ['triangle', 'accent1'],
  ['diamond', 'accent2'],
  ['circle', 'accent3'],
  ['rectangle', 'accent4'],
] as const

const phoneAndBars = () => [
  disc([1040, 370], 330, '#ffffff14'),
  ...[150, 280, 210].map((height, at) =>
    block([1060 + at * 62, 600 - height, 48, height], `accent${[6, 3, 2][at]}`, 12),
  ),
  block([760, 110, 270, 510], '#15123a', 42, { ...LIFTED, ...outlined('#ffffff', 8) }),
  block([855, 134, 80, 12], '#ffffff66', 6),
  ...PHONE_KEYS.flatMap(([mark, color], at) => [
    block([786, 176 + at * 106, 218, 92], color, 18),
    shape(mark, [871, 198 + at * 106, 48, 48], mark === 'circle' ? '#15123a' : '#ffffff'),
  ]),
  shape('star', [1092, 170, 110, 105, 12], 'highlight'),
]

export const tour = (say: Say) =>
  readyMade({
    key: 'tour',
    name: say('Знакомство с Рострой', 'Meet Rostra'),
    description: say(
      'Пятнадцать типов слайдов в одной короткой игре. Запустите её с классом или откройте на своём телефоне.',
      'Fifteen types of slide in one short game. Run it with a class, or try it on your own phone.',
    ),
    category: 'education',
    theme: 'indigo',
    occasion: 'game',
    slides: scoredBySpeed([
      cover(
        {
          title: say('Ростра\nза 5 минут', 'Rostra in\n5 minutes'),
          subtitle: say('Доставайте телефоны:\nсегодня можно', 'Phones out:\ntoday it’s allowed'),
          background: fade(135, '#5b3df0', '#241a7a'),
          picture: phoneAndBars(),
        },
        say(
          'Листайте стрелкой вправо или пробелом. Заметки не попадают на телефоны и в окно для проектора.',
          'Move on with the right arrow or the space bar. Notes never reach the phones or the projector window.',
        ),
      ),
      joining(
        say('Заходите в игру!', 'Come and play!'),
        say(
          'Слайд с QR-кодом. Участникам не нужны ни приложение, ни регистрация.',
          'A QR code slide. Participants need no app and no account.',
        ),
      ),
      cards(
        say('Как играем', 'How to play'),
        [
          [
            '👀',
            say('Смотрите', 'Look up'),
            say(
              'Вопрос появится на большом экране и у вас в телефоне',
              'The question is on the big screen and on your phone',
            ),
          ],
          [
            '👆',
            say('Отвечайте', 'Tap'),
            say('Выбирайте ответ или вводите свой', 'Pick an answer or type in your own'),
          ],
          [
            '🏆',
            say('Побеждайте', 'Win'),
            say(
              'Чем быстрее верный ответ, тем больше баллов',
              'The faster your right answer, the more points it earns',
            ),
          ],
        ],
        say(
          'Обычный слайд. На нём могут быть текст, фигуры, картинки, таблицы и диаграммы.',
          'A content slide. It can hold text, shapes, pictures, tables and charts.',
        ),
      ),
      poll(
        say('Какую суперсилу выберете?', 'Which superpower would you pick?'),
        say(
          ['Летать', 'Читать мысли', 'Останавливать время', 'Всегда высыпаться'],
          ['Flying', 'Reading minds', 'Stopping time', 'Never feeling sleepy'],
        ),
        say(
          'Опрос: верного ответа нет, а результаты растут на глазах.',
          'A poll: there is no right answer, and the results grow as you watch.',
        ),
      ),
      cloud(
        say('Ваше настроение одним словом', 'Your mood in one word'),
        say(
          'Облако слов: чем чаще слово, тем оно крупнее.',
          'A word cloud: the more often a word is sent, the bigger it gets.',
        ),
        1,
      ),
      choice(
        say('Сколько сердец у осьминога?', 'How many hearts does an octopus have?'),
        say(['Одно', 'Два', '✓ Три', 'Восемь'], ['One', 'Two', '✓ Three', 'Eight']),
        say(
          'Выбор ответа. Два сердца гонят кровь через жабры, а третье — по всему телу.',
          'Multiple choice. Two hearts pump blood through the gills, and the third round the body.',
        ),
      ),
      trueOrFalse(
        say,
        say('Под мехом у белого медведя чёрная кожа', 'Under its white fur, a polar bear has black skin'),
        true,
        say(
          'Верно или неверно. Кожа и правда чёрная, а шерстинки бесцветные: белыми они только кажутся.',
          'True or false. The skin really is black, and the hairs are colourless: they only look white.',
        ),
      ),
      match(
        say('Кто где живёт?', 'Who lives where?'),
        say(
          [
            ['Пчела', 'Улей'],
            ['Медведь', 'Берлога'],
            ['Бобр', 'Хатка'],
            ['Белка', 'Дупло'],
          ],
          [
            ['Bee', 'Hive'],
            ['Bear', 'Den'],
            ['Beaver', 'Lodge'],
            ['Rabbit', 'Warren'],
          ],
        ),
        say(
          'Сопоставление: баллы даются за каждую верную пару.',
          'Matching: each right pair earns its share of the points.',
        ),
      ),
      order(
        say('Расставьте от лёгкого к тяжёлому', 'Put these in order, lightest first'),
        say(['Колибри', 'Кошка', 'Слон', 'Синий кит'], ['Hummingbird', 'Cat', 'Elephant', 'Blue whale']),
        say(
          'Правильный порядок: засчитывается только вся цепочка. Колибри весит граммы, а синий кит — до ста с лишним тонн.',
          'Correct order: only the whole sequence counts. A hummingbird weighs a few grams; a blue whale can top a hundred tonnes.',
        ),
      ),
      open(
        say('Зимой и летом одним цветом. Что это?', 'What has hands and a face, but no arms or legs?'),
        say(
          ['Ёлка', 'Ель', 'Ёлочка', 'Сосна', 'Ели', 'Ёлки', 'Это ёлка'],
          ['A clock', 'Clock', 'The clock', 'Clocks', 'A watch', 'Watch', "It's a clock"],
        ),
        say(
          'Открытый вопрос. Регистр, пробелы и буква «ё» на проверку не влияют. Сосна тоже засчитывается.',
          'An open question. Capitals and spaces make no difference, and a watch counts too.',
        ),
      ),
      number(
        say(
          'Сколько минут свет летит от Солнца до Земли?',
          'How many minutes does sunlight take to reach us?',
        ),
        say('8,3', '8.3'),
        say('0,5', '0.5'),
        say('мин', 'min'),
        say(
          'Числовой ответ: засчитывается всё, что попало в погрешность. Свету нужно около 8 минут 20 секунд.',
          'A number: anything within the tolerance counts. Light needs about 8 minutes 20 seconds.',
        ),
      ),
      pin(
        say('Где здесь Марс?', 'Which one is Mars?'),
        PLANETS,
        say(
          'Слева Солнце, справа от него восемь планет по порядку',
          'The Sun on the left, then the eight planets in order',
        ),
        AROUND_MARS,
        say(
          'Метка на картинке: подойдёт любая карта или схема. Марс — четвёртая планета от Солнца.',
          'A pin on a picture: any map or diagram will do. Mars is the fourth planet from the Sun.',
        ),
      ),
      leaderboard(
        say('Кто впереди?', 'Who’s in the lead?'),
        say(
          'Рейтинг можно поставить после любого вопроса. Своё место каждый видит на телефоне.',
          'A leaderboard can follow any question. Everyone sees their own place on their phone.',
        ),
      ),
      wheel(
        say('Чем наградим лидера?', 'How shall we cheer the leader?'),
        say(
          ['Аплодисменты', 'Барабанная дробь', 'Волна по рядам', 'Дружное «ура!»', 'Низкий поклон'],
          ['Applause', 'A drum roll', 'A stadium wave', 'Three cheers', 'A deep bow'],
        ),
        say(
          'Колесо: крутите и выполняйте все вместе. В него можно добавить и имена участников.',
          'A spinner wheel: spin it, and do what it says together. It can hold the participants’ names too.',
        ),
      ),
      scale(
        say('Как вам игра?', 'How was the game?'),
        say(['Было весело', 'Было трудно'], ['It was fun', 'It was hard']),
        say(['Совсем нет', 'Ещё как'], ['Not at all', 'Very']),
        say(
          'Шкала оценок: видны и средние, и разброс.',
          'A rating scale shows averages and how opinions spread.',
        ),
      ),
      wall(
        say('О чём сделаем следующую викторину?', 'What should our next quiz be about?'),
        say('Стена ответов: сообщения появляются без имён.', 'A text wall: entries appear without names.'),
        1,
      ),
      statement(
        '🎉',
        say('Теперь ваша очередь', 'Now it’s your turn'),
        say(
          'Вы попробовали пятнадцать типов слайдов.\nСоберите из них свою игру!',
          'You have tried fifteen types of slide.\nGo and build a game of your own!',
        ),
        say(
          'Остался пьедестал: листайте дальше, чтобы наградить победителей.',
          'Only the podium is left: move on to crown the winners.',
        ),
      ),
    ]),
  })
