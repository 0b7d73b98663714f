import { chart, cover, medallions, titled } from '../content-slides.ts'
import { block, CENTRED, disc, fade, orbit, outlined, saying, shape, specks, text } from '../drawing.ts'
import { choice, cloud, match, open, order, trueOrFalse, wall } from '../questions.ts'
import { readyMade } from '../ready-made.ts'
import type { Say } from '../wording.ts'

const SUN = fade(135, '#ffe27a', '#ff8a2b')
const EARTH = fade(135, '#6fe0c0', '#1f66e0')
const JUPITER = fade(170, '#f3dcb8', '#c98a52', '#f3dcb8', '#b5683c', '#e8c79c', '#8f5433')
const SATURN = fade(160, '#f8e6ae', '#c99a4b')
const CENTRE: [number, number] = [1190, 620]

const saturn = ([x, y]: [number, number], radius: number) => [
  disc([x, y], radius, SATURN),
  shape('circle', [x - radius * 1.7, y - radius * 0.07, radius * 3.4, radius * 0.14, -24], '#fff3cf'),
]

const orbits = () => [
  ...specks(48, '#ffffff55'),
  ...[280, 380, 490, 620].map((radius) => disc(CENTRE, radius, null, outlined('#ffffff38', 3))),
  disc(CENTRE, 200, SUN, { shadow: { x: 0, y: 0, blur: 110, spread: 10, color: '#ff9447cc', inset: false } }),
  disc(orbit(CENTRE, 280, -82), 34, EARTH),
  disc(orbit(CENTRE, 380, -6), 26, fade(135, '#ff9a6b', '#b8391f')),
  disc(orbit(CENTRE, 490, -44), 70, JUPITER),
  ...saturn(orbit(CENTRE, 620, -28), 50),
]

function planetsInARow(names: string[]) {
  const planets = [
    [12, '#b4b6bb'],
    [22, '#ecc98b'],
    [23, EARTH],
    [16, '#e0653a'],
    [58, JUPITER],
    [46, SATURN],
    [34, '#9fe3e8'],
    [33, '#5c8df0'],
  ] as const
  return planets.flatMap(([radius, fill], at) => {
    const x = 143 + at * 142
    return [
      ...(fill === SATURN ? saturn([x, 300], radius) : [disc([x, 300], radius, fill)]),
      text(names[at] ?? '', [x - 72, 390, 144, 44], { ...CENTRED, size: 26 }),
    ]
  })
}

export const solarSystem = (say: Say) =>
  readyMade({
    key: 'solar-system',
    name: say('Солнечная система', 'The Solar System'),
    description: say(
      'Урок астрономии о восьми планетах: как они расположены, чем отличаются и почему бывает лето. С вопросами после каждого объяснения.',
      'An astronomy lesson on the eight planets: where they are, how they differ and why we have summer. Questions follow each explanation.',
    ),
    category: 'lessons',
    theme: 'graphite',
    occasion: 'lesson',
    slides: [
      cover(
        {
          title: say('Солнечная\nсистема', 'The Solar\nSystem'),
          subtitle: say('Одна звезда и восемь планет', 'One star and eight planets'),
          background: fade(135, '#05060f', '#1c1640'),
          picture: orbits(),
          place: [80, 190, 660, 290],
        },
        say('Урок рассчитан на 20–25 минут.', 'The lesson takes 20 to 25 minutes.'),
      ),
      cloud(
        say('Что можно встретить в космосе?', 'What can you find in space?'),
        say(
          'Найдите в облаке то, что входит в Солнечную систему, и то, что лежит за её пределами.',
          'Pick out what belongs to the Solar System and what lies beyond it.',
        ),
      ),
      titled(
        say('Восемь планет, считая от Солнца', 'Eight planets, from the Sun outwards'),
        [
          ...planetsInARow(
            say(
              ['Меркурий', 'Венера', 'Земля', 'Марс', 'Юпитер', 'Сатурн', 'Уран', 'Нептун'],
              ['Mercury', 'Venus', 'Earth', 'Mars', 'Jupiter', 'Saturn', 'Uranus', 'Neptune'],
            ),
          ),
          block(
            [80, 470, 548, 130],
            'surface',
            20,
            saying(say('Земная группа:\nкамень и металл', 'Rocky planets:\nstone and metal'), 34),
          ),
          block(
            [652, 470, 548, 130],
            'surface',
            20,
            saying(say('Гиганты:\nнет твёрдой поверхности', 'Giants:\nno solid surface'), 34),
          ),
          text(
            say('Размеры и расстояния — не в масштабе', 'Sizes and distances are not to scale'),
            [80, 620, 1120, 40],
            { role: 'caption', size: 24, color: 'muted' },
          ),
        ],
        say(
          'Между Марсом и Юпитером лежит пояс астероидов. Плутон с 2006 года относят к карликовым планетам.',
          'The asteroid belt lies between Mars and Jupiter. Pluto has been classed as a dwarf planet since 2006.',
        ),
      ),
      order(
        say('Расставьте планеты, начиная от Солнца', 'Order these, nearest the Sun first'),
        say(['Венера', 'Марс', 'Сатурн', 'Нептун'], ['Venus', 'Mars', 'Saturn', 'Neptune']),
        say(
          'Это вторая, четвёртая, шестая и восьмая планеты.',
          'They are the second, fourth, sixth and eighth planets.',
        ),
      ),
      titled(
        say('Диаметры планет, тыс. км', 'Diameters, in thousands of kilometres'),
        [
          chart([80, 170, 1120, 490], {
            cells: [
              ['', say('Диаметр', 'Diameter')],
              [say('Меркурий', 'Mercury'), '5'],
              [say('Венера', 'Venus'), '12'],
              [say('Земля', 'Earth'), '13'],
              [say('Марс', 'Mars'), '7'],
              [say('Юпитер', 'Jupiter'), '143'],
              [say('Сатурн', 'Saturn'), '121'],
              [say('Уран', 'Uranus'), '51'],
              [say('Нептун', 'Neptune'), '50'],
            ],
            size: 24,
          }),
        ],
        say(
          'Диаметры по экватору, округлены. Спросите, во сколько раз Юпитер шире Земли: примерно в 11.',
          'Equatorial diameters, rounded. Ask how many times wider than Earth Jupiter is: about 11.',
        ),
      ),
      choice(
        say('На какой планете самая горячая поверхность?', 'Which planet has the hottest surface?'),
        say(['Меркурий', '✓ Венера', 'Земля', 'Марс'], ['Mercury', '✓ Venus', 'Earth', 'Mars']),
        say(
          'Меркурий ближе к Солнцу, но плотная углекислая атмосфера Венеры удерживает тепло: там около 460 °C.',
          'Mercury is nearer the Sun, but the thick carbon dioxide air of Venus traps heat: it is about 460 °C there.',
        ),
      ),
      match(
        say('Чем знамениты эти планеты?', 'What is each planet known for?'),
        say(
          [
            ['Марс', 'Вулкан Олимп'],
            ['Юпитер', 'Большое красное пятно'],
            ['Сатурн', 'Самые яркие кольца'],
            ['Уран', 'Вращается лёжа на боку'],
          ],
          [
            ['Mars', 'Olympus Mons'],
            ['Jupiter', 'The Great Red Spot'],
            ['Saturn', 'The brightest rings'],
            ['Uranus', 'Spins on its side'],
          ],
        ),
        say(
          'Кольца есть у всех четырёх гигантов, но у Сатурна они заметнее всего. Красное пятно — огромный вихрь.',
          'All four giants have rings, but Saturn’s stand out. The Great Red Spot is a vast storm.',
        ),
      ),
      medallions(
        say('Наше место в космосе', 'Our place in space'),
        [
          [
            '150',
            say('миллионов км', 'million kilometres'),
            say('Таково среднее расстояние от Земли до Солнца', 'The average distance from Earth to the Sun'),
          ],
          [
            '8',
            say('минут с небольшим', 'minutes and a bit'),
            say('Столько летит до нас солнечный свет', 'The time that sunlight takes to reach us'),
          ],
          [
            say('23,4°', '23.4°'),
            say('наклон земной оси', 'the tilt of Earth’s axis'),
            say(
              'Полушария по очереди получают больше света',
              'The hemispheres take turns to get more sunlight',
            ),
          ],
        ],
        say('Покажите наклон оси с помощью глобуса и фонарика.', 'Show the tilt with a globe and a torch.'),
      ),
      trueOrFalse(
        say,
        say(
          'Лето наступает потому, что Земля подходит ближе к Солнцу',
          'Summer comes because Earth moves closer to the Sun',
        ),
        false,
        say(
          'Причина — наклон оси. Ближе всего к Солнцу Земля в начале января, когда в Северном полушарии зима.',
          'The cause is the tilt. Earth is closest to the Sun in early January, during the northern winter.',
        ),
      ),
      open(
        say('Как называется наша галактика?', 'What is our galaxy called?'),
        say(
          ['Млечный Путь', 'Млечный', 'Галактика Млечный Путь'],
          ['The Milky Way', 'Milky Way', 'Milky Way galaxy', 'The Milky Way galaxy', 'Milky-Way'],
        ),
        say(
          'Солнце — одна из сотен миллиардов звёзд Млечного Пути.',
          'The Sun is one of hundreds of billions of stars in the Milky Way.',
        ),
      ),
      wall(
        say('Что ещё вы хотите узнать о космосе?', 'What else do you want to know about space?'),
        say(
          'Из этих вопросов получатся темы для докладов.',
          'These questions make good topics for projects.',
        ),
        2,
      ),
    ],
  })
