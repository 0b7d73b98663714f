import { cover, medallions } from '../content-slides.ts'
import { block, disc, fade, shape, specks } from '../drawing.ts'
import {
  choice,
  cloud,
  leaderboard,
  match,
  open,
  order,
  scoredBySpeed,
  trueOrFalse,
  wall,
  wheel,
} from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const BAUBLES: [number, number][] = [
  [985, 255],
  [1035, 300],
  [940, 385],
  [1010, 420],
  [1085, 400],
  [880, 545],
  [965, 520],
  [1050, 555],
  [1125, 540],
]

const treeInSnow = () => [
  ...specks(60, '#ffffff70'),
  shape('circle', [-200, 630, 1000, 300], '#e6eeff'),
  shape('circle', [500, 600, 1000, 340], '#ffffff'),
  block([975, 580, 50, 70], '#6b4226', 6),
  shape('triangle', [790, 320, 420, 270], '#0f7a4d'),
  shape('triangle', [840, 220, 320, 230], '#14935c'),
  shape('triangle', [890, 130, 220, 190], '#1fae6f'),
  ...BAUBLES.map((spot, at) => disc(spot, 16, at % 2 === 0 ? 'highlight' : '#ffffff')),
  shape('star', [948, 56, 104, 100], 'highlight'),
]

export const newYear = (say: Say) =>
  readyMade({
    key: 'new-year',
    name: say('Новогодняя викторина', 'New Year quiz'),
    description: say(
      'Игра у ёлки на Новый год для класса, семьи или коллег: традиции разных стран, зимние сказки, фанты и пожелания.',
      'A party game for a class, a family or an office: customs from around the world, winter tales, forfeits and wishes.',
    ),
    category: 'holidays',
    theme: 'indigo',
    occasion: 'game',
    slides: scoredBySpeed([
      cover(
        {
          title: say('Новогодняя\nвикторина', 'New Year\nquiz'),
          subtitle: say('Традиции, сказки и немного чудес', 'Customs, stories and a little magic'),
          background: fade(160, '#c21f3f', '#6e0f2e'),
          picture: treeInSnow(),
          place: [80, 120, 720, 300],
          style: { font: 'pt-serif', size: 116 },
        },
        say(
          'Приготовьте небольшие призы для тройки победителей.',
          'Have small prizes ready for the top three.',
        ),
      ),
      cloud(
        say('Без чего не бывает Нового года?', 'It wouldn’t be New Year without…'),
        say('Разминка без баллов.', 'A warm-up, with no points.'),
      ),
      choice(
        say(
          'Что съедают испанцы под бой часов в новогоднюю ночь?',
          'What do people in Spain eat as the clock strikes midnight?',
        ),
        say(
          ['12 оливок', '✓ 12 виноградин', '12 орехов', '12 долек мандарина'],
          ['12 olives', '✓ 12 grapes', '12 almonds', '12 orange segments'],
        ),
        say(
          'По виноградине на каждый удар — на удачу в каждом месяце.',
          'One grape for each chime, to bring luck in each month.',
        ),
      ),
      choice(
        say('Кто повелел праздновать Новый год в России 1 января?', 'Which poet gave us “Auld Lang Syne”?'),
        say(
          ['Иван Грозный', 'Екатерина II', 'Николай I', '✓ Пётр I'],
          ['Walter Scott', 'Lord Byron', 'William Blake', '✓ Robert Burns'],
        ),
        say(
          'По указу Петра I так встретили 1700 год. До этого год начинался 1 сентября.',
          'Burns wrote it down in 1788, drawing on an old Scottish song.',
        ),
      ),
      match(
        say('Кто где приносит подарки?', 'Who brings the presents where?'),
        say(
          [
            ['Пер-Ноэль', 'Франция'],
            ['Йоулупукки', 'Финляндия'],
            ['Баббо Натале', 'Италия'],
            ['Синтерклаас', 'Нидерланды'],
          ],
          [
            ['Père Noël', 'France'],
            ['Joulupukki', 'Finland'],
            ['Babbo Natale', 'Italy'],
            ['Sinterklaas', 'The Netherlands'],
          ],
        ),
        say('Имя Йоулупукки переводится как «рождественский козёл».', 'Joulupukki means “Yule goat”.'),
      ),
      leaderboard(
        say('Кто ближе всех к подарку?', 'Who’s closest to the prize?'),
        say('Впереди ещё три вопроса.', 'There are three questions to go.'),
      ),
      medallions(
        say('Как празднуют в других странах', 'Meanwhile, around the world'),
        [
          [
            '🔔',
            say('Япония', 'Japan'),
            say('Колокола буддийских храмов бьют 108 раз', 'The bells of Buddhist temples ring 108 times'),
          ],
          [
            '🌊',
            say('Бразилия', 'Brazil'),
            say(
              'Надевают белое и прыгают через семь волн',
              'People dress in white and jump over seven waves',
            ),
          ],
          [
            '🧳',
            say('Колумбия', 'Colombia'),
            say(
              'Обегают квартал с чемоданом — к путешествиям',
              'A run round the block with a suitcase brings a year of travel',
            ),
          ],
        ],
        say(
          'Спросите, какие традиции есть в семьях участников.',
          'Ask what customs the players’ own families have.',
        ),
      ),
      order(
        say(
          'В каком порядке эти города встречают Новый год?',
          'In what order do these cities reach midnight?',
        ),
        say(['Сидней', 'Токио', 'Москва', 'Нью-Йорк'], ['Sydney', 'Tokyo', 'London', 'New York']),
        say(
          'Полночь движется с востока на запад. В Нью-Йорк она приходит на 16 часов позже, чем в Сидней.',
          'Midnight travels from east to west. It reaches New York 16 hours after Sydney.',
        ),
      ),
      trueOrFalse(
        say,
        say('У обычной снежинки восемь лучей', 'A typical snowflake has eight arms'),
        false,
        say(
          'Лучей шесть: молекулы воды во льду складываются в шестиугольники.',
          'It has six: water molecules in ice join up in hexagons.',
        ),
      ),
      open(
        say(
          'Как звали девочку, которая спасла Кая от Снежной королевы?',
          'Which Dickens miser is visited by the Ghost of Christmas Past?',
        ),
        say(
          ['Герда', 'Гердой', 'Девочка Герда'],
          ['Scrooge', 'Ebenezer Scrooge', 'Ebenezer', 'Mr Scrooge', 'Mr. Scrooge', 'Ebeneezer Scrooge'],
        ),
        say('Герда — героиня сказки Ханса Кристиана Андерсена.', 'Ebenezer Scrooge, in “A Christmas Carol”.'),
      ),
      wheel(
        say('Новогодний фант для всех', 'A forfeit for everyone'),
        say(
          ['Спеть куплет', 'Замереть', 'Пробить 12 раз', 'Станцевать', 'Крикнуть «ура!»'],
          ['Sing a chorus', 'Freeze!', 'Be Big Ben', 'Do a twirl', 'Give a cheer'],
        ),
        say(
          'Выполняйте все вместе. Крутить можно несколько раз.',
          'Do it all together. Spin as often as you like.',
        ),
      ),
      wall(
        say('Что пожелаем друг другу в новом году?', 'What do you wish us all for the new year?'),
        say(
          'Прочитайте пожелания вслух и переходите к награждению.',
          'Read the wishes aloud, then move on to the podium.',
        ),
        2,
      ),
    ]),
  })
